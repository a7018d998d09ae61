#pragma once

#include <memory>
#include <vector>

#include "core/language.hpp"

namespace metamorphic {

std::vector<std::unique_ptr<Language>> built_in_languages();

}  // namespace metamorphic
