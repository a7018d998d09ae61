#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/sweep/options.hpp"
#include "core/sweep/subject.hpp"

namespace metamorphic {

/// A pair that shows a finding, with all that a reader or a replay needs.
struct Example {
  std::string seed;
  Rewritten variant;
  Staging staging;
  std::vector<Step> steps;
  /// With its place in this seed.
  Difference difference;
  bool reduced = false;
  /// What the analyzer printed for each of the two alone. Empty if the pair was neither confirmed nor
  /// reduced.
  std::string seed_output;
  std::string variant_output;
  std::vector<Diagnostic> seed_diagnostics;
  std::vector<Diagnostic> variant_diagnostics;
  /// Whether the time budget cut its reduction short, or left none.
  bool out_of_time = false;
  std::shared_ptr<const HarvestedCase> harvested;
  /// False if the compiler rejects the seed itself, or there is none.
  bool is_vouched_for = true;
  /// What turned out to be enough to show it, if that is not the trigger of its site.
  std::string trigger;
  /// What the neighbours of its staging are of the user's project. With `too_little`, the pair needs more.
  enum class Holds : std::uint8_t { files, declarations, definitions, too_little } holds = Holds::files;

  /// What a broken fix makes of the variant.
  [[nodiscard]] std::string fixed_variant() const { return apply_edits(variant.text, difference.fix).text; }
};

/// Reduces a site as far as the options allow. Nothing, if its steps no longer apply.
std::optional<Example> make_example(Seed seed, const Transform& transform, const Site& site,
                                    const StartedAnalyzer& analyzer, const SweepOptions& options);

}  // namespace metamorphic
