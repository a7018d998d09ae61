#pragma once

#include <memory>

#include "core/model/speller.hpp"
#include "languages/c/headers.hpp"
#include "languages/c/unit.hpp"

namespace metamorphic::c {

/// Takes from `unit` what it needs. The result keeps alive the texts that the unit's tokens point into.
std::shared_ptr<const Speller> make_speller(Unit& unit, std::shared_ptr<const std::string> source,
                                            std::shared_ptr<const Headers> headers);

}  // namespace metamorphic::c
