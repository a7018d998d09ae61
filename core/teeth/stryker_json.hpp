#pragma once

#include <string>

#include "core/teeth/trial.hpp"

namespace metamorphic {

/// The report format of the Stryker mutation testers, which `mutation-testing-report-schema` defines.
std::string to_stryker_json(const TrialResult& result);

}  // namespace metamorphic
