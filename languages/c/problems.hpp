#pragma once

#include "languages/c/declarators.hpp"
#include "languages/c/unit.hpp"

namespace metamorphic::c {

/// Each gives a reason to think that the tree of a function is not what a compiler would see. The grammar
/// knows neither macros nor type names, so it can parse valid C without an error and still be wrong.
Problem problem_with_definition(Unit& unit, Node definition, const Declarator& declarator);
Problem problem_with_parameter(Unit& unit, Node parameter, ScopeId scope);
/// Looks at this node alone, with the declarations that precede it.
Problem problem_with_node(Unit& unit, Node node, ScopeId scope);

}  // namespace metamorphic::c
