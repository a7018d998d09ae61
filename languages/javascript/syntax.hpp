#pragma once

// Questions about the nodes of the grammars, and where those misread the language.

#include <cstdint>
#include <string_view>
#include <vector>

#include "kinds/javascript.hpp"
#include "languages/common/nodes.hpp"

namespace metamorphic::javascript {

/// A function of any form that has a body.
bool is_function(Node node);
bool is_function_declaration(Node node);
/// A function's type, or its head without a body.
bool is_signature(Node node);
bool is_class(Node node);
bool is_loop(Node node);
bool is_namespace(Node node);
/// A declaration that only TypeScript has, other than a namespace or an abstract class.
bool is_type_declaration(Node node);
/// A name that is also the key of a property, as in `{ port }`.
bool is_shorthand(Node node);
/// `a.b` or `a[b]`.
bool is_access(Node node);
/// `&&`, `||` or `??`.
bool is_logic(Node node);
/// `==`, `===` or the negation of one.
bool is_equation(Node node);
/// Any binary operation that gives a boolean, whatever its operands are.
bool is_comparison(Node node);
/// An unnamed function or class, which takes the name of what it is assigned to.
bool is_anonymous(Node expression);
/// Whether a `?.` in this chain of members and calls can skip the rest of it.
bool is_optional_chain(Node expression);

/// The expression inside any parentheses and type assertions.
Node unwrapped(Node node);
/// The expression with the parentheses and type assertions around it.
Node wrapped(Node node);
Symbol operator_of(Node node);
/// The `b` of `a.b`, or else the node itself.
Node last_name_of(Node reference);
Node other_operand(Node operand);
bool is_callee(Node expression);

/// The whole pattern that a name is a target of, or else the wrapped name.
Node pattern_around(Node name);

enum class Access : std::uint8_t { read, declare, assign, update };
/// What a mention does to its variable.
Access access_of(Node name);
/// The expression that a declaration or an assignment of the bare name stores or combines, if there is one.
Node value_given_to(Node name);

/// The runs of characters that could be identifiers.
std::vector<std::string_view> names_in(std::string_view text);

/// Whether a statement ends only because of what follows it.
bool lacks_semicolon(const Tree& tree, Node statement);
bool could_continue_a_line(Node statement);
/// JSDoc gives a type to the code after it, and would stay behind.
bool is_documented(const Tree& tree, Span statement);

/// Whether the grammar chose a reading that the language does not, so that the function is not understood.
bool is_misread(const Tree& tree, Node node);
/// Whether the grammar grouped it otherwise than the language does, as in `await f<T>()`, or in `x++` above a
/// line that starts with a bracket.
bool is_misparsed(Node node);
/// Whether the grammar gave a `!` or an `as` a whole operation, where it may belong to the last operand.
bool takes_too_much(Node node);
/// Whether that happened at the start of an operation, as in `a || b! + 1`, whose operands are then unknown.
bool is_misgrouped(Node operation);

}  // namespace metamorphic::javascript
