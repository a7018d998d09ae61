#pragma once

#include <memory>
#include <string>

#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {

/// Takes what it needs out of the unit. `source` is the text that the unit's tokens point into.
std::shared_ptr<const Speller> make_speller(Unit& unit, std::shared_ptr<const std::string> source,
                                            std::shared_ptr<const Headers> headers);

}  // namespace metamorphic::cpp
