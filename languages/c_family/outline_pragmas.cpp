// Pragmas and attributes that prescribe the form of the statements that they apply to.

#include <algorithm>

#include "languages/c_family/keywords.hpp"
#include "languages/c_family/outline.hpp"

namespace metamorphic::c {
namespace {

void pin_contents(Construct& outer) {
  for (Construct* child : outer.children) {
    if (child->pin == nullptr) child->pin = &guards::fixed_form;
    pin_contents(*child);
  }
}

/// OpenMP and OpenACC allow nothing between the loops of a nest, or beside the parts of these blocks.
bool prescribes_contents(const Token& word) {
  return is_any_of(word.text, {"collapse", "ordered", "tile", "atomic", "sections"});
}

}  // namespace

/// A pragma applies to the next statement, whichever directives lie between them.
void FamilyOutliner::judge_pragmas(Construct& statement) {
  const Offset above = unit_.code[unit_.index_at(statement.span.begin) - 1].begin;
  for (const Directive& directive : unit_.directives_in({above, statement.span.begin})) {
    if (directive.name() != "pragma") continue;
    pin_statement(statement, guards::in_macro);
    if (std::ranges::any_of(directive.tokens, prescribes_contents)) pin_contents(statement);
  }
}

/// A naked function has no frame, and may hold nothing but `asm`.
void FamilyOutliner::judge_naked(Construct& definition, Node name) {
  if (!unit_.may_say_any(definition.span, {"asm", "__asm", "__asm__"})) return;
  std::vector<Node> declarators;
  append_entries(types_.index().declarators, name.text(), declarators);
  const auto is_naked = [&](Node declarator) {
    return unit_.may_say_any({declarator.parent().span().begin, declarator.span().end},
                             {"naked", "__naked__"});
  };
  if (std::ranges::any_of(declarators, is_naked)) pin_contents(definition);
}

}  // namespace metamorphic::c
