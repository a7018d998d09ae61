#pragma once

#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {

/// Adds the scopes and bindings of a function that is understood, and gives its words their roles.
/// `head` is its list of parameters, or the call of the macro that stands for its head.
void declare_locals(Unit& unit, Node definition, Node head);

}  // namespace metamorphic::cpp
