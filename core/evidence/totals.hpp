#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/evidence/record.hpp"

namespace metamorphic {

/// The reason of a check that the time budget left out. The user asked for that, so it does not fail a sweep.
inline constexpr std::string_view out_of_time = "out-of-time";

/// The reason of a check whose analyzer does not read the seed's language.
inline constexpr std::string_view other_language = "other-language";

/// The reason of a check whose steps lie in branches of an `#if` that the analyzer leaves out.
inline constexpr std::string_view not_read = "not-read";

struct Totals : StepCounts {
  std::size_t files = 0;
  std::size_t files_measured = 0;
  std::size_t files_unverifiable = 0;
  std::size_t files_not_reached = 0;
  std::size_t functions = 0;
  std::size_t functions_understood = 0;
  std::size_t refusals = 0;
  std::size_t diagnostics = 0;
  std::size_t expected = 0;
  /// With the accepted and the old ones.
  std::size_t findings = 0;
  std::size_t accepted = 0;
  /// Those that the previous build has too, and that are not accepted.
  std::size_t old = 0;
  std::size_t analyzer_runs = 0;

  [[nodiscard]] std::size_t new_findings() const { return findings - accepted - old; }
};

Totals totals_of(const SweepRecord& record);

enum class Conclusion : std::uint8_t { held, findings, no_pass };

bool measured_something(const SweepRecord& record, const AnalyzerRecord& analyzer);

/// Whether `--changed-since` left this analyzer no seed.
bool is_spared(const SweepRecord& record, const AnalyzerRecord& analyzer);
/// Whether it left none to any analyzer.
bool nothing_changed(const SweepRecord& record);

/// Those that were seen and are neither accepted nor old, and that there was no time to trace or confirm.
std::size_t unconfirmed_differences(const SweepRecord& record);

/// Whether it ran to its end, every analyzer worked and was spared or measured something, every rule that the
/// user named fired, and few enough seeds were unverifiable.
bool checked_enough(const SweepRecord& record, std::size_t unverifiable_allowed);

/// A sweep holds if it checked enough, and has no finding but accepted and old ones.
Conclusion conclusion_of(const SweepRecord& record, std::size_t unverifiable_allowed);

}  // namespace metamorphic
