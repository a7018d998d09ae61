// Drops or repeats a statement that gives a resource back.

#include <string>

#include "core/support/pattern.hpp"
#include "transforms/mutants/mutator.hpp"

namespace metamorphic {
namespace {

/// No model knows what a function of another file does, so the name decides: its first or last word.
bool is_name_of_release(std::string_view name) {
  static const std::string verbs = "free|close|release|unlock|dispose|destroy|unref|disconnect";
  static const Pattern known("^(" + verbs + ")([_A-Z]|$)|_(" + verbs +
                             ")$|[a-z](Free|Close|Release|Unlock|Dispose|Destroy)$|"
                             "^(fclose|pclose|dlclose|closedir|munmap|kfree|regfree|freeaddrinfo)$");
  return known.found_in(name);
}

bool releases(const Construct& expression, const Mutator& mutator) {
  if (expression.is(Form::call)) return is_name_of_release(mutator.name_called(expression));
  if (!expression.is(Form::other_expression)) return false;
  // The outline leaves the inside of a macro's call alone.
  if (expression.children.empty())
    return mutator.text_of(expression.span).ends_with(')') &&
           is_name_of_release(mutator.name_called(expression));
  // What is around a call here is a cast or an `await`.
  static const Pattern deletion(R"(^(::)?delete\b)");
  return deletion.found_in(mutator.text_of(expression.span)) ||
         (expression.children.size() == 1 && releases(expression.children.front()->bare(), mutator));
}

bool is_release(const Construct& statement, const Mutator& mutator) {
  const Construct* value = statement.is(Form::expression_statement) ? statement.child(Part::value) : nullptr;
  return value != nullptr && releases(value->bare(), mutator);
}

}  // namespace

void drop_release(const Construct& site, Mutator& mutator) {
  if (!is_release(site, mutator)) return;
  mutator.drop(site);
  mutator.offer("drop " + mutator.shown(*site.child(Part::value)));
}

void repeat_release(const Construct& site, Mutator& mutator) {
  if (!is_release(site, mutator)) return;
  const std::string_view code = mutator.text_of(site.span);
  const bool is_in_block = site.part == Part::statement;
  if (is_in_block && mutator.has_own_lines(site)) {
    mutator.insert_after(site, code);
  } else {
    if (!is_in_block) mutator.replace({site.span.begin, site.span.begin}, "{ ");
    mutator.replace({site.span.end, site.span.end},
                    (code.ends_with(';') ? " " : "; ") + std::string(code) + (is_in_block ? "" : " }"));
  }
  mutator.offer("repeat " + mutator.shown(*site.child(Part::value)));
}

}  // namespace metamorphic
