// Passes arguments by keyword and not by position, or the other way round.

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

constexpr Guard unknown_parameter{"unknown-parameter",
                                  "the callee is not known, or takes the argument in one way only"};

void drop_keyword(const Construct& site, Rewriter& rewriter) {
  if (site.previous()->is(Form::keyword_argument)) return;
  if (rewriter.refuses(site.keyword.empty(), unknown_parameter)) return;
  rewriter.involve(*site.parent);
  rewriter.replace({site.span.begin, site.children.front()->span.begin}, {});
  rewriter.offer("position", "pass " + rewriter.shown(site) + " by position");
}

/// No positional argument may follow a keyword, so all that do get theirs.
void keyword_argument(const Construct& site, Rewriter& rewriter) {
  if (site.part != Part::argument || rewriter.phrases.keyword_argument.empty()) return;
  if (site.is(Form::keyword_argument)) return drop_keyword(site, rewriter);
  for (const Construct* argument = &site; argument != nullptr; argument = argument->next()) {
    if (argument->is(Form::keyword_argument)) continue;
    if (argument->keyword.empty()) return rewriter.refuse(unknown_parameter);
    const Text value = rewriter.fit(rewriter.written(*argument), rewriter.phrases.whole);
    rewriter.replace(argument->span,
                     Text::phrase(rewriter.phrases.keyword_argument, {argument->keyword, value}));
  }
  rewriter.involve(*site.parent);
  rewriter.offer("keyword", "pass " + rewriter.shown(site) + " as `" + site.keyword + "`");
}

}  // namespace

std::unique_ptr<Transform> make_keyword_argument() {
  return make_rewrite(
      {.name = "keyword-argument",
       .summary = "Passes an argument by keyword and not by position, or the other way round",
       .soundness = "the callee is known, and binds the argument to the same parameter either way",
       .aspects = {"spelling"},
       .guards = {&unknown_parameter},
       .examples = {{"seed.py", "import os\n\ndef f(path):\n    os.chmod(path, 0o777)\n",
                     "import os\n\ndef f(path):\n    os.chmod(path, mode=0o777)\n"}},
       .trigger = triggers::always({"the way that an argument is passed"})},
      keyword_argument);
}

}  // namespace metamorphic
