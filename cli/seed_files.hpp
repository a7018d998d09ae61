#pragma once

#include <string>
#include <vector>

#include "cli/catalog.hpp"
#include "core/sweep/options.hpp"

namespace metamorphic {

/// The seeds at and below some paths, each once, in a fixed order. A walk skips hidden folders,
/// `node_modules`, output folders and links to folders. Throws UsageError for a path that does not exist or
/// cannot be listed.
std::vector<SeedFile> find_seeds(const std::vector<std::string>& paths, const Catalog& catalog);

/// The seeds, and an account of all else that lies under the paths.
struct Selection {
  std::vector<SeedFile> seeds;
  SweepScope scope;
};

/// Throws UsageError also if the configuration declares a scope, and a source file is neither in nor out.
Selection select_seeds(const std::vector<std::string>& paths, const Catalog& catalog);

}  // namespace metamorphic
