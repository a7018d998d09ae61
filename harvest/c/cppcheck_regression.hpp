#pragma once

#include <string>

#include "harvest/test_format.hpp"

namespace metamorphic::c_tests {

/// A method for the fixture that the case came from, if that is known to report the id, or else a fixture.
std::string cppcheck_test_of(const Regression& regression);

}  // namespace metamorphic::c_tests
