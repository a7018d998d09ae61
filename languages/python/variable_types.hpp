#pragma once

#include <string>
#include <vector>

#include "languages/python/annotations.hpp"

namespace metamorphic::python {

/// The type that a type checker infers for a value, as an annotation would spell it there. Empty if that is
/// not plain to see.
std::string inferred_type(const TypeReader& reader, Node value);
/// Whether a type checker asks nothing of the type of the variable that is read here.
bool takes_any_object(const Unit& unit, const Stores& stores, Node read);
/// By PEP 484, all variables of such a function have the type `Any`.
bool is_untyped(Node function);

}  // namespace metamorphic::python
