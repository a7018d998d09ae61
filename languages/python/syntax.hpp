#pragma once

// Questions about the nodes and the names of Python, and where the grammar misreads the language.

#include <string>
#include <string_view>

#include "kinds/python.hpp"
#include "languages/common/nodes.hpp"
#include "languages/common/words.hpp"

namespace metamorphic::python {

/// Whether the prefix of a string has one of these letters.
bool has_prefix(Node string, std::string_view letters);
/// An f-string or a template string.
bool is_formatted(Node string);
bool is_literal(Node node);
/// A display or a comprehension, in its brackets.
bool is_collection(Node node);
/// Whether the statement could be a docstring.
bool is_bare_string(Node statement);
/// Whether a store into the node is a store into each of its children.
bool is_list_of_targets(Node node);
bool is_stored_to(Node attribute);
/// Whether a part of an expression is a name, and not that of an attribute or a keyword argument.
bool is_variable(Node node);
/// The `c` of `a.b.c`. Of any other node, its text.
std::string_view last_name_in(Node expression);

/// The statement without its decorators.
Node definition_in(Node statement);
bool is_decorated(Node definition);
Node function_around(Node node);
/// Only those of its own function count.
bool lies_in_try_or_with(Node node);
/// The `except` clause whose `as` the identifier follows, if it is a target.
Node handler_named(Node identifier);
bool is_starred(Node parameter);
/// Whether a caller can pass the parameter that this identifier declares by its name.
bool takes_keyword(Node identifier);

/// Where the grammar builds another tree than Python does.
bool is_misread(Node node);

bool may_be_builtin(std::string_view name);

/// The name that an identifier stands for: Python compares them in the normal form NFKC.
std::string normalized(std::string_view identifier);

inline bool is_dunder(std::string_view name) {
  return name.starts_with("__") && name.ends_with("__");
}
/// Inside a class, such a name stands for `_Class__name`.
inline bool is_private(std::string_view name) {
  return name.starts_with("__") && !name.ends_with("__");
}
inline bool looks_mangled(std::string_view name) {
  return name.size() > 4 && name[0] == '_' && name[1] != '_' && has_part(name, "__");
}

/// The language, or every linter, gives these a meaning by their spelling.
inline bool is_conventional(std::string_view name) {
  return is_dunder(name) || name == "self" || name == "cls" || name == "mcs" || name == "super" ||
         name == "_";
}

}  // namespace metamorphic::python
