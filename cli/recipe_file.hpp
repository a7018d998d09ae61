#pragma once

#include <memory>
#include <string>

#include "core/transform.hpp"

namespace metamorphic {

/// The transform that a TOML file describes. Throws UsageError.
std::unique_ptr<Transform> load_recipe(const std::string& path);

}  // namespace metamorphic
