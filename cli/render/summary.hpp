#pragma once

#include <cstddef>
#include <string>

#include "core/evidence/record.hpp"

namespace metamorphic {

/// Prints what was checked, what was not and why, and the conclusion. Returns the exit status.
int print_summary(const SweepRecord& record, std::size_t unverifiable_allowed,
                  const std::string& report_path);

}  // namespace metamorphic
