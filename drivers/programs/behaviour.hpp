#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/analyzer.hpp"
#include "core/support/workers.hpp"

namespace metamorphic {

struct Behaviour {
  enum class Ending : std::uint8_t { ran, failed, rejected };

  Ending ending = Ending::failed;
  /// What it printed and, if it failed, how. For a rejected program, the compiler's complaint.
  std::string output;

  friend bool operator==(const Behaviour&, const Behaviour&) = default;
};

/// A program that running this language needs and that is not on PATH. Empty if none is missing.
std::string missing_program_for(std::string_view language);

/// Builds and RUNS programs of one file each and all of one language, in a scratch folder. Only
/// `check-transform` and `--run` come here, and nothing else in the product runs a seed.
std::vector<Behaviour> run_programs(std::span<const Submission> programs, Workers& workers);

}  // namespace metamorphic
