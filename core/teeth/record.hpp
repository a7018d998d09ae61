#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/syntax/lines.hpp"

namespace metamorphic {

enum class MutantOutcome : std::uint8_t {
  caught,
  missed,
  /// It does not compile.
  unviable,
  timed_out,
  /// The judge failed on it, which says nothing of whether it noticed the change.
  unverifiable,
};

std::string_view name_of(MutantOutcome outcome);

struct MutantRecord {
  /// As the user gave it.
  std::string file;
  /// The text that it replaces. The end lies just after that text.
  Place place;
  Place end;
  /// Empty outside functions.
  std::string function;
  std::string mutation;
  std::string description;
  std::string replacement;
  MutantOutcome outcome = MutantOutcome::unverifiable;
  /// What decided the outcome, such as `gained memleak`. Empty for a mutant that was missed.
  std::string detail;
  /// The hunks of a unified diff.
  std::string diff;
};

/// A seed of which no mutant was judged.
struct SkippedSeed {
  std::string file;
  /// If not, it has no site, or the judge does not read its language.
  bool is_unverifiable = true;
  /// A code and a sentence.
  std::string reason;
  std::string detail;
};

/// A function that has no mutants, since its front end does not understand it.
struct SkippedFunction {
  std::string file;
  std::uint32_t line = 0;
  std::string function;
  std::string reason;
};

struct TeethCounts {
  std::size_t caught = 0;
  std::size_t missed = 0;
  std::size_t unviable = 0;
  std::size_t timed_out = 0;
  std::size_t unverifiable = 0;

  void add(MutantOutcome outcome);
  [[nodiscard]] std::size_t mutants() const { return caught + missed + unviable + timed_out + unverifiable; }
  /// In percent, rounded down to two decimals. Nothing, with nothing to divide by.
  [[nodiscard]] std::optional<double> score() const;
  [[nodiscard]] std::optional<double> unviable_percent() const;
};

/// In percent. A score is good from `high`, poor below `low`, and fails below `breaks`.
struct TeethThresholds {
  int high = 80;
  int low = 60;
  double breaks = 0;
};

/// Whether a judge noticed changes of meaning.
struct TeethRecord {
  /// The analyzers with their versions, or the test command.
  std::string judge;
  TeethThresholds thresholds;
  /// `MEASURED`, `NOT_APPLICABLE` or `UNVERIFIABLE`.
  std::string status;
  /// A code and a sentence, unless the status is `MEASURED`.
  std::string reason;
  std::string detail;
  std::vector<SkippedSeed> skipped;
  /// By file, then by place.
  std::vector<MutantRecord> mutants;
  std::vector<SkippedFunction> not_understood;

  [[nodiscard]] TeethCounts counts() const;
  [[nodiscard]] std::optional<double> score() const { return counts().score(); }
};

}  // namespace metamorphic
