// What each statement may do. A resource can have several names, so effects speak of families of variables.

#include <numeric>

#include "languages/common/block_finder.hpp"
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

class OwnBlocks final : public BlockFinder {
 public:
  explicit OwnBlocks(Unit& unit)
      : BlockFinder(unit), unit_(unit), names_(unit.names), world_(unit.names.external("the world outside")) {
    unit_.holdings.resize(names_.bindings().size());
    heads_.resize(names_.bindings().size());
    std::iota(heads_.begin(), heads_.end(), 0);
    for (const Node node : unit_.tree.root().descendants()) join_families(node);
  }

 private:
  BindingId family_of(BindingId id) {
    while (heads_[id] != id) id = heads_[id] = heads_[heads_[id]];
    return id;
  }

  /// Makes one family of the variables named in a span, numbers apart.
  void unite(Span span, bool is_shared) {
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
    if (node.is("declarator"_k)) unite(node.span(), false);
    if (node.is("borrow_statement"_k)) unite({node.span().begin, node.child("body"_f).span().begin}, false);
    // Other code may keep what it is given, and tie the things together.
    if (node.is("call"_k, "subscribe_statement"_k) || (node.is("condition"_k) && !only_compares(node)))
      unite(node.span(), true);
    if (!node.is("function"_k)) return;
    // A caller may pass one resource twice, or one that depends on another.
    unite({node.span().begin, node.child("body"_f).span().begin}, true);
  }

  /// A loop may never end.
  Effect own_effect(Node node) override {
    const bool runs_code = node.is("call_statement"_k, "subscribe_statement"_k, "while_statement"_k) ||
                           (node.is("condition"_k) && !only_compares(node));
    return runs_code ? Effect::calls : Effect::none;
  }

  void visit(Node node) override {
    const Node body = node.child("body"_f);
    switch (node.kind()) {
      case "block"_k:
        return walk_block(node);
      case "condition"_k:
        // Code in it may assign even a number.
        return touch(node.span(), only_compares(node) ? Change::nothing : Change::anything);
      case "if_statement"_k:
        walk(node.first_child());
        return walk_branches(body, node.child("otherwise"_f));
      case "while_statement"_k:
        return walk_loop(node, body, LoopEnd::assumed);
      case "borrow_statement"_k:
        // A loan ends with its body, and only what the body does with the view changes the resource.
        touch({node.span().begin, body.span().begin}, Change::nothing);
        return walk(body);
      default:
        touch(node.span(), node.is("use_statement"_k) ? Change::nothing : Change::resources);
        // Distinct resources are independent of each other, but not of what a call does.
        if (holds_kind(node, "release_statement"_k, "overspan_statement"_k, "acquire_value"_k,
                       "buffer_value"_k))
          read(world_);
        if (node.is("return_statement"_k)) leave();
    }
  }

  enum class Change : std::uint8_t { nothing, resources, anything };

  void touch(Span span, Change change) {
    for (const Use& use : names_.uses_in(span)) {
      if (names_.binding(use.binding).space != NameSpace::ordinary) continue;
      const bool is_kept = unit_.holdings[use.binding] == Holding::number && !use.declares;
      const bool changes = change == Change::anything || (change == Change::resources && !is_kept);
      (changes ? effects().writes : effects().reads).push_back(family_of(use.binding));
    }
  }

  Unit& unit_;
  NameTable& names_;
  BindingId world_;
  /// By binding, one that is nearer to the head of its family. The head tells whether the family is shared.
  std::vector<BindingId> heads_;
};

}  // namespace

void find_blocks(Unit& unit) {
  OwnBlocks finder(unit);
  for (const Node function : unit.tree.root().children_of_kind("function"_k))
    finder.find_in(function.child("body"_f));
}

}  // namespace metamorphic::own
