#pragma once

#include <memory>

#include "cli/arguments.hpp"
#include "core/analyzer.hpp"

namespace metamorphic {

/// With `--fixes`, the analyzer that tests its own fixes. With `--run`, that one RUNS the programs under the
/// paths of the command line, and those of the corpus that lie in a folder `runnable`.
std::unique_ptr<Analyzer> with_fixes_as_asked(std::unique_ptr<Analyzer> analyzer, const Arguments& arguments);

}  // namespace metamorphic
