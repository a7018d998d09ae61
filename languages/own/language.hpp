#pragma once

#include <memory>

#include "core/language.hpp"
#include "languages/common/grammar.hpp"

namespace metamorphic::own {

const Grammar& grammar();
std::unique_ptr<Language> make_language();

}  // namespace metamorphic::own
