#pragma once

#include "selftest/check.hpp"

namespace metamorphic {

/// Gives the embedded analyzer a fix for leaks, and shows that a correct one passes and each kind of faulty
/// one is caught.
void run_fix_checks(const CheckSink& sink);

}  // namespace metamorphic
