#pragma once

#include <vector>

#include "core/model/token_gap.hpp"
#include "languages/javascript/program.hpp"

namespace metamorphic::javascript {

std::vector<TokenGap> script_gaps(const Program& program);

}  // namespace metamorphic::javascript
