#pragma once

// The walk that fills the name table. It knows no kind of node, and nothing of types or effects.

#include <string_view>
#include <vector>

#include "languages/common/temporarily.hpp"
#include "languages/common/unit_base.hpp"

namespace metamorphic {

/// A front end derives from it, and says in `visit` which nodes open scopes, declare names and use them.
class NameFinder {
 public:
  explicit NameFinder(UnitBase& unit) : base_(unit) {}
  NameFinder(const NameFinder&) = delete;
  NameFinder& operator=(const NameFinder&) = delete;
  virtual ~NameFinder() = default;

  /// Visits the root, resolves the mentions, calls `finish`, and seals the table.
  void run();

 protected:
  /// It may be given no node.
  virtual void visit(Node node) = 0;
  /// The name that a word stands for. It need only last until the next call.
  virtual std::string_view spelling_of(Node word) { return word.text(); }
  /// Called for each mention once all names are declared, with `scope()` as it was at the mention.
  virtual void resolve(Node word, NameSpace space) { refer(word, space); }
  virtual void finish() {}

  void visit_children(Node node, Node except = {});
  /// Visits the children in a new scope that has the span of the node.
  void visit_in_scope(Node node, ScopeKind kind = ScopeKind::block);

  [[nodiscard]] ScopeId scope() const { return scope_; }
  /// Opens a scope inside the current one, for as long as the result lives.
  Temporarily<ScopeId> enter(ScopeKind kind, Span span);
  /// Goes to a scope that exists, for as long as the result lives.
  Temporarily<ScopeId> return_to(ScopeId scope) { return {scope_, scope}; }
  /// Makes the rest of the current scope a new one, where a later declaration hides an earlier one.
  void split_scope(Offset from);

  /// Adds a binding, or finds its namesake in that scope, and adds the declaring use. `binding` needs no
  /// name, and no scope unless it belongs to another than the current one.
  BindingId declare(Node word, Binding binding = {});
  /// Adds a use of what the word means by the declarations so far.
  BindingId refer(Node word, NameSpace space = NameSpace::ordinary);
  /// Leaves a word to `resolve`, in a language whose names may be used above their declarations.
  void mention(Node word, NameSpace space = NameSpace::ordinary) {
    mentions_.push_back({word, scope_, space});
  }
  /// Marks a variable as shared if the current scope lies in a function inside the variable's own.
  void share_if_captured(BindingId id);

 private:
  struct Deferred {
    Node word;
    ScopeId scope;
    NameSpace space;
  };

  UnitBase& base_;
  ScopeId scope_ = NameTable::file;
  std::vector<Deferred> mentions_;
};

}  // namespace metamorphic
