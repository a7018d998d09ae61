#pragma once

#include <span>

#include "core/model/model.hpp"
#include "core/step.hpp"
#include "core/syntax/edit.hpp"

namespace metamorphic {

/// A variant, parsed again from its text, beside its seed.
struct ModelPair {
  const Model& seed;
  const Model& variant;
  const PositionMap& map;
  std::span<const Step* const> steps;
};

/// Whether the trees differ in nothing but the spelling of their tokens.
bool same_shape(const ModelPair& pair);
/// Whether the same uses share a binding, and every use of a name from outside the file still is one.
bool same_bindings(const ModelPair& pair);
/// Whether every block has the same statements, with the same dependences among them.
bool same_dependences(const ModelPair& pair);
/// Whether each expression and statement that the steps kept or moved is still one, each name in them still
/// means what it did, and each expression that a step rewrote is one expression. The seed needs its outline.
bool keeps_structure(const ModelPair& pair);

}  // namespace metamorphic
