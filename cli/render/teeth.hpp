#pragma once

#include <string>

#include "core/teeth/record.hpp"
#include "core/teeth/score.hpp"

namespace metamorphic {

/// Prints the survivors with their diffs, what could not be judged, and the score.
void print_teeth(const TeethRecord& record, TeethConclusion conclusion, const std::string& written);

}  // namespace metamorphic
