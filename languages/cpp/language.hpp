#pragma once

#include <memory>

#include "core/language.hpp"

namespace metamorphic::cpp {

std::unique_ptr<Language> make_language();

}  // namespace metamorphic::cpp
