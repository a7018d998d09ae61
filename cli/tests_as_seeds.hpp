#pragma once

#include <string>
#include <vector>

#include "cli/catalog.hpp"

namespace metamorphic {

/// Harvests the tests into a folder that holds no harvest yet, and says what it read and what it could not.
/// Returns the number of cases. Throws UsageError.
std::size_t harvest_into(const std::string& folder, const std::vector<std::string>& paths,
                         const std::vector<std::string>& analyzers, std::size_t jobs, const Catalog& catalog);

}  // namespace metamorphic
