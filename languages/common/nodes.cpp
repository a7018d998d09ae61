#include "languages/common/nodes.hpp"

#include "kinds/braces.hpp"

namespace metamorphic {

using namespace braces::kinds;

namespace {

constexpr std::string_view blanks = " \t\r\n";

}  // namespace

Node without_parentheses(Node node) {
  // To the grammar of C#, the `this` of `(this)` is no named child.
  while (node.is("parenthesized_expression"_k)) node = node.child_after("("_k);
  return node;
}

Node with_parentheses(Node node) {
  return outermost(node, "parenthesized_expression"_k);
}

bool is_followed_by(Node node, NodeKind token) {
  NodeRange rest = std::ranges::find(node.parent().all_children(), node);
  return !rest.empty() && (++rest).front().is(token);
}

bool may_divide_by_zero(Node sign, Node divisor) {
  if (!sign.is("/"_k, "%"_k, "/="_k, "%="_k)) return false;
  const Node bare = without_parentheses(divisor);
  return bare.subtree_size() != 1 || bare.text().substr(0, 1).find_first_of("123456789") != 0;
}

std::string_view without_leading_blanks(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

std::string_view text_before(const Tree& tree, Span span) {
  const std::string_view text = std::string_view(tree.text()).substr(0, span.begin);
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view text_after(const Tree& tree, Span span) {
  return without_leading_blanks(std::string_view(tree.text()).substr(span.end));
}

std::optional<Offset> Marks::first_in(Span span) const {
  const auto next = offsets_.lower_bound(span.begin);
  return next != offsets_.end() && *next < span.end ? std::optional(*next) : std::nullopt;
}

}  // namespace metamorphic
