// Writes a `for` loop as a `while` loop, or the other way round.

#include <algorithm>

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

constexpr Guard step_skipped{"step-skipped",
                             "the body may continue, or never reaches its end, where the step would stand"};

const Guard* objection_to_while(const Construct& loop, const Construct& body, const NameTable& names) {
  const bool has_last_statement =
      (body.has(Trait::braced) && !body.children.empty()) || body.is(Form::expression_statement);
  if (const Guard* guard = first_objection(
          {{!loop.has(Trait::open), guards::no_room}, {!loop.has(Trait::separable), guards::lifetime}}))
    return guard;
  if (!has_last_statement) return &guards::layout;
  for (const Construct* step : loop.children) {
    if (step->part != Part::step) continue;
    if (const Guard* guard =
            first_objection({{body.has(Trait::continues) || !body.has(Trait::completes), step_skipped},
                             {body.has(Trait::lingers), guards::lifetime},
                             {mentions_name_declared_in(names, step->span, body.span), guards::declaration}}))
      return guard;
  }
  return nullptr;
}

/// The starts or the steps of a loop, as statements. Each is followed, or led, by a line break.
Text as_statements(const Construct& loop, Part part, std::string_view line_break, Rewriter& rewriter) {
  Text text;
  for (const Construct* child : loop.children) {
    if (child->part != part) continue;
    rewriter.involve(*child);
    if (!rewriter.is_on_one_line(child->span)) rewriter.object(guards::layout);
    const Text statement = rewriter.copy(child->span) + (rewriter.text_of(*child).ends_with(';') ? "" : ";");
    text += part == Part::start ? statement + Text::phrase(line_break) : Text::phrase(line_break) + statement;
  }
  return text;
}

void write_as_while(const Construct& site, Rewriter& rewriter) {
  const Construct& body = *site.child(Part::body);
  const Construct* condition = site.child(Part::condition);
  if (condition == nullptr || !condition->is_expression()) return;
  if (const Guard* guard = objection_to_while(site, body, rewriter.model.names))
    return rewriter.refuse(*guard);

  // A block keeps the loop's own variables to itself.
  const bool is_scoped = std::ranges::any_of(site.children, [](const Construct* child) {
    return child->part == Part::start && !child->is_expression();
  });
  const std::string line = is_scoped ? "\n\t" : "\n";
  const Text head = as_statements(site, Part::start, line, rewriter) +
                    Text::phrase(rewriter.phrases.while_head, {rewriter.copy(condition->span)}) + " {";
  const Text steps = as_statements(site, Part::step, line + "\t", rewriter);
  const Text opening = is_scoped ? Text::phrase("{\n\t") + head : head;
  const Text closing = Text::phrase(line + (is_scoped ? "}\n}" : "}"));
  const Span inside = body.has(Trait::braced) ? Span{body.span.begin + 1, body.span.end - 1} : body.span;
  const std::string_view code = rewriter.text_of(inside);
  const Span kept{inside.begin, static_cast<Offset>(inside.begin + code.find_last_not_of(" \t\r\n") + 1)};
  const Construct& last = body.has(Trait::braced) ? *body.children.back() : body;
  const bool is_closed = rewriter.text_of(last).ends_with(';') || rewriter.text_of(last).ends_with('}');
  if (rewriter.refuses(!rewriter.starts_line(site) && (!is_closed || !rewriter.is_on_one_line(site.span)),
                       guards::layout))
    return;

  rewriter.involve(last);
  rewriter.replace({site.span.begin, kept.begin},
                   body.has(Trait::braced) ? opening : opening + Text::phrase(line + "\t"));
  if (is_scoped) rewriter.indent(kept);
  rewriter.replace({kept.end, site.span.end}, steps + closing);
  rewriter.offer("while", "write " + rewriter.shown(site) + " as a while loop");
}

void write_as_for(const Construct& site, Rewriter& rewriter) {
  const Construct& condition = *site.child(Part::condition);
  const std::size_t head_end = rewriter.model.text().find_first_not_of(" \t", condition.span.end);
  if (!condition.is_expression() || rewriter.model.text()[head_end] != ')') return;
  rewriter.involve(condition);
  rewriter.replace({site.span.begin, static_cast<Offset>(head_end + 1)},
                   Text::phrase(rewriter.phrases.for_head, {rewriter.copy(condition.span)}));
  rewriter.offer("for", "write " + rewriter.shown(site) + " as a for loop");
}

void for_to_while(const Construct& site, Rewriter& rewriter) {
  if (site.is(Form::for_)) write_as_while(site, rewriter);
  if (site.is(Form::while_) && !rewriter.phrases.for_head.empty()) write_as_for(site, rewriter);
}

}  // namespace

std::unique_ptr<Transform> make_for_to_while() {
  return make_rewrite(
      {.name = "for-to-while",
       .summary = "Writes a for loop with a condition as a while loop, or a while loop as a for loop",
       .soundness = "the step still runs after every round that goes on, and sees the same variables",
       .aspects = {"size", "adjacency", "variables"},
       .guards = {&guards::no_room, &guards::lifetime, &step_skipped, &guards::declaration},
       .examples = {{"seed.c", "void f(int *p) {\n  for (int i = 0; i < 3; i++) {\n    p[i] = 0;\n  }\n}\n",
                     "void f(int *p) {\n  {\n    int i = 0;\n    while (i < 3) {\n      p[i] = 0;\n      "
                     "i++;\n    }\n  }\n}\n"}},
       .trigger = triggers::always({"the kind of a loop"})},
      for_to_while);
}

}  // namespace metamorphic
