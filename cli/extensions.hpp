#pragma once

#include <vector>

#include "cli/run.hpp"

namespace metamorphic {

/// What a program that is built on the library adds to it.
struct Extensions {
  std::vector<TransformMaker> transforms;
  std::vector<LanguageMaker> languages;
};

}  // namespace metamorphic
