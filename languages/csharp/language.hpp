#pragma once

#include "languages/common/front_end.hpp"

namespace metamorphic::csharp {

std::unique_ptr<FrontEnd> make_language();

}  // namespace metamorphic::csharp
