#pragma once

#include "languages/c/unit.hpp"

namespace metamorphic::c {

/// Resolves every word of the file and seals the name table.
/// It goes through the tokens and not the tree, so a word that the tree does not explain counts as a hidden
/// use.
void resolve_uses(Unit& unit);

}  // namespace metamorphic::c
