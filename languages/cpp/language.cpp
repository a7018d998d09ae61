#include "languages/cpp/language.hpp"

#include <utility>

#include "languages/c/grammar_repairs.hpp"
#include "languages/cpp/definitions.hpp"
#include "languages/cpp/disguise.hpp"
#include "languages/cpp/outline.hpp"
#include "languages/cpp/speller.hpp"
#include "languages/cpp/statement_effects.hpp"
#include "languages/cpp/undeclared.hpp"
#include "languages/cpp/uses.hpp"

extern "C" const TSLanguage* tree_sitter_cpp();

namespace metamorphic::cpp {
namespace {

const Grammar& grammar() {
  static const Grammar instance(tree_sitter_cpp());
  return instance;
}

Model read(std::string text, Detail detail, const std::shared_ptr<const Headers>& headers,
           bool closed_world) {
  const auto source = std::make_shared<const std::string>(text);
  const c::Lexed lexed = c::lex_seed(*source, c::Dialect::cpp);
  c::Macros macros(headers->macros(), lexed.directives);
  const std::string parsed_text = cpp::disguise(c::repaired_text(text, lexed.code), lexed.code, macros);
  std::shared_ptr<const Tree> tree = c::repaired(grammar().parse(std::move(text), parsed_text));

  Unit unit(*tree, parsed_text, lexed, std::move(macros), *headers);
  unit.closed_world = closed_world;
  declare(unit);
  resolve_uses(unit);
  unit.undeclared = find_undeclared(unit);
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
  const std::string parsed_text = c::repaired_text(text, c::lex(text, c::Dialect::cpp).code);
  return list_nodes(*grammar().parse(text, parsed_text),
                    [](Node node, bool in_function) { return !in_function && is_function_with_code(node); });
}

}  // namespace

std::unique_ptr<FrontEnd> make_language() {
  return make_front_end(
      {{"cpp", {".cpp", ".cc", ".cxx", ".hpp", ".hh", ".hxx", ".h"}}, grammar, passes_for, list_functions});
}

}  // namespace metamorphic::cpp
