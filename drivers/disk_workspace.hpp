#pragma once

#include <memory>

#include "core/workspace.hpp"
#include "drivers/configuration.hpp"

namespace metamorphic {

/// Seeds from the file system, with the real compilers. It keeps a copy of the settings that it needs.
std::unique_ptr<Workspace> make_disk_workspace(const Configuration& configuration);

}  // namespace metamorphic
