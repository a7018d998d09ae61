#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/language.hpp"
#include "core/transform.hpp"

namespace metamorphic {

using TransformMaker = std::function<std::unique_ptr<Transform>()>;
using LanguageMaker = std::function<std::unique_ptr<Language>()>;

/// The whole program, with more transforms and languages if you like. Returns its exit status.
int run_command_line(const std::vector<std::string>& words,
                     const std::vector<TransformMaker>& transforms = {},
                     const std::vector<LanguageMaker>& languages = {});

}  // namespace metamorphic
