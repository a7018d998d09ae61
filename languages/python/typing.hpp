#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/model/construct.hpp"
#include "languages/common/node_cache.hpp"
#include "languages/python/unit.hpp"

namespace metamorphic::python {

/// What an expression may yield. All but `anything` are built-in and immutable, so they run no code of the
/// user's.
enum class Value : std::uint8_t { nothing, integer, floating, text, inert, anything };

/// Which names of a module are bound in one place only, and so always mean the same.
class Stores {
 public:
  explicit Stores(const Unit& unit);

  /// The one identifier that binds the name. None if anything else may bind or unbind it.
  [[nodiscard]] Node only_binder(BindingId id) const { return binders_[id]; }
  /// Whether the name is a builtin, or a global that has got its one value before this offset.
  [[nodiscard]] bool is_settled(BindingId id, Offset offset) const;
  /// What a name or an attribute stands for, such as `os.chmod` or `builtins.open`. Empty unless it is a
  /// builtin or comes from an absolute import, and the file never replaces it.
  [[nodiscard]] std::string origin_of(Node expression) const;
  /// Whether the file may store an attribute of this name, perhaps in a module.
  [[nodiscard]] bool is_replaced(std::string_view name) const { return stored_attributes_.contains(name); }
  /// Whether a statement is one of several `def`s of a name in a file with `@overload`. Type checkers want
  /// them side by side.
  [[nodiscard]] bool is_overloaded(Node statement) const;

 private:
  [[nodiscard]] bool is_builtin(BindingId id) const;

  const Unit& unit_;
  std::vector<Node> binders_;
  /// What each name imports, if it is bound to nothing else.
  std::vector<std::string> imports_;
  Words stored_attributes_;
};

/// What the identifier in an import statement binds, such as `os.path`. Empty for a relative import.
std::string imported_by(Node binder);

/// What the variables of a module hold, from all that is ever assigned to them, and what follows for its
/// expressions. Any object may overload any operator, so little is known unless the operands are built in.
class Typing {
 public:
  /// Also gives the bindings their types.
  explicit Typing(Unit& unit);

  /// Not `anything` only if the expression's own operators are built in and cannot fail, or it is a call.
  [[nodiscard]] Value of(Node expression) const;
  [[nodiscard]] Value of(BindingId id) const { return variables_[id]; }
  /// The built-in type of the result, if there is one.
  ValueType type_of(Node expression);
  /// Whether a comparison of two operands runs no code of the user's, and cannot fail.
  bool is_builtin_comparison(Node comparison);
  /// What a node does besides evaluating its parts, and storing into a variable that it names. For a name,
  /// `safe_reads` must be known up to there.
  Effect own_effect(Node node);
  Effect effect_of_testing(Node condition);
  [[nodiscard]] const Stores& stores() const { return stores_; }
  [[nodiscard]] bool is_range_of_integers(Node expression) const;
  /// Whether, outside loops, a store at this offset may drop an object that has a finalizer.
  [[nodiscard]] bool may_hold_object_at(BindingId id, Offset offset) const {
    return first_object_[id] <= offset;
  }

 private:
  [[nodiscard]] Value stored_by(const Mention& mention) const;
  [[nodiscard]] Value of_call(Node callee) const;
  [[nodiscard]] Value of_arithmetic(Node operation) const;
  [[nodiscard]] Value of_comparison(Node comparison) const;
  bool widen_once();
  ValueType find_type(Node expression);
  [[nodiscard]] Effect effect_of_reading(Node name) const;
  [[nodiscard]] Effect effect_of_selecting(Node attribute) const;

  const Unit& unit_;
  Stores stores_;
  std::vector<Value> variables_;
  /// The offset just after the first store of an object, or 0 if another scope stores one.
  std::vector<Offset> first_object_;
  NodeCache<ValueType> types_{ValueType::unknown};
};

/// A function that returns drops its variables in the order in which it first names them.
class DropOrder {
 public:
  DropOrder(const Unit& unit, const Typing& typing);

  /// Whether the object of a local would keep its turn in a new local, set just before the name's statement.
  [[nodiscard]] bool allows_copy_of(Node name) const;
  [[nodiscard]] bool names_first(const Use& use) const { return first_named_[use.binding] == use.span.begin; }
  /// Whether code is the first to name a local whose turn may show.
  [[nodiscard]] bool takes_turn(ScopeId scope, Span code) const { return count_in(scope, code) > 0; }
  /// If it is, the local whose turn comes next.
  [[nodiscard]] std::optional<BindingId> next_after(ScopeId scope, Span code) const;

 private:
  using Turn = std::pair<Offset, BindingId>;

  [[nodiscard]] long count_in(ScopeId scope, Span code) const;

  const Unit& unit_;
  const Stores& stores_;
  std::vector<Offset> first_named_;
  /// By scope and in order, where each local that may hold an object is first named.
  std::vector<std::vector<Turn>> turns_;
};

inline bool is_integral(ValueType type) {
  return type == ValueType::integer || type == ValueType::boolean;
}

inline bool is_numeric(ValueType type) {
  return is_integral(type) || type == ValueType::floating;
}

}  // namespace metamorphic::python
