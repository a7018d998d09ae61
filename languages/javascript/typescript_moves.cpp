// Which expressions TypeScript gives the same type in another place, or in another spelling.

#include "languages/javascript/typescript.hpp"

namespace metamorphic::javascript {
namespace {

/// What is returned, or assigned to a variable, be it as an arm of a conditional expression.
bool is_handed_over(Node expression) {
  Node node = with_parentheses(expression);
  if (node.field() == "consequence"_f || node.field() == "alternative"_f)
    node = with_parentheses(node.parent());
  const Node owner = node.parent();
  return owner.is("return_statement"_k) ||
         (node.field() == "right"_f && owner.is("assignment_expression"_k) &&
          owner.first_child().is("identifier"_k) && owner.parent().is("expression_statement"_k));
}

/// Nothing gives a value here a type to aim at.
bool has_no_context(Node expression) {
  const Node node = with_parentheses(expression);
  if (node.field() == "object"_f || node.parent().is("throw_statement"_k)) return true;
  const Node function = enclosing_if(node, is_function);
  return node.parent().is("return_statement"_k) && is_function_declaration(function) &&
         !function.child("return_type"_f);
}

}  // namespace

/// Whether it has the same type whatever its place expects, and a constant would take that type as it is.
bool CheckerLimits::ignores_context(Node expression) const {
  if (expression.is("null"_k, "undefined"_k, "true"_k, "false"_k)) return true;
  if (expression.is("call_expression"_k)) {
    const auto id = unit_.binding_of(expression.child("function"_f));
    const Node function = id ? unit_.only_declaration(*id).parent() : Node();
    return is_function_declaration(function) && function.child("return_type"_f) &&
           !function.child("type_parameters"_f);
  }
  // A constant does not keep the type of a unique symbol.
  const Node root = root_of(expression);
  return (expression.is("identifier"_k) || is_access(expression)) && !has_constraints_ &&
         !unit_.uses_global("Symbol") && (root.is("this"_k) || types_.declaration_of(root));
}

/// Whether it may change places with a constant that holds it. For the only use of a constant, that is asked
/// of the constant's value.
bool CheckerLimits::moves_freely(Node expression) const {
  const Node declaration = types_.declaration_of(expression);
  const auto id = unit_.binding_of(expression);
  const Node value = declaration.child("value"_f);
  if (!id || !value || !unit_.bindings[*id].constant || unit_.bindings[*id].mentions.size() != 2)
    return is_handed_over(expression) && ignores_context(expression);
  if (references_.is_followed(expression) || wants_literal(expression)) return false;
  const Node source = value.is("await_expression"_k) ? value.first_child() : value;
  if (source.is("call_expression"_k, "new_expression"_k) && has_no_context(expression)) return true;
  const bool is_passed = is_handed_over(expression) || expression.parent().is("arguments"_k);
  return is_passed && ignores_context(value);
}

/// A key also reaches private members and index signatures, so it cannot always become a name.
bool CheckerLimits::may_take_key(const Construct& access) const {
  const Node node = access.node;
  if (!unit_.is_typescript || !access.has(Trait::groupable)) return false;
  if (references_.is_standard(node)) return access.is(Form::member) && root_of(node).text() != "Symbol";
  const Node root = root_of(node);
  const bool is_value = !root.is("identifier"_k, "super"_k) || types_.declaration_of(root);
  return access.is(Form::member) && is_value && !references_.is_followed(node) &&
         !references_.may_be_narrowed(node);
}

}  // namespace metamorphic::javascript
