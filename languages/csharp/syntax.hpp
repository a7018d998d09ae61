#pragma once

// Questions about the nodes of the grammar of C#, and where that misreads the language.

#include <optional>
#include <string_view>
#include <vector>

#include "core/syntax/tree.hpp"

namespace metamorphic::csharp {

/// The named children, with `this` and `base`, which the grammar takes for punctuation.
std::vector<Node> operands_of(Node node);
/// None if it has none.
Node last_operand(Node node);
/// The token of a unary, binary or assigning operator.
Node sign_of(Node operation);

/// An identifier without its `@`, or the identifier of `Name<T>`.
std::string_view name_of(Node name);
/// The last name of `a.b.c`, `a?.c` or `c`.
std::string_view last_name_of(Node name);
bool is_capitalised(std::string_view name);
bool has_modifier(Node declaration, std::string_view modifier);

bool is_literal(Node node);
/// The node that has the type of a variable, a parameter or a property.
Node declared_type(Node declaration);
/// The statement or the field that a declarator is part of. Any other declaration is its own.
Node whole_declaration(Node declaration);
/// Whether a local or a parameter is another name for some variable.
bool is_alias(Node declaration);

bool declares_type(Node node);
/// A lambda or an anonymous method.
bool is_closure(Node node);
/// Anything else that has code of its own.
bool is_function(Node node);
/// Whether reports count it as a function. A closure counts only where no other code holds it.
bool is_listed(Node node, bool in_function);
/// The innermost function or closure that a node lies in. None at the top level.
Node function_around(Node node);
/// The innermost member of a type, of a namespace or of the file that holds a node.
Node member_around(Node node);
/// Whether a child of a `switch_section` comes after its label.
bool follows_label(Node part);
/// From the first top-level statement to the last.
std::optional<Span> top_level_span(const Tree& tree);

/// Whether it is `a?.b`, or goes on from there, so that the rest may be skipped.
bool is_null_conditional(Node node);
/// Whether a tuple is taken apart into its elements, and is no value.
bool is_deconstructed(Node tuple);
/// Whether the compiler may pass it to `GetEnumerator`, `GetAwaiter` or `Deconstruct`, or its parts to
/// `Select`.
bool is_passed_unseen(Node value);
/// Whether the grammar took `a * b` or `a < b, c > d` for a declaration.
bool is_false_declaration(Node node);
/// Whether the compiler groups the tokens of this node in another way than the grammar did.
bool is_misread(Node node);
/// Whether the grammar's reading may put a variable into the wrong scope, or miss its declaration.
bool misleads_scopes(Node node);

}  // namespace metamorphic::csharp
