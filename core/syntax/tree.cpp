#include "core/syntax/tree.hpp"

#include <utility>

namespace metamorphic {

Tree::Tree(std::string text, std::vector<Record> records, std::vector<Span> comments)
    : text_(std::move(text)), lines_(text_), records_(std::move(records)), comments_(std::move(comments)) {}

Node Node::child(Symbol field) const {
  for (const Node node : all_children()) {
    if (node.field() == field) return node;
  }
  return {};
}

Node Node::child_of_kind(Symbol kind) const {
  for (const Node node : all_children()) {
    if (node.is(kind)) return node;
  }
  return {};
}

Node Node::child_after(NodeKind token) const {
  for (NodeRange rest = all_children(); !rest.empty(); ++rest) {
    if (rest.front().is(token)) return (++rest).front();
  }
  return {};
}

Node Node::first_child() const {
  return children().front();
}

Node Node::last_child() const {
  Node last;
  for (const Node node : children()) last = node;
  return last;
}

Node Node::next_sibling() const {
  return NodeRange(tree_, record().subtree_end, parent().record().subtree_end,
                   NodeRange::Walk::named_children)
      .front();
}

Span Node::code_span() const {
  for (std::uint32_t index = record().subtree_end; index > index_ + 1; --index) {
    const Tree::Record& last = tree_->records()[index - 1];
    if (!last.extra && last.subtree_end == index && last.span.size() > 0) {
      return {span().begin, last.span.end};
    }
  }
  return span();
}

Offset first_error_in(Node node) {
  for (const Node child : node.all_children()) {
    if (child.has_error()) return first_error_in(child);
  }
  return node.span().begin;
}

std::size_t NodeRange::count() const {
  return static_cast<std::size_t>(std::ranges::distance(*this));
}

std::vector<Node> NodeRange::to_vector() const {
  std::vector<Node> nodes;
  for (const Node node : *this) nodes.push_back(node);
  return nodes;
}

}  // namespace metamorphic
