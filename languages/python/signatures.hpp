#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "languages/python/typing.hpp"

namespace metamorphic::python {

/// A function of a library that analyzers have rules about.
struct LibraryFunction {
  std::string_view name;
  /// Its first parameters, each of which may be passed by position and by keyword. `_` takes no keyword.
  std::string_view parameters;
};

std::span<const LibraryFunction> library_functions();
/// Null if the table lacks it.
const LibraryFunction* find_library_function(std::string_view name);

/// Modules of the standard library that give no sign of the order in which they are imported.
bool is_quiet_module(std::string_view name);

/// For each argument of a call, the keyword of the parameter at its position. Empty if the function is not
/// known, or the call does not fit it.
std::vector<std::string_view> keywords_of(const Unit& unit, const Stores& stores, Node call);

}  // namespace metamorphic::python
