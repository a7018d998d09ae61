#pragma once

#include <memory>

#include "core/analyzer.hpp"

namespace metamorphic {

/// The embedded dataflow checker for C, with the codes `leak`, `double-release` and `use-after-release`.
/// It shares only the grammar with the transforms, so that it can disagree with their model.
std::unique_ptr<Analyzer> make_reference_analyzer();

}  // namespace metamorphic
