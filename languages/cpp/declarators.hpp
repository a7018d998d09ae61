#pragma once

#include <vector>

#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {

/// The parts of a declarator such as `*names[3] = {}`.
struct Declarator {
  /// What is left inside the stars and suffixes: a name, a qualified name, a structured binding, or nothing.
  Node core;
  /// The parameters, or arguments, in parentheses right after the name.
  Node parameters;
  Node value;
  /// Where it ends, without its initialiser.
  Offset end = 0;
  int pointers = 0;
  int arrays = 0;
  /// It has a reference, parentheses, a pack, an attribute or a function in it.
  bool is_complex = false;
  bool has_parentheses = false;
};

Declarator read_declarator(Node node);

/// The text of a declaration before its first declarator.
Span specifiers_of(Node declaration);

/// `integer` or `floating` if the words spell a built-in number type that is not volatile, else `unknown`.
ValueType number_type(const Unit& unit, Span specifiers);

/// Whether a word may be the first of a type.
bool starts_type(const Unit& unit, std::string_view word);

/// Whether what parses as the declarator of a function may be a variable with arguments, as in `T x(y);`.
bool may_be_variable(const Unit& unit, Node declarator);

/// Whether what parses as a declaration may be an expression, as `a * b;` and `a < b > c;` may.
bool may_be_expression(const Unit& unit, Node declaration, ScopeId scope);

/// Whether what parses as an expression starts with a type, as the declarations `T (x);` and
/// `if (T (x) = y)` do. For a statement, or a part of a statement's head.
bool may_be_declaration(const Unit& unit, Node expression, ScopeId scope);

/// Whether a declarator in a block may declare a function, as `T x(U())` does, or `T x` if `T` is such a
/// type.
bool may_be_function(const Unit& unit, const Declarator& declarator, ScopeId scope);

}  // namespace metamorphic::cpp
