#include "languages/javascript/values.hpp"

#include <algorithm>

#include "kinds/javascript.hpp"
#include "languages/javascript/syntax.hpp"

namespace metamorphic::javascript {
namespace {

bool is_plain_number(Node node) {
  return node.is("number"_k) && !node.text().ends_with('n');
}

/// Whether an expression is plain if the variables that it adds to `premises` are. The grouping of an
/// operation is checked with that of all its left operands, for which `is_well_grouped` is then set.
bool plain_given(const Program& program, Node expression, std::vector<BindingId>& premises,
                 bool is_well_grouped = false) {
  const Node node = unwrapped(expression);
  const auto plain = [&](Symbol field) { return plain_given(program, node.child(field), premises); };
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
      return !program.hides_undefined;
    case "identifier"_k: {
      const auto id = program.binding_of(node);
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
  if (program.is_typescript && !is_well_grouped && is_misgrouped(node)) return false;
  const Node left = node.child("left"_f);
  const Node right = node.child("right"_f);
  if (node.child("operator"_f)
          .is("=="_k, "!="_k, "==="_k, "!=="_k, "<"_k, "<="_k, ">"_k, ">="_k, "in"_k, "instanceof"_k,
              ">>>"_k))
    return true;
  // A big integer mixed with a number throws, so only a number or a string can come of this.
  const bool chooses = node.child("operator"_f).is("&&"_k, "||"_k, "?\?"_k);
  if (!chooses &&
      (is_plain_number(left) || is_plain_number(right) || left.is("string"_k) || right.is("string"_k)))
    return true;
  return plain_given(program, left, premises, left.is("binary_expression"_k)) && plain("right"_f);
}

bool stays_plain(const Program& program, Node mention, std::vector<BindingId>& premises) {
  if (access_of(mention) == Access::read) return true;
  const Node owner = wrapped(mention).parent();
  if (owner.is("augmented_assignment_expression"_k) &&
      !owner.child("operator"_f).is("&&="_k, "||="_k, "?\?="_k, "+="_k))
    return true;
  if (!owner.is("variable_declarator"_k, "assignment_expression"_k, "augmented_assignment_expression"_k))
    return owner.is("update_expression"_k);
  const Node value = value_given_to(mention);
  return !value || plain_given(program, value, premises);
}

/// The type of a constant that is a literal.
ValueType coarse_type(const BindingFacts& facts) {
  const Node first = unwrapped(value_given_to(facts.mentions.front()));
  if (first.is("number"_k)) return ValueType::floating;
  return first.is("string"_k, "template_string"_k) ? ValueType::text : ValueType::unknown;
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
