#include "transforms/mutants/mutator.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <utility>

#include <fmt/core.h>

#include "transforms/mutants/mutations.hpp"
#include "transforms/support/layout.hpp"

namespace metamorphic {
namespace {

Mutation at_each_construct(std::string_view name, void (*visit)(const Construct&, Mutator&)) {
  return {name, [=](const Model& model) -> std::vector<Mutant> {
            if (!model.outline) return {};
            Mutator mutator(model, name);
            for (const Construct& construct : model.outline->constructs) visit(construct, mutator);
            return std::move(mutator.mutants);
          }};
}

bool is_in_name(unsigned char byte) {
  return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80;
}

}  // namespace

std::vector<Mutation> built_in_mutations() {
  return {at_each_construct("drop-release", drop_release),
          at_each_construct("repeat-release", repeat_release),
          at_each_construct("drop-null-check", drop_null_check),
          at_each_construct("drop-initialisation", drop_initialisation),
          at_each_construct("move-bound", move_bound),
          at_each_construct("negate-condition", negate_condition),
          at_each_construct("swap-operator", swap_operator)};
}

Mutator::Mutator(const Model& of_seed, std::string_view mutation)
    : Editor(of_seed), model(of_seed), phrases(of_seed.outline->phrases), mutation_(mutation) {}

void Mutator::offer(std::string description) {
  mutants.push_back({mutation_, std::move(description), take_draft().edits});
}

void Mutator::drop(const Construct& statement) {
  const bool may_vanish = statement.part == Part::statement &&
                          (statement.parent->children.size() > 1 || statement.parent->has(Trait::braced));
  if (may_vanish && has_own_lines(statement)) {
    const Lines& lines = model.tree->lines();
    const std::size_t indentation = indentation_at(*model.tree, statement.span.begin).size();
    replace({static_cast<Offset>(statement.span.begin - indentation),
             lines.span_of(lines.place_of(statement.span.end - 1).line).end},
            {});
  } else if (phrases.has_braces) {
    replace(statement.span, may_vanish ? "" : "{}");
  } else {
    replace(statement.span, "pass");
  }
}

void Mutator::keep_only(const Construct& part, const Construct& whole) {
  Span kept = part.span;
  const auto declares = [](const Construct* statement) { return statement->has(Trait::declares); };
  if (part.is(Form::block) && part.children.empty()) return drop(whole);
  if (part.is(Form::block) && whole.part == Part::statement &&
      !(phrases.has_braces && std::ranges::any_of(part.children, declares))) {
    kept = {part.children.front()->span.begin, part.children.back()->span.end};
    if (starts_line(*part.children.front())) dedent(kept);
  }
  if (whole.span.begin < kept.begin) replace({whole.span.begin, kept.begin}, {});
  if (kept.end < whole.span.end) replace({kept.end, whole.span.end}, {});
}

void Mutator::offer_operator(const Construct& expression, Operator op) {
  const OperatorSyntax* syntax = phrases.syntax_of(op);
  if (syntax == nullptr) return;
  const std::string text = std::string(syntax->text) + (expression.is(Form::assignment) ? "=" : "");
  replace(expression.token, text);
  offer(fmt::format("`{}` for `{}` in {}", text, text_of(expression.token), shown(expression)));
}

std::string Mutator::shown(const Construct& construct) const {
  constexpr std::size_t most_bytes = 60;
  const std::string_view text = text_of(construct.span);
  std::size_t end = std::min({text.find_first_of("\r\n"), text.size(), most_bytes});
  while (end < text.size() && end > 0 && (text[end] & 0xC0) == 0x80) --end;
  return fmt::format("`{}{}`", text.substr(0, end), end < text.size() ? "..." : "");
}

std::string_view Mutator::name_called(const Construct& call) const {
  const Construct* callee = call.child(Part::callee);
  const Construct* object = call.child(Part::object);
  std::string_view head = text_of({object != nullptr ? object->span.end : call.span.begin, call.span.end});
  head = callee != nullptr ? text_of(callee->span) : head.substr(0, head.find('('));
  head = head.substr(0, head.find_last_not_of(" \t") + 1);
  return head.substr(std::find_if_not(head.rbegin(), head.rend(), is_in_name).base() - head.begin());
}

}  // namespace metamorphic
