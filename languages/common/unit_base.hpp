#pragma once

// What every front end knows of a file while it reads it. It knows no kind of node.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "core/model/model.hpp"

namespace metamorphic {

using Words = std::unordered_set<std::string_view>;

/// Why code is not understood, if it is not. As in `Function`.
struct Problem {
  std::string_view code;
  Offset at = 0;

  explicit operator bool() const { return !code.empty(); }
};

/// None if the node has parsed.
Problem syntax_problem_in(Node node);

/// Where a local may not have the name of another one, even if that is not used there.
enum class Hiding : std::uint8_t {
  /// Only labels may not.
  allowed,
  /// Where the other is in scope, unless a class lies between.
  not_where_visible,
  /// Anywhere inside the scope of the other, whatever their name spaces.
  nowhere,
};

/// The `Unit` of a front end derives from this, and adds what its passes tell each other.
struct UnitBase {
  UnitBase(std::shared_ptr<const Tree> syntax, bool is_closed_world, Hiding rule = Hiding::allowed);

  /// The first use that begins in a node, spelled or not. Null if there is none. Only once names are sealed.
  [[nodiscard]] const Use* use_in(Node node) const;
  /// The binding whose name is spelled where a node begins. Only once names are sealed.
  [[nodiscard]] std::optional<BindingId> binding_at(Node word) const {
    return word ? names.spelled_at(word.span().begin) : std::nullopt;
  }
  /// What a name means at a place. One that the file does not declare gets an external binding.
  BindingId look_up(std::string_view name, Offset at, ScopeId scope, NameSpace space = NameSpace::ordinary);

  /// The scope itself, or the innermost of that kind around it, or else the file's.
  [[nodiscard]] ScopeId scope_around(ScopeKind kind, ScopeId scope) const;
  [[nodiscard]] ScopeId type_around(ScopeId scope) const { return scope_around(ScopeKind::type, scope); }
  /// Whether a function or a type, as `kind` says, lies between a use in `scope` and its binding.
  [[nodiscard]] bool crosses(ScopeKind kind, ScopeId scope, BindingId id) const {
    return scope_around(kind, scope) > names.binding(id).scope;
  }

  /// The name that first declares a binding. None if no name does.
  [[nodiscard]] Node first_declaration(BindingId id) const;
  /// The same, but none if another name declares it too.
  [[nodiscard]] Node only_declaration(BindingId id) const;
  void note_declaration(BindingId id, Node name);
  /// Gives up on a binding whose name may mean something else at some use: it is pinned and shared.
  void doubt(BindingId id, const Guard& reason = guards::ambiguous_binding);

  /// In any order.
  void add_function(std::string name, Span span, Problem problem = {});
  /// The last step, which leaves the unit empty.
  Model into_model(std::shared_ptr<const Speller> speller, std::shared_ptr<const Outline> outline);

  std::shared_ptr<const Tree> parsed;
  const Tree& tree;
  /// No other file uses its names.
  bool closed_world;
  Hiding hiding;

  NameTable names;
  std::vector<Function> functions;
  std::vector<Block> blocks;
  std::unordered_set<BindingId> doubted;

 private:
  struct Declaration {
    Node name;
    bool is_repeated = false;
  };

  /// By binding.
  std::vector<Declaration> declarations_;
};

}  // namespace metamorphic
