#pragma once

#include <memory>
#include <vector>

#include "core/transform.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_alpha_rename();
std::unique_ptr<Transform> make_reorder();

std::vector<std::unique_ptr<Transform>> built_in_transforms();
/// Those that aim at fixes, and are used only where fixes are tested. The first is `none`.
std::vector<std::unique_ptr<Transform>> built_in_fix_transforms();

}  // namespace metamorphic
