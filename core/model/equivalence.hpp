#pragma once

#include "core/model/model.hpp"
#include "core/syntax/edit.hpp"

namespace metamorphic {

/// A variant, parsed again from its text, beside its seed.
struct ModelPair {
  const Model& seed;
  const Model& variant;
  const PositionMap& map;
};

/// Whether the trees differ in nothing but the spelling of their tokens.
bool same_shape(const ModelPair& pair);
/// Whether the same uses share a binding, and every use of a name from outside the file still is one.
bool same_bindings(const ModelPair& pair);
/// Whether every block has the same statements, with the same dependences among them.
bool same_dependences(const ModelPair& pair);

}  // namespace metamorphic
