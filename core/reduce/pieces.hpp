#pragma once

#include <vector>

#include "core/model/model.hpp"

namespace metamorphic {

// A piece is a node that has its lines to itself, together with those lines: a function, a statement, a
// member, a directive. That is all that reduction knows of any programming language.

/// The outermost pieces strictly inside a span that hold none of the offsets to keep.
std::vector<Span> pieces_in(const Tree& tree, Span within, const std::vector<Offset>& keep);

/// The pieces less those that declare something which the remaining text still uses.
std::vector<Span> without_needed(const NameTable& names, std::vector<Span> pieces);

/// All comments, and blank lines.
std::vector<Span> comments_and_blanks(const Tree& tree);

/// For each piece around an offset, the cuts that put the lines which it wraps in its place.
std::vector<std::vector<Span>> unwrappings(const Tree& tree, Offset inside);

}  // namespace metamorphic
