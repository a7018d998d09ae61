#pragma once

#include <string>
#include <string_view>

#include "languages/common/words.hpp"

namespace metamorphic::python {

/// Hard and soft keywords, and the words that were keywords in Python 2.
const WordSet& keywords();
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
  return name.size() > 4 && name[0] == '_' && name[1] != '_' && name.find("__") != std::string_view::npos;
}

/// The language, or every linter, gives these a meaning by their spelling.
inline bool is_conventional(std::string_view name) {
  return is_dunder(name) || name == "self" || name == "cls" || name == "mcs" || name == "super" ||
         name == "_";
}

}  // namespace metamorphic::python
