#pragma once

#include <string>
#include <vector>

#include "drivers/process.hpp"
#include "drivers/profile.hpp"

namespace metamorphic {

// In both, `setting` gives the folder, environment and time limit for the commands that are run.

/// The files and folders that `loads` stands for. Throws std::runtime_error if an entry finds nothing, unless
/// it depends on `program`, whose layouts differ.
std::vector<std::string> loaded_paths(const Loads& loads, const std::string& program,
                                      const ProcessRequest& setting);

/// The digest of the files and folders, and of the shared libraries of the ELF files among them. It does not
/// depend on where they lie. Throws std::system_error.
std::string installation_digest(const std::vector<std::string>& paths, const ProcessRequest& setting);

/// A glob of `loads.paths` that starts from `folder` if it is relative.
std::string anchored_glob(const std::string& glob, const std::string& folder);

/// Throws UsageError.
void check_loads_pattern(const std::string& pattern);

}  // namespace metamorphic
