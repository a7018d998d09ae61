#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/option_groups.hpp"
#include "core/evidence/acceptance.hpp"
#include "core/evidence/gate.hpp"
#include "drivers/configuration.hpp"

namespace metamorphic {

// The two files that a team commits. docs/gate.md describes them. Reading throws UsageError.

Floors read_floors(const std::string& path);
void write_floors(const std::string& path, const Floors& floors);

/// The file that the option or the configuration names, if either does.
std::optional<std::string> accepted_path(const Acceptance& acceptance, const Configuration& configuration);
std::vector<AcceptedFinding> read_accepted(const std::string& path);
/// Keeps what the file holds, comments included.
void append_accepted(const std::string& path, const std::vector<AcceptedFinding>& entries);

}  // namespace metamorphic
