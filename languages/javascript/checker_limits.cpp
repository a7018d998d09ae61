#include <algorithm>

#include "languages/javascript/facts.hpp"
#include "languages/javascript/syntax.hpp"
#include "languages/javascript/words.hpp"

namespace metamorphic::javascript {
namespace {

bool is_arithmetic(Node node) {
  return node.is("binary_expression"_s) &&
         node.child("operator"_s)
             .is("+"_s, "-"_s, "*"_s, "/"_s, "%"_s, "**"_s, "&"_s, "|"_s, "^"_s, "<<"_s, ">>"_s, ">>>"_s);
}

bool is_reference(Node node) {
  return unwrapped(node).is("identifier"_s, "this"_s, "member_expression"_s, "subscript_expression"_s);
}

Node with_parentheses(Node node) {
  while (node.parent().is("parenthesized_expression"_s)) node = node.parent();
  return node;
}

/// Whether its place neither gives it a type to aim at, nor narrows what it names.
bool stands_free(Node expression) {
  const Node node = with_parentheses(expression);
  if (node.field() == "object"_s) return unwrapped(node).is("call_expression"_s, "new_expression"_s);
  return is_arithmetic(node.parent()) || (node.parent().is("binary_expression"_s) &&
                                          node.parent().child("operator"_s).is("<"_s, "<="_s, ">"_s, ">="_s));
}

/// The checker takes a literal here for a name: of a type, of a key, or of a sign.
bool wants_literal(Node expression) {
  const Node node = with_parentheses(expression);
  const Node owner = node.parent();
  if (node.field() == "index"_s || owner.is("unary_expression"_s, "sequence_expression"_s)) return true;
  if (owner.is("switch_case"_s))
    return operator_of(unwrapped(owner.parent().parent().child("value"_s))) == "typeof"_s;
  return owner.is("binary_expression"_s) && (operator_of(unwrapped(owner.child("left"_s))) == "typeof"_s ||
                                             operator_of(unwrapped(owner.child("right"_s))) == "typeof"_s);
}

/// The checker rejects a literal here, though not a constant that holds one.
bool is_tested(Node expression) {
  const Node node = with_parentheses(expression);
  return node.field() == "condition"_s || node.parent().child("operator"_s).is("&&"_s, "||"_s, "?\?"_s);
}

/// In a loop the type of a new constant could depend on itself, through a variable that is assigned from it.
bool may_infer_in_circle(Node node) {
  bool is_assigned = false;
  for (; node && !is_function(node); node = node.parent()) {
    is_assigned |= node.is("assignment_expression"_s, "augmented_assignment_expression"_s) ||
                   (node.is("variable_declarator"_s) && node.child("type"_s));
    if (is_assigned && is_loop(node)) return true;
  }
  return false;
}

bool is_loose_literal(Node expression) {
  return unwrapped(expression).is("object"_s, "array"_s, "null"_s, "undefined"_s) || is_anonymous(expression);
}

}  // namespace

CheckerLimits::CheckerLimits(const Program& program)
    : program_(program),
      has_constraints_(std::ranges::any_of(
          program.tree.records(), [](const Tree::Record& record) { return record.kind == "constraint"_s; })) {
}

void CheckerLimits::apply(Construct& construct) const {
  const Node node = construct.node;
  if (construct.is_expression()) limit_expression(construct);
  if (!construct.is(Form::declarator)) return;
  const bool is_annotated = static_cast<bool>(node.child("type"_s));
  const bool is_constant = construct.binding && program_.bindings[*construct.binding].constant;
  // Without an annotation the value gives the variable its type.
  keep_if(construct, Trait::separable, is_annotated && !node.child_of_kind("!"_s));
  keep_if(construct, Trait::transparent,
          !is_annotated && is_constant && !is_loose_literal(node.child("value"_s)));
  keep_if(construct, Trait::storable, has_own_type(node.child("value"_s)));
}

void CheckerLimits::limit_expression(Construct& expression) const {
  const Node node = expression.node;
  keep_if(expression, Trait::groupable, !needs_bare_form(expression));
  keep_if(expression, Trait::replaceable,
          stands_free(node) || (has_own_type(node) && !wants_literal(node) && !is_tested(node)));
  keep_if(expression, Trait::storable, !is_loose_literal(node) && !may_infer_in_circle(node));
  if (expression.part == Part::left && expression.parent->is(Form::assignment))
    keep_if(expression, Trait::storable, has_own_type(value_given_to(node)));
  // A key reaches private members and index signatures, and is not checked as a name is.
  expression.set(Trait::keyed, false);
  // The left operand narrows the types in the right one.
  keep_if(expression, Trait::commutes, expression.op != Operator::and_ && expression.op != Operator::or_);
  if (expression.has(Trait::expands)) expression.set(Trait::expands, is_wide_variable(node.first_child()));
}

bool CheckerLimits::needs_bare_form(const Construct& expression) const {
  const Node node = expression.bare().node;
  const Node place = with_parentheses(node);
  const Node owner = place.parent();
  if (node.is("true"_s, "false"_s) || (node.is("array"_s) && !node.first_child())) return true;
  if (node.is("call_expression"_s)) return owner.is("expression_statement"_s, "sequence_expression"_s);
  if (node.is("number"_s, "string"_s, "template_string"_s)) return wants_literal(node);
  if (operator_of(node) == "typeof"_s) return true;
  // A function may be given properties, and a constant may stand for a discriminant.
  if (owner.is("variable_declarator"_s)) return is_function(node) || is_reference(node);
  if (!is_reference(node)) return false;
  if (place.field() == "index"_s || owner.is("non_null_expression"_s) || node.text() == "Symbol") return true;
  // A constructor may assign a read-only field only as `this.a`.
  if (node.is("this"_s) && place.field() == "object"_s && access_of(owner) != Access::read) return true;
  // An array without a type gets one from each `a.push(x)` and `a[i] = x`.
  const Node array = declaration_of(unwrapped(node.child("object"_s)));
  if (array.is("variable_declarator"_s) && !array.child("type"_s) &&
      (!array.child("value"_s) || is_loose_literal(array.child("value"_s))))
    return true;
  if (place.field() != "object"_s && place.field() != "function"_s) return false;
  // A value of a type parameter is narrowed by its constraint only where it is used directly.
  if (has_constraints_) return true;
  Node root = node;
  while (root.is("member_expression"_s)) root = unwrapped(root.child("object"_s));
  const auto id = program_.binding_of(root);
  if (!id || place.field() != "object"_s) return false;
  // It may be a `const` enum, or a function that is being given a property.
  const Binding& binding = program_.names.binding(*id);
  if (binding.kind == BindingKind::external)
    return !library_names().contains(binding.name) && !host_names().contains(binding.name);
  return !binding.holds_value() || is_function(declaration_of(root).child("value"_s));
}

/// Whether it has the same type wherever it stands, and is no condition.
bool CheckerLimits::has_own_type(Node expression) const {
  while (expression.is("parenthesized_expression"_s)) expression = expression.first_child();
  if (expression.is("identifier"_s)) {
    const Node declaration = declaration_of(expression);
    if (!declaration.is("variable_declarator"_s) || declaration.child("type"_s) ||
        !declaration.parent().child_of_kind("const"_s))
      return false;
    expression = declaration.child("value"_s);
  }
  return expression.is("number"_s, "string"_s) || is_arithmetic(expression);
}

/// Whether it is declared as any number or any string, so that no assignment narrows it.
bool CheckerLimits::is_wide_variable(Node name) const {
  const Node declaration = declaration_of(name);
  if (const Node type = declaration.child("type"_s).first_child())
    return (type.text() == "number" || type.text() == "string") && !declaration.is("optional_parameter"_s);
  return declaration.child("value"_s).is("number"_s, "string"_s);
}

Node CheckerLimits::declaration_of(Node name) const {
  const auto id = program_.binding_of(name);
  if (!id || !program_.names.binding(*id).holds_value()) return {};
  for (const Node mention : program_.bindings[*id].mentions) {
    if (access_of(mention) == Access::declare) return mention.parent();
  }
  return {};
}

}  // namespace metamorphic::javascript
