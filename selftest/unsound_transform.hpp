#pragma once

#include <memory>

#include "core/transform.hpp"

namespace metamorphic {

/// `reorder` with its guards turned upside down: it swaps exactly the statements that depend on each other's
/// data. It keeps the real check of the variant, which must stop every one of its steps.
std::unique_ptr<Transform> make_unsound_transform();

}  // namespace metamorphic
