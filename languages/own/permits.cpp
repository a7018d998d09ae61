// Which variables are valid at a statement on every path, with both ways of each branch taken as possible.

#include <set>
#include <utility>

#include "languages/own/unit.hpp"

namespace metamorphic::own {
namespace {

class PermitFinder {
 public:
  explicit PermitFinder(const Unit& unit) : unit_(unit) {}

  std::multimap<std::uint32_t, Permit> run() {
    for (const Node node : unit_.tree.root().descendants()) {
      const Node source = node.is("borrow_statement"_k) ? node.first_child() : node.child("value"_f);
      if (source.is("variable"_k))
        sources_[unit_.binding_of(node.child("name"_f))] = unit_.binding_of(source);
    }
    for (const Node node : unit_.tree.root().children_of_kind("function"_k)) {
      Spent spent;
      walk(node.child("body"_f), spent);
    }
    return std::move(permits_);
  }

 private:
  /// The variables that are not valid on some path.
  using Spent = std::set<BindingId>;

  struct Loan {
    BindingId owner;
    BindingId view;
    bool is_exclusive;
  };

  [[nodiscard]] Access access_to(BindingId id, const Spent& spent) const {
    if (spent.contains(id) || unit_.names.binding(id).pin != nullptr) return Access::none;
    if (unit_.holdings[id] == Holding::view) {
      const auto loan = std::ranges::find(loans_, id, &Loan::view);
      if (loan == loans_.end()) return Access::read;
      const auto conflicts = [&](const Loan& other) {
        return other.owner == loan->owner && other.view != id && (other.is_exclusive || loan->is_exclusive);
      };
      return spent.contains(loan->owner) || std::ranges::any_of(loans_, conflicts) ? Access::none
                                                                                   : Access::read;
    }
    Access access = unit_.holdings[id] == Holding::owner ? Access::lend_exclusively : Access::none;
    for (const Loan& loan : loans_) {
      if (loan.owner == id) access = std::min(access, loan.is_exclusive ? Access::none : Access::lend);
    }
    return access;
  }

  void grant(Node statement, Span mentions, const Spent& spent) {
    const NameTable& names = unit_.names;
    const Offset here = statement.span().begin;
    std::set<BindingId> seen;
    for (const Use& use : names.uses_in(mentions)) {
      const Binding& binding = names.binding(use.binding);
      const bool is_visible = binding.visible_from <= here && names.scope(binding.scope).span.contains(here);
      if (binding.holds_value() && is_visible && unit_.holdings[use.binding] != Holding::number &&
          seen.insert(use.binding).second)
        permits_.emplace(statement.index(), Permit{use.binding, access_to(use.binding, spent)});
    }
  }

  void spend_in(Node code, Spent& spent) const {
    for (const Node node : code.descendants()) {
      if (!node.is("variable"_k) || !unit_.gives_up(node)) continue;
      // To give up a view or a copy is a defect, which may hit the resource behind it.
      BindingId id = unit_.binding_of(node);
      for (spent.insert(id); sources_.contains(id); spent.insert(id)) id = sources_.at(id);
    }
  }

  /// Returns false if the block surely returns. What follows a `return` gets no permits.
  bool walk(Node block, Spent& spent) {
    Node previous;
    for (const Node statement : block.children()) {
      grant(statement, {(previous ? previous : statement).span().begin, statement.span().end}, spent);
      if (statement.is("return_statement"_k)) return false;
      step_over(statement, spent);
      previous = statement;
    }
    return true;
  }

  void step_over(Node statement, Spent& spent) {
    switch (statement.kind()) {
      case "if_statement"_k: {
        Spent otherwise = spent;
        const bool goes_on = walk(statement.child("body"_f), spent);
        if (!goes_on) spent = otherwise;
        const Node arm = statement.child("otherwise"_f);
        if (arm && walk(arm, otherwise)) spent.merge(otherwise);
        return;
      }
      case "while_statement"_k: {
        // Any round may have come before.
        spend_in(statement, spent);
        Spent inside = spent;
        walk(statement.child("body"_f), inside);
        return;
      }
      case "borrow_statement"_k:
        return step_over_borrow(statement, spent);
      case "let_statement"_k: {
        const Node value = statement.first_child().child("value"_f);
        const BindingId id = unit_.binding_of(statement.first_child().child("name"_f));
        const bool is_valid = !value.is("move_value"_k) || access_to(unit_.binding_of(value.first_child()),
                                                                     spent) == Access::lend_exclusively;
        spend_in(statement, spent);
        spent.erase(id);
        if (!is_valid) spent.insert(id);
        return;
      }
      default:
        return spend_in(statement, spent);
    }
  }

  void step_over_borrow(Node statement, Spent& spent) {
    const Loan loan{unit_.binding_of(statement.first_child()), unit_.binding_of(statement.child("name"_f)),
                    statement.child("kind"_f).is("borrow_mut"_k)};
    spent.erase(loan.view);
    if (access_to(loan.owner, spent) < Access::lend) spent.insert(loan.view);
    loans_.push_back(loan);
    walk(statement.child("body"_f), spent);
    loans_.pop_back();
  }

  const Unit& unit_;
  /// What each view or copy was made from.
  std::map<BindingId, BindingId> sources_;
  std::vector<Loan> loans_;
  std::multimap<std::uint32_t, Permit> permits_;
};

}  // namespace

std::multimap<std::uint32_t, Permit> find_permits(const Unit& unit) {
  return PermitFinder(unit).run();
}

}  // namespace metamorphic::own
