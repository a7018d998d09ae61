#pragma once

#include "languages/java/unit.hpp"

namespace metamorphic::java {

/// The coarse type of a literal, or `unknown`.
ValueType type_of_literal(Node node);
/// The coarse type that a type's node names. `boolean` counts as an integer, and any class but `String` as a
/// pointer.
ValueType type_named(const Unit& unit, Node type);

/// Declares the variable of a declarator, a parameter, a resource or a loop. `binding` gives kind and place.
BindingId declare_variable(Unit& unit, Node declarator, Binding binding);
void declare_pattern_variable(Unit& unit, Node name, ScopeId scope, ScopeId block);
/// Adds the binding that `name` spells, with its declaring use.
BindingId declare(Unit& unit, Node name, Binding binding);
/// Makes the scope of a class's body, with all of its members.
ScopeId declare_class(Unit& unit, Node body, ScopeId parent);
/// Pins or adds the parameters that a record gives its constructor, and takes `@param` tags for uses.
void complete_parameters(Unit& unit, Node function, ScopeId scope);

}  // namespace metamorphic::java
