#pragma once

#include <memory>

#include "core/language.hpp"

namespace metamorphic::javascript {

std::unique_ptr<Language> make_language();
std::unique_ptr<Language> make_typescript_language();

}  // namespace metamorphic::javascript
