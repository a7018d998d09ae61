// Changes what no compiler reads: comments, blank lines and line breaks.

#include <algorithm>

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

bool is_in_brackets(const Construct& construct) {
  if (!construct.is_expression() && !construct.is(Form::keyword_argument)) return false;
  return construct.part == Part::argument || construct.parent->is(Form::parentheses) ||
         is_in_brackets(*construct.parent);
}

/// A line may end after an operator or a comma, since more must follow.
void break_or_join_before(const Construct& site, Rewriter& rewriter) {
  const std::string& text = rewriter.model.text();
  const Span gap{static_cast<Offset>(text.find_last_not_of(" \t\r\n", site.span.begin - 1) + 1),
                 site.span.begin};
  const bool follows_separator =
      site.part == Part::argument ? text[gap.begin - 1] == ',' : gap.begin == site.parent->token.end;
  if (rewriter.refuses(!follows_separator || rewriter.follows_comment(gap.begin) ||
                           (!rewriter.phrases.has_braces && !is_in_brackets(site)),
                       guards::layout))
    return;
  const bool joins = !rewriter.is_on_one_line(gap);
  rewriter.replace(gap, joins ? Text(" ") : Text::phrase("\n\t\t"));
  rewriter.offer("break",
                 (joins ? "join the line before " : "break the line before ") + rewriter.shown(site));
}

void change_lines_above(const Construct& site, Rewriter& rewriter) {
  if (rewriter.refuses(!site.has(Trait::open), guards::no_room)) return;
  if (rewriter.refuses(!rewriter.starts_line(site), guards::layout)) return;
  rewriter.insert_before(site, Text::phrase(rewriter.phrases.comment, {"Nothing changes here."}).own());
  rewriter.offer("comment", "put a comment above " + rewriter.shown(site));

  if (site.previous() == nullptr) return;
  const Span gap{site.previous()->span.end, site.span.begin};
  if (rewriter.text_of(gap).find_first_not_of(" \t\r\n") != std::string::npos) return;
  const bool is_blank = std::ranges::count(rewriter.text_of(gap), '\n') > 1;
  rewriter.replace(gap, Text::phrase(is_blank ? "\n" : "\n\n"));
  rewriter.offer(
      "blank", (is_blank ? "drop the blank lines above " : "put a blank line above ") + rewriter.shown(site));
}

void relayout(const Construct& site, Rewriter& rewriter) {
  if (site.part == Part::statement) return change_lines_above(site, rewriter);
  const bool is_later_argument =
      site.part == Part::argument && site.previous() != nullptr && site.previous()->part == Part::argument;
  if (site.statement() != nullptr &&
      (is_later_argument || (site.part == Part::right && site.parent->is(Form::binary))))
    break_or_join_before(site, rewriter);
}

}  // namespace

std::unique_ptr<Transform> make_relayout() {
  return make_rewrite(
      {.name = "relayout",
       .summary = "Adds a comment, adds or drops a blank line, or breaks or joins the lines of an expression",
       .soundness = "the program has the same tokens, and the same statements",
       .aspects = {"layout"},
       .guards = {&guards::no_room},
       .examples = {{"seed.c", "int f(int a, int b) {\n  return a + b;\n}\n",
                     "int f(int a, int b) {\n  return a +\n      b;\n}\n"}},
       .trigger = triggers::by_argument({{"comment", {triggers::comment, 1}}}, {triggers::lines})},
      relayout);
}

}  // namespace metamorphic
