#include "languages/c/language.hpp"

#include <utility>

#include "kinds/c.hpp"
#include "languages/c/declarations.hpp"
#include "languages/c/disguise.hpp"
#include "languages/c/grammar.hpp"
#include "languages/c/grammar_repairs.hpp"
#include "languages/c/outline.hpp"
#include "languages/c/pins.hpp"
#include "languages/c/speller.hpp"
#include "languages/c/statement_effects.hpp"
#include "languages/c/uses.hpp"

namespace metamorphic::c {
namespace {

Model read(std::string text, Detail detail, const std::shared_ptr<const Headers>& headers,
           bool closed_world) {
  const auto source = std::make_shared<const std::string>(text);
  const Lexed lexed = lex_seed(*source);
  Macros macros(headers->macros(), lexed.directives);
  const std::string parsed_text = disguise(repaired_text(text, lexed.code), lexed.code, macros);
  std::shared_ptr<const Tree> tree = repaired(grammar().parse(std::move(text), parsed_text));

  Unit unit(*tree, parsed_text, lexed, std::move(macros), *headers);
  unit.closed_world = closed_world;
  declare(unit);
  resolve_uses(unit);
  pin_bindings(unit);
  const auto declares = [&](std::string_view word) {
    return headers->declared(word).kind != BindingKind::external;
  };
  unit.undeclared =
      Undeclared({lexed.code, unit.names, unit.macros, unit.functions, declares, headers->lacks_some()});
  unit.undeclared.share_variables(unit.names);
  std::vector<Block> blocks = find_blocks(unit);
  unit.undeclared.add_jumps(blocks);
  auto outline = detail == Detail::with_outline ? make_outline(unit, blocks) : nullptr;
  unit.undeclared.pin_names(unit.names);
  std::shared_ptr<const Speller> speller = make_speller(unit, source, headers);
  return {std::move(tree),   std::move(unit.names), std::move(unit.functions),
          std::move(blocks), std::move(speller),    std::move(outline)};
}

FrontEnd::Passes passes_for(const Context& context) {
  return
      [headers = std::make_shared<const Headers>(context.prelude), closed_world = context.closed_world](
          std::string text, Detail detail) { return read(std::move(text), detail, headers, closed_world); };
}

Listing list_functions(const std::string& /*file_name*/, const std::string& text) {
  const std::string parsed_text = repaired_text(text, lex(text).code);
  return list_nodes(*grammar().parse(text, parsed_text), [](Node node, bool in_function) {
    return !in_function && node.is("function_definition"_k);
  });
}

}  // namespace

std::unique_ptr<FrontEnd> make_language() {
  return make_front_end({{"c", {".c", ".h"}}, grammar, passes_for, list_functions});
}

}  // namespace metamorphic::c
