#pragma once

// Questions about nodes, and about the text around them, that do not depend on the language. They know no
// names.

#include <algorithm>
#include <optional>
#include <set>
#include <string_view>

#include "core/syntax/tree.hpp"

namespace metamorphic {

/// All the grammars call the kind `parenthesized_expression`.
Node without_parentheses(Node node);
/// The outermost parentheses around an expression, or itself.
Node with_parentheses(Node node);

/// The node itself, or the innermost one around it, that passes a test. None if none does.
template <typename Test>
Node enclosing_if(Node node, const Test& test) {
  while (node && !test(node)) node = node.parent();
  return node;
}

template <typename... Kinds>
Node enclosing(Node node, Kinds... kinds) {
  return enclosing_if(node, [&](Node outer) { return outer.is(kinds...); });
}

/// Goes outwards for as long as the parent is of one of these kinds.
template <typename... Kinds>
Node outermost(Node node, Kinds... kinds) {
  while (node.parent().is(kinds...)) node = node.parent();
  return node;
}

/// Whether the node, or a named one below it, is of one of these kinds.
template <typename... Kinds>
bool holds_kind(Node node, Kinds... kinds) {
  return std::ranges::any_of(node.descendants(), [&](Node part) { return part.is(kinds...); });
}

/// Whether a child, which may be a keyword or punctuation, is of one of these kinds.
template <typename... Kinds>
bool has_child(Node node, Kinds... kinds) {
  return std::ranges::any_of(node.all_children(), [&](Node part) { return part.is(kinds...); });
}

/// Whether the next sibling, which may be punctuation, is of a kind.
bool is_followed_by(Node node, NodeKind token);

/// Whether an operator is `/` or `%`, with or without `=`, and its right operand is no literal above zero.
bool may_divide_by_zero(Node sign, Node divisor);

std::string_view without_leading_blanks(std::string_view text);
/// The rest of the file on either side of a span, without the white space next to the span.
std::string_view text_before(const Tree& tree, Span span);
std::string_view text_after(const Tree& tree, Span span);

/// Places in the text.
class Marks {
 public:
  void add(Node node) { offsets_.insert(node.span().begin); }
  void add(Offset offset) { offsets_.insert(offset); }
  [[nodiscard]] std::optional<Offset> first_in(Span span) const;
  [[nodiscard]] bool any_in(Span span) const { return first_in(span).has_value(); }

 private:
  std::set<Offset> offsets_;
};

}  // namespace metamorphic
