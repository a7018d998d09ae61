#include "languages/javascript/values.hpp"

#include <algorithm>

#include "languages/javascript/syntax.hpp"

namespace metamorphic::javascript {
namespace {

bool is_plain_number(Node node) {
  return node.is("number"_s) && !node.text().ends_with('n');
}

/// Whether an expression is plain if the variables that it adds to `premises` are. The grouping of an
/// operation is checked with that of all its left operands, for which `is_well_grouped` is then set.
bool plain_given(const Program& program, Node expression, std::vector<BindingId>& premises,
                 bool is_well_grouped = false) {
  const Node node = unwrapped(expression);
  const auto plain = [&](Symbol field) { return plain_given(program, node.child(field), premises); };
  switch (node.kind()) {
    case "number"_s:
      return is_plain_number(node);
    case "string"_s:
    case "template_string"_s:
    case "true"_s:
    case "false"_s:
    case "null"_s:
      return true;
    case "undefined"_s:
      return !program.hides_undefined;
    case "identifier"_s: {
      const auto id = program.binding_of(node);
      if (id) premises.push_back(*id);
      return id.has_value();
    }
    case "unary_expression"_s:
      return (operator_of(node) != "-"_s && operator_of(node) != "~"_s) || plain("argument"_s);
    case "update_expression"_s:
      return plain("argument"_s);
    case "ternary_expression"_s:
      return plain("consequence"_s) && plain("alternative"_s);
    case "assignment_expression"_s:
      return plain("right"_s);
    case "binary_expression"_s:
      break;
    default:
      return false;
  }
  if (program.is_typescript && !is_well_grouped && is_misgrouped(node)) return false;
  const Node left = node.child("left"_s);
  const Node right = node.child("right"_s);
  if (node.child("operator"_s)
          .is("=="_s, "!="_s, "==="_s, "!=="_s, "<"_s, "<="_s, ">"_s, ">="_s, "in"_s, "instanceof"_s,
              ">>>"_s))
    return true;
  // A big integer mixed with a number throws, so only a number or a string can come of this.
  const bool chooses = node.child("operator"_s).is("&&"_s, "||"_s, "?\?"_s);
  if (!chooses &&
      (is_plain_number(left) || is_plain_number(right) || left.is("string"_s) || right.is("string"_s)))
    return true;
  return plain_given(program, left, premises, left.is("binary_expression"_s)) && plain("right"_s);
}

bool stays_plain(const Program& program, Node mention, std::vector<BindingId>& premises) {
  if (access_of(mention) == Access::read) return true;
  const Node owner = wrapped(mention).parent();
  if (owner.is("augmented_assignment_expression"_s) &&
      !owner.child("operator"_s).is("&&="_s, "||="_s, "?\?="_s, "+="_s))
    return true;
  if (!owner.is("variable_declarator"_s, "assignment_expression"_s, "augmented_assignment_expression"_s))
    return owner.is("update_expression"_s);
  const Node value = value_given_to(mention);
  return !value || plain_given(program, value, premises);
}

/// The type of a constant that is a literal.
ValueType coarse_type(const BindingFacts& facts) {
  const Node first = unwrapped(value_given_to(facts.mentions.front()));
  if (first.is("number"_s)) return ValueType::floating;
  return first.is("string"_s, "template_string"_s) ? ValueType::text : ValueType::unknown;
}

}  // namespace

void infer_values(Program& program) {
  std::vector<std::vector<BindingId>> dependents(program.bindings.size());
  std::vector<BindingId> refuted;
  for (BindingId id = 0; id < program.bindings.size(); ++id) {
    BindingFacts& facts = program.bindings[id];
    std::vector<BindingId> premises;
    facts.plain =
        program.names.binding(id).kind == BindingKind::variable && !facts.unstable &&
        std::ranges::all_of(facts.mentions, [&](Node node) { return stays_plain(program, node, premises); });
    for (const BindingId premise : premises) dependents[premise].push_back(id);
    if (!facts.plain) refuted.push_back(id);
  }
  while (!refuted.empty()) {
    const BindingId id = refuted.back();
    refuted.pop_back();
    for (const BindingId dependent : dependents[id]) {
      if (program.bindings[dependent].plain) refuted.push_back(dependent);
      program.bindings[dependent].plain = false;
    }
  }
  for (BindingId id = 0; id < program.bindings.size(); ++id) {
    Binding& binding = program.names.binding(id);
    const BindingFacts& facts = program.bindings[id];
    if (binding.kind == BindingKind::function) binding.type = ValueType::function;
    if (facts.plain && facts.constant) binding.type = coarse_type(facts);
    // An assertion function can narrow its type without naming it, through an alias or a discriminant.
    binding.shared |= program.is_type_checked && binding.holds_value() && !facts.plain;
  }
}

bool is_plain(const Program& program, Node expression) {
  std::vector<BindingId> premises;
  return plain_given(program, expression, premises) &&
         std::ranges::all_of(premises, [&](BindingId id) { return program.bindings[id].plain; });
}

}  // namespace metamorphic::javascript
