#pragma once

#include <optional>
#include <string_view>

#include "languages/c/declarators.hpp"
#include "languages/c/unit.hpp"

namespace metamorphic::c {

/// A reason to think that the tree of a function is not what a compiler would see. The grammar knows neither
/// macros nor type names, so it can parse valid C without an error and still be wrong.
struct Doubt {
  std::string_view problem;
  Offset at = 0;
};

std::optional<Doubt> doubt_about_definition(Unit& unit, Node definition, const Declarator& declarator);
std::optional<Doubt> doubt_about_parameter(Unit& unit, Node parameter, ScopeId scope);
/// Looks at this node alone, with the declarations that precede it.
std::optional<Doubt> doubt_about_node(Unit& unit, Node node, ScopeId scope);

}  // namespace metamorphic::c
