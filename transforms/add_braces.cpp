// Puts braces around the body of a branch or a loop, or takes them away.

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

/// A declaration could not stand without braces, and a compound statement might take an `else` for its own.
bool may_stand_alone(const Construct& statement, const Rewriter& rewriter) {
  return statement.is(Form::expression_statement, Form::return_, Form::simple_statement) &&
         !statement.has(Trait::declares) && rewriter.text_of(statement).ends_with(';');
}

void add_braces(const Construct& site, Rewriter& rewriter) {
  const bool is_body = site.is_statement() && (site.part == Part::body || site.part == Part::otherwise);
  if (!is_body || !rewriter.phrases.has_braces) return;
  if (site.has(Trait::braced)) {
    // Other statements, such as `try`, require their braces.
    const Construct* only =
        site.parent->is(Form::if_, Form::while_, Form::for_) ? only_statement_of(site) : nullptr;
    if (only == nullptr || !may_stand_alone(*only, rewriter)) return;
    rewriter.involve(*only);
    rewriter.replace(site.span, rewriter.copy(only->span));
    return rewriter.offer("drop", "drop the braces around " + rewriter.shown(*only));
  }
  if (site.is(Form::block, Form::declaration) || (site.is(Form::if_) && site.part == Part::otherwise)) return;
  const std::string& text = rewriter.model.text();
  const auto head_end = static_cast<Offset>(text.find_last_not_of(" \t\r\n", site.span.begin - 1) + 1);
  // A comment at the end of the head would take in the brace, and a backslash must end its line.
  if (rewriter.refuses(rewriter.follows_comment(head_end) || text[head_end - 1] == '\\', guards::layout))
    return;
  const bool has_own_lines = rewriter.has_own_lines(site) && rewriter.starts_line(*site.parent);
  rewriter.align_with(has_own_lines ? site.parent : nullptr);
  const Offset end = has_own_lines ? rewriter.end_of_lines(site) : site.span.end;
  rewriter.replace({head_end, head_end}, " {");
  rewriter.replace({end, end}, Text::phrase("\n}"));
  rewriter.offer("add", "put braces around " + rewriter.shown(site));
}

}  // namespace

std::unique_ptr<Transform> make_add_braces() {
  return make_rewrite({.name = "add-braces",
                       .summary = "Puts braces around the body of a branch or a loop, or takes them away",
                       .soundness = "the body is one statement, and declares nothing",
                       .aspects = {"layout", "size"},
                       .examples = {{"seed.c", "void f(int *p) {\n  if (p)\n    *p = 0;\n}\n",
                                     "void f(int *p) {\n  if (p) {\n    *p = 0;\n  }\n}\n"}},
                       .trigger = triggers::always({"braces around a body"})},
                      add_braces);
}

}  // namespace metamorphic
