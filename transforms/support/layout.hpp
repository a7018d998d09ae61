#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/syntax/tree.hpp"

namespace metamorphic {

bool starts_its_line(const Tree& tree, Offset offset);
/// That of the line with this offset.
std::string_view indentation_at(const Tree& tree, Offset offset);

/// Whether a comment speaks to an analyzer.
bool is_suppression(const Tree& tree, Span comment);
std::span<const Span> comments_in(const Tree& tree, Span span);

/// A statement with the comment that ends its last line, if nothing else stands on its lines.
std::optional<Span> own_lines(const Tree& tree, Span statement);

/// Whether the comments in or just above a span tell an analyzer how to read code other than their own line.
bool has_directive_comment(const Tree& tree, Span span);

}  // namespace metamorphic
