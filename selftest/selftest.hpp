#pragma once

#include "selftest/check.hpp"

namespace metamorphic {

/// Shows, with the embedded analyzer and seeds alone, that the harness raises an alarm exactly when it
/// should.
void run_selftest(const CheckSink& sink);

}  // namespace metamorphic
