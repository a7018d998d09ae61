#pragma once

#include <string>

#include <rapidcheck/Gen.h>

namespace metamorphic::testing {

/// Valid Python programs that end without an exception and print their state.
rc::Gen<std::string> python_program();

}  // namespace metamorphic::testing
