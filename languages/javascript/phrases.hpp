#pragma once

#include "core/model/phrasebook.hpp"
#include "languages/javascript/program.hpp"

namespace metamorphic::javascript {

Phrasebook script_phrasebook(const Program& program);

}  // namespace metamorphic::javascript
