#pragma once

#include <string>

#include "cli/reports/overview.hpp"

namespace metamorphic {

/// The JSON that the page shows. page/types.js describes it.
std::string page_data(const Overview& overview);

}  // namespace metamorphic
