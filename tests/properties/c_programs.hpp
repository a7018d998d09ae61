#pragma once

#include <string>

#include <rapidcheck/Gen.h>

namespace metamorphic::testing {

/// Valid C programs that end, have no undefined or unspecified behaviour, and print their state.
rc::Gen<std::string> c_program();

}  // namespace metamorphic::testing
