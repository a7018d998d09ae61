#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/syntax/tree.hpp"

namespace metamorphic::javascript {

/// A function of any form that has a body.
bool is_function(Node node);
bool is_function_declaration(Node node);
/// A function's type, or its head without a body.
bool is_signature(Node node);
bool is_class(Node node);
bool is_loop(Node node);
bool is_namespace(Node node);
/// A name that is also the key of a property, as in `{ port }`.
bool is_shorthand(Node node);

/// The expression inside any parentheses and type assertions.
Node unwrapped(Node node);
/// The expression with the parentheses and type assertions around it.
Node wrapped(Node node);
/// Whether the grammar gave a `!` or an `as` a whole operation, where it may belong to the last operand.
bool takes_too_much(Node node);
/// Whether that happened at the start of an operation, as in `a || b! + 1`, whose operands are then unknown.
bool is_misgrouped(Node operation);
Symbol operator_of(Node node);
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

}  // namespace metamorphic::javascript
