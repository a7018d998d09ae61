// Writes `if (a and b)` as two nested ifs, or the other way round.

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

bool is_one_way_branch(const Construct& statement) {
  return statement.is(Form::if_) && statement.child(Part::otherwise) == nullptr;
}

const Guard* objection_to_testing_apart(const Construct& first, const Construct& second,
                                        const Rewriter& rewriter) {
  return first_objection(
      {{!first.bare().has(Trait::testable) || !second.bare().has(Trait::testable), guards::unknown_type},
       {first.has(Trait::lingers) || second.has(Trait::lingers), guards::lifetime},
       {!rewriter.is_on_one_line(first.span) || !rewriter.is_on_one_line(second.span), guards::layout}});
}

void nest_conditions(const Construct& site, const Construct& both, Rewriter& rewriter) {
  const Construct& first = *both.child(Part::left);
  const Construct& second = *both.child(Part::right);
  if (rewriter.refuses(!both.has(Trait::builtin), guards::unknown_type)) return;
  if (rewriter.refuses(objection_to_testing_apart(first, second, rewriter))) return;
  const std::string_view head = rewriter.phrases.if_head;
  const std::size_t hole = head.find("$1");
  const bool has_braces = rewriter.phrases.has_braces;
  rewriter.involve(both);
  rewriter.replace(
      {first.span.end, second.span.begin},
      head.substr(hole + 2) + Text::phrase(has_braces ? " {\n\t" : "\n\t") + head.substr(0, hole));
  rewriter.indent({second.span.end, site.span.end});
  if (has_braces) rewriter.insert_after(site, "}");
  rewriter.offer("nest", "test the two halves of " + rewriter.shown(both) + " in nested ifs");
}

void merge_conditions(const Construct& site, const Construct& inner, Rewriter& rewriter) {
  const Construct& first = *site.child(Part::condition);
  const Construct& second = *inner.child(Part::condition);
  if (rewriter.refuses(objection_to_testing_apart(first, second, rewriter))) return;
  // Without its closing brace, a last statement that has no semicolon might run on.
  const std::string_view code = rewriter.text_of(inner);
  if (rewriter.refuses(rewriter.phrases.has_braces && !code.ends_with(';') && !code.ends_with('}'),
                       guards::layout))
    return;
  for (const Construct* part : {&inner, &first, &second}) rewriter.involve(*part);
  rewriter.replace({first.span.begin, second.span.end},
                   rewriter.binary(Operator::and_, rewriter.written(first), rewriter.written(second)).text);
  rewriter.dedent({second.span.end, inner.span.end});
  rewriter.replace({inner.span.end, site.span.end}, {});
  rewriter.offer("merge", "test " + rewriter.shown(first) + " and " + rewriter.shown(second) + " in one if");
}

void split_condition(const Construct& site, Rewriter& rewriter) {
  if (!is_one_way_branch(site) || site.part != Part::statement) return;
  const Construct& condition = *site.child(Part::condition);
  if (is_operation(condition, Form::binary, Operator::and_)) nest_conditions(site, condition, rewriter);
  const Construct* inner = only_statement_of(*site.child(Part::body));
  if (inner != nullptr && is_one_way_branch(*inner)) merge_conditions(site, *inner, rewriter);
}

}  // namespace

std::unique_ptr<Transform> make_split_condition() {
  return make_rewrite(
      {.name = "split-condition",
       .summary = "Writes an if whose condition is an and as two nested ifs, or the other way round",
       .soundness =
           "the second test runs only if the first holds, the body only if both do, and there is no else",
       .aspects = {"spelling", "size"},
       .guards = {&guards::unknown_type, &guards::lifetime},
       .examples = {{"seed.c", "void f(int *p) {\n  if (p && *p) {\n    *p = 0;\n  }\n}\n",
                     "void f(int *p) {\n  if (p) {\n    if (*p) {\n      *p = 0;\n    }\n  }\n}\n"}},
       .trigger = triggers::always({triggers::condition})},
      split_condition);
}

}  // namespace metamorphic
