// What each statement may do. A resource can have several names, so effects speak of families of variables.

#include <numeric>
#include <optional>
#include <utility>

#include "kinds/own.hpp"
#include "languages/own/unit.hpp"

namespace metamorphic::own {
namespace {

/// A condition that only compares words and numbers runs no code.
bool only_compares(Node condition) {
  Node previous;
  for (const Node token : condition.all_children()) {
    const bool is_quiet = token.is("condition"_k)
                              ? previous.is("("_k, "<"_k) && only_compares(token)
                              : token.is("identifier"_k, "integer"_k, "<"_k, "("_k, ")"_k);
    if (!is_quiet) return false;
    previous = token;
  }
  return true;
}

class BlockFinder {
 public:
  explicit BlockFinder(Unit& unit)
      : unit_(unit), names_(unit.names), world_(unit.names.external("the world outside")) {
    unit_.holdings.resize(names_.bindings().size());
    heads_.resize(names_.bindings().size());
    std::iota(heads_.begin(), heads_.end(), 0);
  }

  std::vector<Block> run() {
    for (const Node node : unit_.tree.root().descendants()) join_families(node);
    for (const Node node : unit_.tree.root().children()) {
      if (node.is("function"_k)) add_block(node.child("body"_f));
    }
    return std::move(blocks_);
  }

 private:
  BindingId family_of(BindingId id) {
    while (heads_[id] != id) id = heads_[id] = heads_[heads_[id]];
    return id;
  }

  /// Makes one family of the variables named in a span, numbers apart.
  void join(Span span, bool is_shared) {
    std::optional<BindingId> head;
    for (const Use& use : names_.uses_in(span)) {
      if (unit_.holdings[use.binding] == Holding::number ||
          names_.binding(use.binding).space != NameSpace::ordinary)
        continue;
      const BindingId family = family_of(use.binding);
      head = head.value_or(family);
      heads_[family] = *head;
      names_.binding(*head).shared |= is_shared || names_.binding(family).shared;
    }
  }

  void join_families(Node node) {
    if (node.is("declarator"_k)) join(node.span(), false);
    if (node.is("borrow_statement"_k)) join({node.span().begin, node.child("body"_f).span().begin}, false);
    // Other code may keep what it is given, and tie the things together.
    if (node.is("call"_k, "subscribe_statement"_k) || (node.is("condition"_k) && !only_compares(node)))
      join(node.span(), true);
    if (!node.is("function"_k)) return;
    // A caller may pass one resource twice, or one that depends on another.
    join({node.span().begin, node.child("body"_f).span().begin}, true);
  }

  void touch(Span span, bool changes, Effects& effects) {
    for (const Use& use : names_.uses_in(span)) {
      if (names_.binding(use.binding).space != NameSpace::ordinary) continue;
      const bool is_number = unit_.holdings[use.binding] == Holding::number;
      (changes && (use.declares || !is_number) ? effects.writes : effects.reads)
          .push_back(family_of(use.binding));
    }
  }

  void add_condition(Node condition, Effects& effects) {
    touch(condition.span(), false, effects);
    if (only_compares(condition)) return;
    effects.opaque = true;
    // It may assign even a number.
    effects.writes = effects.reads;
  }

  Statement summary_of(Node node) {
    Statement statement{.node = node, .span = node.code_span()};
    Effects& effects = statement.effects;
    const Node body = node.child("body"_f);
    const Node value = node.first_child().child("value"_f);
    if (node.is("if_statement"_k, "while_statement"_k)) {
      add_condition(node.first_child(), effects);
    } else {
      // A loan ends with its body, and only what the body does with the view changes the resource.
      const bool only_reads = node.is("use_statement"_k, "borrow_statement"_k);
      touch({node.span().begin, body ? body.span().begin : node.span().end}, !only_reads, effects);
    }
    if (node.is("let_statement"_k))
      statement.declares = {unit_.binding_of(node.first_child().child("name"_f))};
    // Distinct resources are independent of each other, but not of what a call does.
    if (node.is("release_statement"_k, "overspan_statement"_k) ||
        value.is("acquire_value"_k, "buffer_value"_k))
      effects.reads.push_back(world_);
    // A loop may never end.
    effects.opaque |= node.is("call_statement"_k, "subscribe_statement"_k, "while_statement"_k);
    effects.leaves = node.is("return_statement"_k);
    for (const Node child : node.children()) {
      if (child.is("block"_k)) effects.add(add_block(child));
    }
    effects.compact();
    return statement;
  }

  Effects add_block(Node node) {
    Block block;
    Effects effects;
    for (const Node child : node.children())
      effects.add(block.statements.emplace_back(summary_of(child)).effects);
    blocks_.push_back(std::move(block));
    return effects;
  }

  Unit& unit_;
  NameTable& names_;
  BindingId world_;
  /// By binding, one that is nearer to the head of its family. The head tells whether the family is shared.
  std::vector<BindingId> heads_;
  std::vector<Block> blocks_;
};

}  // namespace

std::vector<Block> find_blocks(Unit& unit) {
  return BlockFinder(unit).run();
}

}  // namespace metamorphic::own
