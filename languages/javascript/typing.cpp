#include "languages/javascript/typing.hpp"

namespace metamorphic::javascript {
namespace {

bool is_plain_number(Node node) {
  return node.is("number"_k) && !node.text().ends_with('n');
}

/// Whether an expression is plain if the variables that it adds to `premises` are. The grouping of an
/// operation is checked with that of all its left operands, for which `is_well_grouped` is then set.
bool plain_given(const Unit& unit, Node expression, std::vector<BindingId>& premises,
                 bool is_well_grouped = false) {
  const Node node = unwrapped(expression);
  const auto plain = [&](Symbol field) { return plain_given(unit, node.child(field), premises); };
  switch (node.kind()) {
    case "number"_k:
      return is_plain_number(node);
    case "string"_k:
    case "template_string"_k:
    case "true"_k:
    case "false"_k:
    case "null"_k:
      return true;
    case "undefined"_k:
      return !unit.hides_undefined;
    case "identifier"_k: {
      const auto id = unit.binding_of(node);
      if (id) premises.push_back(*id);
      return id.has_value();
    }
    case "unary_expression"_k:
      return (operator_of(node) != "-"_k && operator_of(node) != "~"_k) || plain("argument"_f);
    case "update_expression"_k:
      return plain("argument"_f);
    case "ternary_expression"_k:
      return plain("consequence"_f) && plain("alternative"_f);
    case "assignment_expression"_k:
      return plain("right"_f);
    case "binary_expression"_k:
      break;
    default:
      return false;
  }
  if (unit.is_typescript && !is_well_grouped && is_misgrouped(node)) return false;
  const Node left = node.child("left"_f);
  const Node right = node.child("right"_f);
  if (is_comparison(node) || operator_of(node) == ">>>"_k) return true;
  // A big integer mixed with a number throws, so only a number or a string can come of this.
  if (!is_logic(node) &&
      (is_plain_number(left) || is_plain_number(right) || left.is("string"_k) || right.is("string"_k)))
    return true;
  return plain_given(unit, left, premises, left.is("binary_expression"_k)) && plain("right"_f);
}

bool stays_plain(const Unit& unit, Node mention, std::vector<BindingId>& premises) {
  if (access_of(mention) == Access::read) return true;
  const Node owner = wrapped(mention).parent();
  if (owner.is("augmented_assignment_expression"_k) &&
      !owner.child("operator"_f).is("&&="_k, "||="_k, "?\?="_k, "+="_k))
    return true;
  if (!owner.is("variable_declarator"_k, "assignment_expression"_k, "augmented_assignment_expression"_k))
    return owner.is("update_expression"_k);
  const Node value = value_given_to(mention);
  return !value || plain_given(unit, value, premises);
}

/// The type of a constant that is a literal.
ValueType coarse_type(const BindingFacts& facts) {
  const Node first = unwrapped(value_given_to(facts.mentions.front()));
  if (first.is("number"_k)) return ValueType::floating;
  return first.is("string"_k, "template_string"_k) ? ValueType::text : ValueType::unknown;
}

bool starts_with_value(const Unit& unit, BindingId id) {
  const BindingKind kind = unit.names.binding(id).kind;
  if (kind != BindingKind::parameter) return kind == BindingKind::function || unit.bindings[id].ready_at > 0;
  // In sloppy mode `arguments` is another name for the parameters.
  return unit.is_strict || !(unit.uses_global("arguments") || unit.properties.contains("arguments"));
}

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

void infer_values(Unit& unit) {
  std::vector<std::vector<BindingId>> dependents(unit.bindings.size());
  std::vector<BindingId> refuted;
  for (BindingId id = 0; id < unit.bindings.size(); ++id) {
    BindingFacts& facts = unit.bindings[id];
    std::vector<BindingId> premises;
    facts.plain =
        unit.names.binding(id).kind == BindingKind::variable && !facts.unstable &&
        std::ranges::all_of(facts.mentions, [&](Node node) { return stays_plain(unit, node, premises); });
    for (const BindingId premise : premises) dependents[premise].push_back(id);
    if (!facts.plain) refuted.push_back(id);
  }
  while (!refuted.empty()) {
    const BindingId id = refuted.back();
    refuted.pop_back();
    for (const BindingId dependent : dependents[id]) {
      if (unit.bindings[dependent].plain) refuted.push_back(dependent);
      unit.bindings[dependent].plain = false;
    }
  }
  for (BindingId id = 0; id < unit.bindings.size(); ++id) {
    Binding& binding = unit.names.binding(id);
    BindingFacts& facts = unit.bindings[id];
    facts.settled = starts_with_value(unit, id) && std::ranges::count_if(facts.mentions, [](Node mention) {
                                                     return access_of(mention) != Access::read;
                                                   }) == 1;
    if (binding.kind == BindingKind::function) binding.type = ValueType::function;
    if (facts.plain && facts.constant) binding.type = coarse_type(facts);
    // An assertion function can narrow its type without naming it, through an alias or a discriminant.
    // That needs a pattern or one more mention, which a constant with a single use does not have.
    const bool is_used_once = facts.constant && facts.mentions.size() == 2 &&
                              unit.first_declaration(id).parent().is("variable_declarator"_k);
    binding.shared |= unit.is_type_checked && binding.holds_value() && !facts.plain && !is_used_once;
  }
}

bool is_plain(const Unit& unit, Node expression) {
  std::vector<BindingId> premises;
  return plain_given(unit, expression, premises) &&
         std::ranges::all_of(premises, [&](BindingId id) { return unit.bindings[id].plain; });
}

Primitives::Primitives(const Unit& unit)
    : unit_(unit), by_node_(unit.tree.records().size()), by_binding_(unit.bindings.size()) {
  while (changed_) {
    changed_ = false;
    visit(unit.tree.root());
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
  if (const auto id = unit_.binding_of(name); id && unit_.bindings[*id].plain) note_write(node, *id);
}

void Primitives::note_write(Node write, BindingId id) {
  std::optional<ValueType>& type = by_binding_[id];
  const bool declares = write.is("variable_declarator"_k);
  ValueType stored = type_of(declares ? write.child("value"_f) : write);
  // A `var` is undefined until it is assigned.
  if (unit_.bindings[id].ready_at == 0) stored = ValueType::unknown;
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
      const auto id = unit_.binding_of(node);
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
      return unit_.is_typescript && is_misgrouped(node) ? ValueType::unknown : infer_binary(node);
    default:
      return ValueType::unknown;
  }
}

ValueType Primitives::infer_unary(Node node) const {
  const Node sign = node.child("operator"_f);
  const Node operand = node.child("argument"_f);
  if (sign.is("!"_k, "delete"_k)) return ValueType::boolean;
  if (sign.is("typeof"_k)) return ValueType::text;
  if (sign.is("void"_k) || !is_plain(unit_, node)) return ValueType::unknown;
  return sign.is("~"_k) || type_of(operand) == ValueType::integer ? ValueType::integer : ValueType::floating;
}

ValueType Primitives::infer_binary(Node node) const {
  const Node sign = node.child("operator"_f);
  const Node left = node.child("left"_f);
  const Node right = node.child("right"_f);
  if (is_comparison(node)) return ValueType::boolean;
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
