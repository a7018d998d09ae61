#pragma once

#include <string>
#include <vector>

#include "core/analyzer.hpp"
#include "core/evidence/record.hpp"
#include "core/sweep/cached_values.hpp"

namespace metamorphic {

/// What the builds of one analyzer have found in each seed, as far as the cache still knows. It holds the
/// findings of all builds together, since a build's identity may change with its place. So a finding that is
/// recalled says only what is worth trying.
class History {
 public:
  /// `sweep` is the record of the present sweep, and outlives this. Without a cache nothing is known.
  History(Cache* cache, const SweepRecord& sweep, std::size_t analyzer)
      : cache_(cache), sweep_(sweep), analyzer_(analyzer) {}

  [[nodiscard]] PastSweeps recall(const FileRecord& file) const;
  /// Whether that build has swept the seed with the present options.
  [[nodiscard]] bool covers(const PastSweeps& past, const AnalyzerIdentity& build) const;
  /// Adds the findings of the present sweep, which are those of `build`.
  void remember(const AnalyzerIdentity& build) const;

 private:
  [[nodiscard]] std::string key_of(const FileRecord& file) const;
  [[nodiscard]] std::string mark_of(const AnalyzerIdentity& build, Shard shard) const;

  Cache* cache_;
  const SweepRecord& sweep_;
  std::size_t analyzer_;
};

/// Adds the first site of a finding, unless it lies in a chain or is there already.
void add_past_finding(PastSweeps& past, const Finding& finding);

}  // namespace metamorphic
