#pragma once

#include "languages/common/front_end.hpp"

namespace metamorphic::cpp {

std::unique_ptr<FrontEnd> make_language();

}  // namespace metamorphic::cpp
