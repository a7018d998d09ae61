// Writes the return or the assignment of a conditional expression as an if-else, or the other way round.

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

/// What a statement returns, or stores in a variable that it does not declare. Null if it does neither.
const Construct* value_given_by(const Construct* statement) {
  if (statement == nullptr || statement->has(Trait::declares)) return nullptr;
  if (statement->is(Form::return_)) return statement->child(Part::value);
  if (const Construct* declarator = only_declarator_of(*statement))
    return statement->child(Part::type) == nullptr ? declarator->child(Part::value) : nullptr;
  const Construct* assignment = plain_assignment_in(*statement);
  return assignment != nullptr && assignment->child(Part::left)->is(Form::name)
             ? assignment->child(Part::right)
             : nullptr;
}

const Guard* objection_to_arms(const Construct& test, const Construct& first, const Construct& second,
                               const Rewriter& rewriter) {
  const bool is_converted =
      rewriter.phrases.merges_arms && (first.type_name.empty() || first.type_name != second.type_name);
  const bool fits = rewriter.is_on_one_line(test.span) && rewriter.is_on_one_line(first.span) &&
                    rewriter.is_on_one_line(second.span);
  return first_objection(
      {{is_converted || !test.bare().has(Trait::testable), guards::unknown_type},
       {!first.has(Trait::replaceable) || !second.has(Trait::replaceable), guards::context},
       {test.has(Trait::lingers), guards::lifetime},
       {!fits, guards::layout}});
}

/// `x = c ? x : y` would become `x = x`, which analyzers rightly report.
bool would_assign_to_itself(const Construct& site, const Construct& arm, const Rewriter& rewriter) {
  const Construct* assignment = plain_assignment_in(site);
  const Construct* declarator = only_declarator_of(site);
  if (assignment == nullptr && declarator == nullptr) return false;
  const Span target = assignment != nullptr ? assignment->child(Part::left)->span : declarator->token;
  return rewriter.text_of(target) == rewriter.text_of(arm.bare());
}

void write_as_if(const Construct& site, const Construct& value, Rewriter& rewriter) {
  const Construct& choice = value.bare();
  const Construct& test = *choice.child(Part::condition);
  const Construct& first = *choice.child(Part::body);
  const Construct& second = *choice.child(Part::otherwise);
  if (would_assign_to_itself(site, first, rewriter) || would_assign_to_itself(site, second, rewriter)) return;
  if (rewriter.refuses(!choice.has(Trait::builtin), guards::unknown_type)) return;
  if (rewriter.refuses(objection_to_arms(test, first, second, rewriter))) return;
  // The new lines take the place of the whole line.
  if (rewriter.refuses(!rewriter.phrases.has_braces && !rewriter.has_own_lines(site), guards::layout)) return;
  const auto giving = [&](const Construct& arm) {
    return rewriter.copy({site.span.begin, value.span.begin}) +
           rewriter.fit(rewriter.written(arm), rewriter.phrases.whole) +
           rewriter.text_of({value.span.end, site.span.end});
  };
  rewriter.involve(choice);
  rewriter.replace(site.span,
                   Text::phrase(rewriter.phrases.if_else,
                                {rewriter.fit(rewriter.written(test.bare()), rewriter.phrases.whole),
                                 giving(first), giving(second)}));
  rewriter.offer("if", "write " + rewriter.shown(site) + " as an if-else");
}

void write_as_conditional(const Construct& site, Rewriter& rewriter) {
  const Construct* upper = only_statement_of(*site.child(Part::body));
  const Construct* lower = only_statement_of(*site.child(Part::otherwise));
  const Construct* first = value_given_by(upper);
  const Construct* second = value_given_by(lower);
  if (first == nullptr || second == nullptr) return;
  const Span head{upper->span.begin, first->span.begin};
  if (rewriter.text_of(head) != rewriter.text_of({lower->span.begin, second->span.begin})) return;
  const Construct& test = *site.child(Part::condition);
  if (rewriter.refuses(objection_to_arms(test, *first, *second, rewriter))) return;
  const auto arm = [&](const Construct& part) {
    rewriter.involve(part);
    return rewriter.fit(rewriter.written(part), rewriter.phrases.arm);
  };
  rewriter.replace(site.span,
                   rewriter.copy(head) +
                       Text::phrase(rewriter.phrases.conditional, {arm(test), arm(*first), arm(*second)}) +
                       rewriter.phrases.terminator);
  rewriter.offer("conditional", "write " + rewriter.shown(site) + " as a conditional expression");
}

void ternary_to_if(const Construct& site, Rewriter& rewriter) {
  const Construct* value = site.is_statement() ? value_given_by(&site) : nullptr;
  const bool is_choice = value != nullptr && value->bare().is(Form::conditional);
  if (!is_choice && !(site.is(Form::if_) && site.child(Part::otherwise) != nullptr)) return;
  if (rewriter.refuses(!site.has(Trait::open), guards::no_room)) return;
  is_choice ? write_as_if(site, *value, rewriter) : write_as_conditional(site, rewriter);
}

}  // namespace

std::unique_ptr<Transform> make_ternary_to_if() {
  return make_rewrite(
      {.name = "ternary-to-if",
       .summary = "Writes the return or assignment of a conditional expression as an if-else, or the other "
                  "way round",
       .soundness = "the same arm is evaluated, and it reaches the same place by the same conversions",
       .aspects = {"spelling", "size"},
       .guards = {&guards::no_room, &guards::unknown_type, &guards::context, &guards::lifetime},
       .examples =
           {{"seed.c", "int f(int a, int b) {\n  return a < b ? a : b;\n}\n",
             "int f(int a, int b) {\n  if (a < b) {\n    return a;\n  } else {\n    return b;\n  }\n}\n"}},
       .trigger = triggers::always({"a conditional expression in place of a branch"})},
      ternary_to_if);
}

}  // namespace metamorphic
