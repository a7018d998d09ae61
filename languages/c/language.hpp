#pragma once

#include "languages/common/front_end.hpp"

namespace metamorphic::c {

const Grammar& grammar();
std::unique_ptr<FrontEnd> make_language();

}  // namespace metamorphic::c
