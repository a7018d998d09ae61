#pragma once

#include <functional>
#include <memory>

#include "core/workspace.hpp"
#include "drivers/configuration.hpp"

namespace metamorphic {

/// Is told of the surroundings of each seed, perhaps more than once, and by several threads at once.
using SurveyListener = std::function<void(const Surroundings&)>;

/// Seeds from the file system, with the real compilers. It keeps a copy of the settings that it needs.
std::unique_ptr<Workspace> make_disk_workspace(const Configuration& configuration,
                                               const SurveyListener& listener = {});

}  // namespace metamorphic
