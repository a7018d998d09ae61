#pragma once

#include <optional>

#include "languages/c/unit.hpp"

namespace metamorphic::c {

struct Declarator {
  /// No node, if the declarator is abstract.
  Node name;
  /// Where the name's scope begins: after the declarator and before its initializer.
  Offset end = 0;
  /// Pointer, array or function, if the declarator makes the name one.
  std::optional<ValueType> derived;
  /// Those of the declared function itself.
  Node parameters;
  /// Whether an array size or a parameter list follows, as for a function that returns a pointer to a
  /// function.
  bool has_outer_suffix = false;
};

Declarator read_declarator(Node node);

/// What the part of a declaration before its declarators says.
struct Specifiers {
  ValueType type = ValueType::unknown;
  bool is_static = false;
  bool is_extern = false;
  /// Volatile, atomic, an alias, a vector, or cleaned up by a function: using it does more than it seems to.
  bool is_active = false;
  /// A macro gives the storage class, and its definitions do not all say `static`.
  bool is_uncertain = false;
  bool never_returns = false;
};

Specifiers read_specifiers(Unit& unit, Node declaration, ScopeId scope);

ValueType type_of(const Specifiers& specifiers, const Declarator& declarator);

}  // namespace metamorphic::c
