#pragma once

#include "core/evidence/record.hpp"

namespace metamorphic::testing {

inline constexpr const char* recorded_text = "void f() {\n}\nvoid g() {\n}\n";

/// A sweep of `src/a.c` under `lint`. `f()` has two steps, a diagnostic and a finding; a guard refuses `g()`.
SweepRecord small_record();

}  // namespace metamorphic::testing
