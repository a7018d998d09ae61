#pragma once

#include "languages/common/grammar.hpp"

namespace metamorphic::c {

const Grammar& grammar();

}  // namespace metamorphic::c
