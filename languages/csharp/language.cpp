#include "languages/csharp/language.hpp"

#include <utility>

#include "languages/csharp/siblings.hpp"
#include "languages/csharp/typing.hpp"

extern "C" const TSLanguage* tree_sitter_c_sharp();

namespace metamorphic::csharp {
namespace {

const Grammar& grammar() {
  static const Grammar instance(tree_sitter_c_sharp());
  return instance;
}

FrontEnd::Passes passes_for(const Context& context) {
  return [siblings = std::make_shared<const Siblings>(context.prelude, grammar()),
          closed_world = context.closed_world](std::string text, Detail detail) {
    Unit unit(grammar().parse(std::move(text)), closed_world);
    unit.siblings = siblings;
    survey(unit);
    find_names(unit);
    pin_bindings(unit);
    Typing typing(unit);
    find_blocks(unit, typing);
    auto outline = detail == Detail::with_outline ? make_outline(unit, typing) : nullptr;
    return unit.into_model(make_speller(unit), std::move(outline));
  };
}

Listing list_functions(const std::string& /*file_name*/, const std::string& text) {
  const std::shared_ptr<const Tree> tree = grammar().parse(text);
  Listing listing = list_nodes(*tree, is_listed);
  if (const auto span = top_level_span(*tree)) listing.functions.insert(listing.functions.begin(), *span);
  return listing;
}

}  // namespace

std::unique_ptr<FrontEnd> make_language() {
  return make_front_end({{"csharp", {".cs"}}, grammar, passes_for, list_functions});
}

}  // namespace metamorphic::csharp
