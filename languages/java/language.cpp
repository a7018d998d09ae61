#include "languages/java/language.hpp"

#include <utility>

#include "languages/java/typing.hpp"

extern "C" const TSLanguage* tree_sitter_java();

namespace metamorphic::java {
namespace {

const Grammar& grammar() {
  static const Grammar instance(tree_sitter_java());
  return instance;
}

Model read(std::string text, Detail detail) {
  Unit unit(grammar().parse(std::move(text)));
  survey(unit);
  find_names(unit);
  pin_bindings(unit);
  Typing typing(unit);
  find_blocks(unit, typing);
  auto outline = detail == Detail::with_outline ? make_outline(unit, typing) : nullptr;
  return unit.into_model(make_speller(unit), std::move(outline));
}

}  // namespace

std::unique_ptr<FrontEnd> make_language() {
  return make_front_end({.info = {"java", {".java"}},
                         .grammar = grammar,
                         .passes = [](const Context&) { return read; },
                         .list = list_parsed<grammar, is_function>});
}

}  // namespace metamorphic::java
