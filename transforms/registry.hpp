#pragma once

#include <memory>
#include <vector>

#include "core/transform.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_alpha_rename();
std::unique_ptr<Transform> make_reorder();

std::vector<std::unique_ptr<Transform>> built_in_transforms();

}  // namespace metamorphic
