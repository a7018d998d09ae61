#pragma once

// The shell of the front ends of C and C++.

#include <utility>

#include "languages/c_family/grammar_repairs.hpp"
#include "languages/c_family/unit.hpp"
#include "languages/common/front_end.hpp"

namespace metamorphic::c {

/// Makes a text of the same length that the grammar can parse in spite of its macros.
using Disguise = std::string (*)(std::string_view text, Tokens code, const Macros& macros);

/// Each language declares the passes beside its `Unit`. The headers are read once, for all variants.
template <typename Unit, typename Headers>
FrontEnd::Passes passes_for(const Context& context, Dialect dialect, const Grammar& grammar,
                            Disguise disguise) {
  return [headers = std::make_shared<const Headers>(context.prelude), closed_world = context.closed_world,
          dialect, &grammar, disguise](std::string text, Detail detail) {
    const auto source = std::make_shared<const std::string>(text);
    Lexed lexed = lex_seed(*source, dialect);
    Macros macros(headers->macros(), lexed.directives);
    std::string disguised = disguise(repaired_text(text, lexed.code), lexed.code, macros);
    std::shared_ptr<const Tree> tree = repaired(grammar.parse(std::move(text), disguised));
    Unit unit({source, std::move(lexed), std::move(macros), std::move(disguised), std::move(tree)}, headers,
              closed_world);

    declare(unit);
    resolve_uses(unit);
    pin_bindings(unit);
    unit.undeclared = find_undeclared(unit);
    unit.undeclared.share_variables(unit.names);
    find_blocks(unit);
    unit.undeclared.add_jumps(unit.blocks);
    auto outline = detail == Detail::with_outline ? make_outline(unit) : nullptr;
    unit.undeclared.pin_names(unit.names);
    return unit.into_model(make_speller(unit), std::move(outline));
  };
}

template <const Grammar& (*TheGrammar)(), Dialect TheDialect, bool (*IsDefinition)(Node)>
Listing list_functions(const std::string& /*file_name*/, const std::string& text) {
  return list_nodes(*TheGrammar().parse(text, repaired_text(text, lex(text, TheDialect).code)),
                    [](Node node, bool in_function) { return !in_function && IsDefinition(node); });
}

}  // namespace metamorphic::c
