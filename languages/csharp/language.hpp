#pragma once

#include <memory>

#include "core/language.hpp"

namespace metamorphic::csharp {

std::unique_ptr<Language> make_language();

}  // namespace metamorphic::csharp
