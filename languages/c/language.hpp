#pragma once

#include <memory>

#include "core/language.hpp"

namespace metamorphic::c {

std::unique_ptr<Language> make_language();

}  // namespace metamorphic::c
