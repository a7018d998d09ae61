#pragma once

// Questions about the nodes of Java's grammar, and where that misreads the language.

#include "core/model/names.hpp"
#include "kinds/java.hpp"
#include "languages/common/nodes.hpp"

namespace metamorphic::java {

bool has_modifier(Node declaration, NodeKind modifier);
bool is_annotated(Node declaration);
/// The node that has the type and the modifiers of a variable.
Node whole_declaration(Node declarator);
/// Whether a variable is final and has an initialiser, so that it may be a constant.
bool is_final_with_value(Node declarator);

bool declares_type(Node node);
bool is_class_body(Node node);
/// Whether the compiler names the class of this body by its rank, as in `Outer$1`.
bool is_numbered(Node body);
/// Initialisers count, and so does a lambda that lies in no function.
bool is_function(Node node, bool in_function);
/// The method or the lambda that a `return` leaves.
Node returner_around(Node node);
/// The field, method, initialiser or constant of the innermost class that holds a node.
Node member_around(Node node);
bool holds_statements(Node node);
/// The grammar has one kind of node for both kinds of `switch`.
bool stands_as_statement(Node node);

/// The coarse type of a literal, or `unknown`.
ValueType type_of_literal(Node node);

/// Whether the grammar took `(a) - b` for a cast.
bool is_false_cast(Node node);
/// The grammar also takes `-i++` for `(-i)++` and `yield (a);` for a call. It gives the `++` of a statement
/// to a `switch` before it.
bool is_misread(Node node);

}  // namespace metamorphic::java
