#pragma once

#include <vector>

#include "core/model/datum.hpp"

namespace metamorphic {

// In data, a piece is an element of an array, or a field that holds a collection, however the text is laid
// out. Other fields stay, since nothing tells which of them a record needs.

/// The outermost pieces strictly inside a span that hold none of the offsets to keep.
std::vector<Span> pieces_in(const Datum& root, Span within, const std::vector<Offset>& keep);

/// The cuts, and the commas that must go with the pieces among them.
std::vector<Span> with_separators(const Datum& root, std::vector<Span> cuts);

/// For each ordered list around an offset, the cuts that put its elements in the place of the element that
/// holds it.
std::vector<std::vector<Span>> unwrappings(const Datum& root, Offset inside);

}  // namespace metamorphic
