#pragma once

#include <cstdint>
#include <memory>

#include "core/analyzer.hpp"

namespace metamorphic {

enum class Fault : std::uint8_t {
  /// Takes all variables of a function that are spelled alike for one.
  keys_on_names,
  /// Forgets every resource when it meets a loop.
  keys_on_order,
  /// Reports nothing, and so misses its canary.
  blind,
  /// Crashes on a run in which a variable is named like a keyword of C++.
  crashing,
  /// Drops the diagnostics of each text on every other run.
  flaky,
};

/// The reference analyzer with one fault planted in it.
std::unique_ptr<Analyzer> make_faulty_analyzer(Fault fault);

}  // namespace metamorphic
