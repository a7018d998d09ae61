#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/transform.hpp"

namespace metamorphic {

using TransformMaker = std::function<std::unique_ptr<Transform>()>;

/// The whole program, with more transforms if you like. Returns its exit status.
int run_command_line(const std::vector<std::string>& words,
                     const std::vector<TransformMaker>& transforms = {});

}  // namespace metamorphic
