#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "core/syntax/lines.hpp"
#include "core/syntax/span.hpp"
#include "core/syntax/symbol.hpp"

namespace metamorphic {

class Node;

/// The bytes of a file and their syntax. Nodes only point into the bytes, so nothing is lost.
class Tree {
 public:
  /// A node. Records lie in pre-order, so that a subtree is a range of them.
  struct Record {
    Symbol kind = Symbol::none;
    Symbol field = Symbol::none;
    Span span;
    std::uint32_t parent = 0;
    std::uint32_t subtree_end = 0;
    bool named = false;
    bool extra = false;
    bool has_error = false;
  };

  Tree(std::string text, std::vector<Record> records, std::vector<Span> comments);
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;
  ~Tree() = default;

  [[nodiscard]] Node root() const;
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const Lines& lines() const { return lines_; }
  [[nodiscard]] const std::vector<Record>& records() const { return records_; }
  /// In the order of the text.
  [[nodiscard]] const std::vector<Span>& comments() const { return comments_; }

 private:
  std::string text_;
  Lines lines_;
  std::vector<Record> records_;
  std::vector<Span> comments_;
};

class NodeRange;

/// A handle to a node, or to none. Asking no node for its kind, text or children gives empty answers.
class Node {
 public:
  Node() = default;
  Node(const Tree* tree, std::uint32_t index) : tree_(tree), index_(index) {}

  explicit operator bool() const { return tree_ != nullptr; }
  friend bool operator==(Node, Node) = default;

  [[nodiscard]] std::uint32_t index() const { return index_; }
  [[nodiscard]] NodeKind kind() const { return {record().kind}; }
  /// The field of its parent that this node fills.
  [[nodiscard]] NodeField field() const { return {record().field}; }
  [[nodiscard]] Span span() const { return record().span; }
  [[nodiscard]] std::string_view text() const {
    return *this ? span().of(tree_->text()) : std::string_view();
  }
  /// Whether this node, or one below it, did not parse.
  [[nodiscard]] bool has_error() const { return record().has_error; }
  /// False for a keyword or punctuation.
  [[nodiscard]] bool is_named() const { return record().named; }
  [[nodiscard]] std::uint32_t subtree_size() const { return record().subtree_end - index_; }

  template <typename... Symbols>
  [[nodiscard]] bool is(Symbols... kinds) const {
    return ((kind() == kinds) || ...);
  }

  [[nodiscard]] Node parent() const { return index_ == 0 ? Node() : Node(tree_, record().parent); }
  /// The first child in a field.
  [[nodiscard]] Node child(Symbol field) const;
  void child(NodeKind) const = delete;
  /// The first child of a kind, which may be a keyword or punctuation.
  [[nodiscard]] Node child_of_kind(Symbol kind) const;
  void child_of_kind(NodeField) const = delete;
  /// The child, named or not, that follows the first one of a kind.
  [[nodiscard]] Node child_after(NodeKind token) const;
  /// These three skip punctuation, keywords and comments.
  [[nodiscard]] Node first_child() const;
  [[nodiscard]] Node last_child() const;
  [[nodiscard]] Node next_sibling() const;
  /// Named children: no punctuation, keywords or comments.
  [[nodiscard]] NodeRange children() const;
  /// Those of them that fill a field, or that are of a kind.
  [[nodiscard]] NodeRange children(NodeField field) const;
  [[nodiscard]] NodeRange children_of_kind(NodeKind kind) const;
  /// Children with punctuation and keywords, but no comments.
  [[nodiscard]] NodeRange all_children() const;
  /// This node and the named nodes below it, in pre-order.
  [[nodiscard]] NodeRange descendants() const;
  /// The span without the comments that a grammar may attach to a node's end.
  [[nodiscard]] Span code_span() const;

 private:
  [[nodiscard]] const Tree::Record& record() const {
    static constexpr Tree::Record absent;
    return tree_ != nullptr ? tree_->records()[index_] : absent;
  }

  const Tree* tree_ = nullptr;
  std::uint32_t index_ = 0;
};

/// Nodes to loop over, or to give to an algorithm of `std::ranges`. It is its own iterator.
class NodeRange {
 public:
  enum class Walk : std::uint8_t { named_children, all_children, descendants, in_field, of_kind };
  struct End {};
  using value_type = Node;
  using difference_type = std::ptrdiff_t;

  NodeRange() = default;
  NodeRange(const Tree* tree, std::uint32_t first, std::uint32_t end, Walk walk, Symbol wanted = Symbol::none)
      : tree_(tree), index_(first), end_(end), wanted_(wanted), walk_(walk) {
    skip_unwanted();
  }

  [[nodiscard]] NodeRange begin() const { return *this; }
  [[nodiscard]] static End end() { return {}; }
  Node operator*() const { return {tree_, index_}; }
  bool operator==(End /*end*/) const { return empty(); }
  bool operator==(const NodeRange& other) const { return index_ == other.index_; }
  NodeRange& operator++() {
    advance();
    skip_unwanted();
    return *this;
  }
  NodeRange operator++(int) {
    const NodeRange before = *this;
    ++*this;
    return before;
  }

  [[nodiscard]] bool empty() const { return index_ >= end_; }
  /// None if it is empty.
  [[nodiscard]] Node front() const { return empty() ? Node() : **this; }
  [[nodiscard]] std::size_t count() const;
  [[nodiscard]] std::vector<Node> to_vector() const;

 private:
  void advance() { index_ = walk_ == Walk::descendants ? index_ + 1 : tree_->records()[index_].subtree_end; }
  void skip_unwanted() {
    for (; index_ < end_; advance()) {
      const Tree::Record& record = tree_->records()[index_];
      if (record.extra || (!record.named && walk_ != Walk::all_children)) continue;
      if (walk_ < Walk::in_field || (walk_ == Walk::in_field ? record.field : record.kind) == wanted_) return;
    }
  }

  const Tree* tree_ = nullptr;
  std::uint32_t index_ = 0;
  std::uint32_t end_ = 0;
  Symbol wanted_;
  Walk walk_ = Walk::named_children;
};

static_assert(std::forward_iterator<NodeRange> && std::sentinel_for<NodeRange::End, NodeRange>);

/// Where the first part of a node that did not parse begins.
Offset first_error_in(Node node);

inline Node Tree::root() const {
  return {this, 0};
}

inline NodeRange Node::children() const {
  return {tree_, index_ + 1, record().subtree_end, NodeRange::Walk::named_children};
}

inline NodeRange Node::children(NodeField field) const {
  return {tree_, index_ + 1, record().subtree_end, NodeRange::Walk::in_field, field};
}

inline NodeRange Node::children_of_kind(NodeKind kind) const {
  return {tree_, index_ + 1, record().subtree_end, NodeRange::Walk::of_kind, kind};
}

inline NodeRange Node::all_children() const {
  return {tree_, index_ + 1, record().subtree_end, NodeRange::Walk::all_children};
}

inline NodeRange Node::descendants() const {
  return {tree_, index_, record().subtree_end, NodeRange::Walk::descendants};
}

}  // namespace metamorphic

template <>
inline constexpr bool std::ranges::enable_borrowed_range<metamorphic::NodeRange> = true;
