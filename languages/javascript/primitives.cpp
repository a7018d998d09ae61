#include "languages/javascript/primitives.hpp"

#include "kinds/javascript.hpp"
#include "languages/javascript/syntax.hpp"
#include "languages/javascript/values.hpp"

namespace metamorphic::javascript {
namespace {

ValueType common_type(ValueType one, ValueType other) {
  if (one == other) return one;
  const auto counts = [](ValueType type) {
    return type == ValueType::integer || type == ValueType::floating;
  };
  return counts(one) && counts(other) ? ValueType::floating : ValueType::unknown;
}

ValueType type_of_number(std::string_view text) {
  constexpr std::size_t exact_length = 15;
  if (text.ends_with('n')) return ValueType::unknown;
  const bool is_hexadecimal = text.starts_with("0x") || text.starts_with("0X");
  const bool is_whole = is_hexadecimal || text.find_first_of(".eE") == std::string_view::npos;
  return is_whole && text.size() <= exact_length ? ValueType::integer : ValueType::floating;
}

}  // namespace

Primitives::Primitives(const Program& program)
    : program_(program), by_node_(program.tree.records().size()), by_binding_(program.bindings.size()) {
  while (changed_) {
    changed_ = false;
    visit(program.tree.root());
  }
}

void Primitives::visit(Node node) {
  for (const Node child : node.children()) visit(child);
  by_node_[node.index()] = infer(node);
  if (!node.is("variable_declarator"_k, "assignment_expression"_k, "augmented_assignment_expression"_k,
               "update_expression"_k))
    return;
  const Node name = unwrapped(node.first_child());
  // Only these four kinds of node write a plain variable.
  if (const auto id = program_.binding_of(name); id && program_.bindings[*id].plain) note_write(node, *id);
}

void Primitives::note_write(Node write, BindingId id) {
  std::optional<ValueType>& type = by_binding_[id];
  const bool declares = write.is("variable_declarator"_k);
  ValueType stored = type_of(declares ? write.child("value"_f) : write);
  // A `var` is undefined until it is assigned.
  if (program_.bindings[id].ready_at == 0) stored = ValueType::unknown;
  if (type) stored = common_type(*type, stored);
  changed_ |= type != stored;
  type = stored;
}

ValueType Primitives::infer(Node node) const {
  switch (node.kind()) {
    case "number"_k:
      return type_of_number(node.text());
    case "string"_k:
    case "template_string"_k:
      return ValueType::text;
    case "true"_k:
    case "false"_k:
      return ValueType::boolean;
    case "identifier"_k: {
      const auto id = program_.binding_of(node);
      return id ? by_binding_[*id].value_or(ValueType::unknown) : ValueType::unknown;
    }
    case "parenthesized_expression"_k:
      return type_of(node.first_child());
    case "assignment_expression"_k:
      return type_of(node.child("right"_f));
    case "ternary_expression"_k:
      return common_type(type_of(node.child("consequence"_f)), type_of(node.child("alternative"_f)));
    case "unary_expression"_k:
    case "update_expression"_k:
      return infer_unary(node);
    case "binary_expression"_k:
    case "augmented_assignment_expression"_k:
      return program_.is_typescript && is_misgrouped(node) ? ValueType::unknown : infer_binary(node);
    default:
      return ValueType::unknown;
  }
}

ValueType Primitives::infer_unary(Node node) const {
  const Node sign = node.child("operator"_f);
  const Node operand = node.child("argument"_f);
  if (sign.is("!"_k, "delete"_k)) return ValueType::boolean;
  if (sign.is("typeof"_k)) return ValueType::text;
  if (sign.is("void"_k) || !is_plain(program_, node)) return ValueType::unknown;
  return sign.is("~"_k) || type_of(operand) == ValueType::integer ? ValueType::integer : ValueType::floating;
}

ValueType Primitives::infer_binary(Node node) const {
  const Node sign = node.child("operator"_f);
  const Node left = node.child("left"_f);
  const Node right = node.child("right"_f);
  if (sign.is("=="_k, "!="_k, "==="_k, "!=="_k, "<"_k, "<="_k, ">"_k, ">="_k, "in"_k, "instanceof"_k))
    return ValueType::boolean;
  if (sign.is("&&"_k, "||"_k, "?\?"_k, "&&="_k, "||="_k, "?\?="_k))
    return common_type(type_of(left), type_of(right));
  if (sign.is("+"_k, "+="_k)) {
    if (type_of(left) == ValueType::text || type_of(right) == ValueType::text) return ValueType::text;
    if (!is_number(left) || !is_number(right)) return ValueType::unknown;
  }
  // A big integer throws if it is mixed with a number.
  if (!is_number(left) && !is_number(right)) return ValueType::unknown;
  if (sign.is("&"_k, "|"_k, "^"_k, "<<"_k, ">>"_k, ">>>"_k, "&="_k, "|="_k, "^="_k, "<<="_k, ">>="_k,
              ">>>="_k))
    return ValueType::integer;
  // Two variables may have grown into opposite infinities.
  const bool is_step = sign.is("+"_k, "-"_k, "+="_k, "-="_k) && (left.is("number"_k) || right.is("number"_k));
  const bool are_whole = type_of(left) == ValueType::integer && type_of(right) == ValueType::integer;
  return is_step && are_whole ? ValueType::integer : ValueType::floating;
}

}  // namespace metamorphic::javascript
