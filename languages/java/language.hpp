#pragma once

#include <memory>

#include "core/language.hpp"

namespace metamorphic::java {

std::unique_ptr<Language> make_language();

}  // namespace metamorphic::java
