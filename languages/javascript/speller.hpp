#pragma once

#include <memory>

#include "languages/javascript/program.hpp"

namespace metamorphic::javascript {

std::shared_ptr<const Speller> make_speller(const Program& program, std::shared_ptr<const Tree> tree);

}  // namespace metamorphic::javascript
