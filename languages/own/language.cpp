#include "languages/own/language.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/support/errors.hpp"
#include "languages/own/unit.hpp"

extern "C" const TSLanguage* tree_sitter_own();

namespace metamorphic::own {
namespace {

Model read(std::string text, Detail detail, bool closed_world) {
  Unit unit(grammar().parse(std::move(text)), closed_world);
  // A checker of this language reads no part of a file with a syntax error.
  if (const Problem problem = syntax_problem_in(unit.tree.root())) {
    throw Unverifiable("syntax-error", fmt::format("it does not parse; the first error is on line {}",
                                                   unit.tree.lines().place_of(problem.at).line));
  }
  find_names(unit);
  find_blocks(unit);
  auto outline = detail == Detail::with_outline ? make_outline(unit) : nullptr;
  return unit.into_model(make_speller(unit), std::move(outline));
}

FrontEnd::Passes passes_for(const Context& context) {
  return [closed_world = context.closed_world](std::string text, Detail detail) {
    return read(std::move(text), detail, closed_world);
  };
}

bool is_function(Node node, bool /*in_function*/) {
  return node.is("function"_k);
}

}  // namespace

const Grammar& grammar() {
  static const Grammar instance(tree_sitter_own());
  return instance;
}

std::unique_ptr<FrontEnd> make_language() {
  return make_front_end({{"own", {".own"}}, grammar, passes_for, list_parsed<grammar, is_function>});
}

}  // namespace metamorphic::own
