#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/transform.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_alpha_rename();
std::unique_ptr<Transform> make_reorder();

std::vector<std::unique_ptr<Transform>> built_in_transforms();
/// For each of those, the built-in languages in which it has a step on some seed of the corpus or some trap.
std::map<std::string, std::vector<std::string>> languages_by_transform();
/// Those that aim at fixes, and are used only where fixes are tested. The first is `none`.
std::vector<std::unique_ptr<Transform>> built_in_fix_transforms();

}  // namespace metamorphic
