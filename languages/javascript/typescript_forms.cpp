// The places where TypeScript goes by the form of an expression, and not by its type.

#include "languages/javascript/typescript.hpp"
#include "languages/javascript/words.hpp"

namespace metamorphic::javascript {
namespace {

/// Whether the checker knows a call by the very form of its callee.
bool is_special_callee(Node callee) {
  const Node call = with_parentheses(with_parentheses(callee).parent());
  // `(0, a.b)()` is excused its idle operand.
  if (callee.is("sequence_expression"_k) || callee.text() == "Symbol.for") return true;
  // A method may narrow its receiver, in a condition or in what stands for one.
  if (!callee.is("identifier"_k)) {
    return callee.is("member_expression"_k) &&
           (is_tested(call) ||
            call.parent().is("unary_expression"_k, "variable_declarator"_k, "return_statement"_k,
                             "arrow_function"_k, "switch_case"_k, "assignment_expression"_k,
                             "sequence_expression"_k) ||
            is_equation(call.parent()) ||
            (call.parent().is("arguments"_k) &&
             call.parent().parent().parent().is("expression_statement"_k)));
  }
  // A function's result is inferred without the calls of itself that it returns.
  const Node user =
      call.parent().is("await_expression"_k) ? with_parentheses(call.parent()).parent() : call.parent();
  if (!user.is("return_statement"_k)) return false;
  const Node function = enclosing_if(user, is_function);
  return !function.child("return_type"_f) &&
         (function.child("name"_f).text() == callee.text() ||
          wrapped(function).parent().child("name"_f).text() == callee.text());
}

/// The checker finds the type of `this` from the object literals directly around a function.
bool takes_this_from_literal(Node value) {
  return with_parentheses(value).parent().is("pair"_k) &&
         value.is("function_expression"_k, "generator_function"_k, "object"_k) && holds_kind(value, "this"_k);
}

bool may_get_members(Node value) {
  value = unwrapped(value);
  if (value.child("operator"_f).is("||"_k, "?\?"_k)) return may_get_members(value.child("right"_f));
  return (value.is("object"_k) && !value.first_child()) || is_function(value) || is_class(value);
}

}  // namespace

bool is_reference(Node node) {
  return unwrapped(node).is("identifier"_k, "this"_k, "member_expression"_k, "subscript_expression"_k);
}

bool wants_literal(Node expression) {
  const Node node = with_parentheses(expression);
  const Node owner = node.parent();
  if (node.field() == "index"_f || (owner.is("arguments"_k) && is_sought_key(node)) ||
      owner.is("unary_expression"_k, "sequence_expression"_k, "computed_property_name"_k))
    return true;
  if (owner.is("switch_case"_k))
    return operator_of(unwrapped(owner.parent().parent().child("value"_f))) == "typeof"_k;
  return owner.is("binary_expression"_k) && (operator_of(unwrapped(owner.child("left"_f))) == "typeof"_k ||
                                             operator_of(unwrapped(owner.child("right"_f))) == "typeof"_k);
}

bool is_tested(Node expression) {
  const Node node = with_parentheses(expression);
  return node.field() == "condition"_f || is_logic(node.parent());
}

bool may_declare_by_form(Node expression) {
  Node node = with_parentheses(expression);
  while (node.field() == "object"_f) node = with_parentheses(node.parent());
  const Node call = node.parent().is("arguments"_k) ? node.parent().parent() : node.parent();
  if (unwrapped(call.child("function"_f)).child("property"_f).text() == "defineProperty") return true;
  if (node.field() == "left"_f && node.parent().is("assignment_expression"_k))
    return !unwrapped(node).is("identifier"_k);
  if (node.parent().child("operator"_f).is("||"_k, "?\?"_k)) node = with_parentheses(node.parent());
  return node.parent().is("variable_declarator"_k, "assignment_expression"_k) && may_get_members(node);
}

bool is_loose_literal(Node expression) {
  return unwrapped(expression).is("object"_k, "array"_k, "null"_k, "undefined"_k) || is_anonymous(expression);
}

bool CheckerLimits::needs_bare_form(const Construct& expression) const {
  const Node node = expression.bare().node;
  const Node place = with_parentheses(node);
  const Node owner = place.parent();
  if (node.is("true"_k, "false"_k) || (node.is("array"_k) && !node.first_child())) return true;
  // Here a chain shows that its links have values, but not through parentheses.
  if (is_optional_chain(node) &&
      (owner.is("arguments"_k, "for_in_statement"_k) || operator_of(owner) == "typeof"_k))
    return true;
  if (node.is("call_expression"_k)) return owner.is("expression_statement"_k, "sequence_expression"_k);
  if (node.is("number"_k, "string"_k, "template_string"_k)) return wants_literal(node);
  if (operator_of(node) == "typeof"_k || takes_this_from_literal(node)) return true;
  if (place.field() == "function"_f && is_special_callee(node)) return true;
  // It may name a type or a `const` enum.
  if (owner.is("export_statement"_k)) return is_reference(node);
  // A function may be given properties, and a constant may stand for a discriminant.
  if (owner.is("variable_declarator"_k)) return is_function(node) || is_reference(node);
  if (!is_reference(node)) return false;
  if (place.field() == "index"_f || owner.is("non_null_expression"_k) || node.text() == "Symbol") return true;
  if (references_.leads_to_alias(node)) return true;
  // The targets of a pattern get the narrowed types of its members.
  if (place.field() == "right"_f && owner.first_child().is("object_pattern"_k, "array_pattern"_k))
    return true;
  // A constructor may assign a read-only field only as `this.a`.
  if (node.is("this"_k) && place.field() == "object"_f && access_of(owner) != Access::read) return true;
  if (node.child("object"_f).is("this"_k) && access_of(node) == Access::assign) return true;
  // An array without a type gets one from each `a.push(x)` and `a[i] = x`.
  const Node array = types_.declaration_of(unwrapped(node.child("object"_f)));
  if (array.is("variable_declarator"_k) && !array.child("type"_f) &&
      (!array.child("value"_f) || is_loose_literal(array.child("value"_f))))
    return true;
  if (place.field() != "object"_f && place.field() != "function"_f && place.field() != "constructor"_f)
    return false;
  // A value of a generic type is narrowed by its constraint only where it is used directly.
  if (has_constraints_) return true;
  Node root = node;
  while (root.is("member_expression"_k)) root = unwrapped(root.child("object"_f));
  const auto id = unit_.binding_of(root);
  if (!id || place.field() != "object"_f) return false;
  // It may be a `const` enum, or a function that is being given a property.
  const Binding& binding = unit_.names.binding(*id);
  if (binding.kind == BindingKind::external)
    return !library_names().contains(binding.name) && !host_names().contains(binding.name);
  return !binding.holds_value() || is_function(types_.declaration_of(root).child("value"_f));
}

}  // namespace metamorphic::javascript
