#pragma once

#include <compare>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>

namespace metamorphic {

struct PythonImport {
  /// The number of leading dots.
  std::size_t level = 0;
  /// The dotted name. Its last part may be a name inside a module.
  std::string name;

  friend auto operator<=>(const PythonImport&, const PythonImport&) = default;
};

/// What a Python text may import. It is not parsed, so a line of a string can add a name too many.
std::set<PythonImport> imports_in(std::string_view text);

}  // namespace metamorphic
