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

Model read(std::string text, Detail detail, bool stands_alone) {
  Unit unit(grammar().parse(std::move(text)));
  unit.stands_alone = stands_alone;
  survey(unit);
  find_names(unit);
  pin_bindings(unit);
  Typing typing(unit);
  find_blocks(unit, typing);
  auto outline = detail == Detail::with_outline ? make_outline(unit, typing) : nullptr;
  return unit.into_model(make_speller(unit), std::move(outline));
}

FrontEnd::Passes passes_in(const Context& context) {
  return [stands_alone = context.closed_world](std::string text, Detail detail) {
    return read(std::move(text), detail, stands_alone);
  };
}

}  // namespace

std::unique_ptr<FrontEnd> make_language() {
  return make_front_end({.info = {"java", {".java"}},
                         .grammar = grammar,
                         .passes = passes_in,
                         .list = list_parsed<grammar, is_function>});
}

}  // namespace metamorphic::java
