// Leaves out what a careful programmer wrote: a test for null, or a variable's first value.

#include <cstddef>
#include <optional>
#include <string>

#include "core/support/pattern.hpp"
#include "transforms/mutants/mutator.hpp"
#include "transforms/support/queries.hpp"

namespace metamorphic {
namespace {

bool is_null_beside(const Construct& operand, const Construct& other, const Mutator& mutator) {
  const std::string_view text = mutator.text_of(operand.span);
  return operand.type == ValueType::null || text == "null" || text == "nullptr" || text == "NULL" ||
         text == "undefined" ||
         (text == "0" && other.type == ValueType::pointer && other.type_name.ends_with('*'));
}

/// To drop the test of a call or an assignment would drop more than a test.
bool only_names_a_value(const Construct& expression) {
  return expression.is(Form::name, Form::member, Form::index) ||
         is_operation(expression, Form::unary, Operator::dereference);
}

/// The truth of a test for null when the value is not null. Nothing for any other construct.
std::optional<bool> truth_unless_null(const Construct& test, const Mutator& mutator) {
  if (test.type == ValueType::pointer && test.usage == Usage::truth && only_names_a_value(test)) return true;
  if (!is_comparison(test) || test.op > Operator::not_identical) return std::nullopt;
  const Construct& left = test.child(Part::left)->bare();
  const Construct& right = test.child(Part::right)->bare();
  if (!(is_null_beside(right, left, mutator) && only_names_a_value(left)) &&
      !(is_null_beside(left, right, mutator) && only_names_a_value(right)))
    return std::nullopt;
  return test.op == Operator::unequal || test.op == Operator::not_identical;
}

/// Edits the code around an expression as if its truth were known. False if that code has no shorter form.
bool assume(const Construct& expression, bool truth, Mutator& mutator) {
  const Construct& around = *expression.parent;
  if (around.is(Form::parentheses)) return assume(around, truth, mutator);
  if (is_operation(around, Form::unary, Operator::not_)) return assume(around, !truth, mutator);
  if (is_junction(around)) {
    if (truth == (around.op == Operator::or_)) return assume(around, truth, mutator);
    mutator.keep_only(*around.child(expression.part == Part::left ? Part::right : Part::left), around);
    return true;
  }
  // A simple statement with a condition asserts it.
  const bool is_assertion = around.is(Form::simple_statement) && truth;
  if (expression.part != Part::condition || !(around.is(Form::if_, Form::conditional) || is_assertion))
    return false;
  const Construct* taken = around.child(truth ? Part::body : Part::otherwise);
  taken != nullptr ? mutator.keep_only(*taken, around) : mutator.drop(around);
  return true;
}

/// Whether an assignment is the first mention of a variable, or the first after a bare declaration.
bool gives_first_value(const Construct& assignment, const Mutator& mutator) {
  const Construct& target = *assignment.child(Part::left);
  if (!target.is(Form::name) || !target.binding) return false;
  const NameTable& names = mutator.model.names;
  const Binding& binding = names.binding(*target.binding);
  if (binding.kind != BindingKind::variable) return false;
  const Span first = names.uses()[binding.uses.front()].span;
  if (first == target.span) return true;
  const ScopeKind scope = names.scope(binding.scope).kind;
  static const Pattern without_value(R"(^\s*[;,])");
  return mutator.phrases.has_braces && (scope == ScopeKind::function || scope == ScopeKind::block) &&
         binding.uses.size() > 1 && names.uses()[binding.uses[1]].span == target.span &&
         without_value.found_in(mutator.text_of({first.end, target.span.begin}));
}

void drop_value_of(const Construct& declarator, Mutator& mutator) {
  const Construct& declaration = *declarator.parent;
  const Construct* value = declarator.child(Part::value);
  // Such a variable starts as zero anyway, so the mutant would often mean the same.
  static const Pattern is_static(R"(\bstatic\b)");
  if (value == nullptr || !mutator.phrases.has_bare_declarations ||
      is_static.found_in(mutator.text_of({declaration.span.begin, declarator.span.begin})))
    return;
  if (mutator.phrases.has_braces) {
    const std::size_t last = mutator.model.text().find_last_not_of("= \t\r\n", value->span.begin - 1);
    mutator.replace({static_cast<Offset>(last + 1), value->span.end}, {});
  } else {
    mutator.drop(declaration);
  }
  mutator.offer("drop the first value of `" + std::string(mutator.text_of(declarator.token)) + "`");
}

}  // namespace

void drop_null_check(const Construct& site, Mutator& mutator) {
  const std::optional<bool> truth = truth_unless_null(site, mutator);
  if (truth && assume(site, *truth, mutator)) mutator.offer("drop the null check of " + mutator.shown(site));
}

void drop_initialisation(const Construct& site, Mutator& mutator) {
  if (site.is(Form::declarator)) return drop_value_of(site, mutator);
  const Construct* assignment = plain_assignment_in(site);
  if (assignment == nullptr || !gives_first_value(*assignment, mutator)) return;
  mutator.drop(site);
  mutator.offer("drop the first value of " + mutator.shown(*assignment->child(Part::left)));
}

}  // namespace metamorphic
