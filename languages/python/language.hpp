#pragma once

#include <memory>

#include "core/language.hpp"

namespace metamorphic::python {

std::unique_ptr<Language> make_language();

}  // namespace metamorphic::python
