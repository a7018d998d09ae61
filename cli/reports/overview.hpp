#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/reports/cause_list.hpp"
#include "core/evidence/by_design.hpp"
#include "core/evidence/totals.hpp"
#include "core/teeth/record.hpp"

namespace metamorphic {

/// What the terminal and all formats say alike, so that none can conclude otherwise than another.
struct Overview {
  Overview(const SweepRecord& sweep, std::size_t unverifiable_allowed,
           std::optional<TeethRecord> teeth_record = {});

  const SweepRecord& record;
  std::optional<TeethRecord> teeth;
  Totals totals;
  Conclusion conclusion;
  /// `--allow-unverifiable`.
  std::size_t tolerated_seeds;
  /// Whether that covers the seeds that could not be checked.
  bool tolerates_unverifiable;
  /// Why the sweep is no pass, whatever it found.
  std::vector<std::string> obstacles;
  /// What limits the worth of a pass.
  std::vector<std::string> cautions;
  std::vector<ListedCause> causes;
  std::vector<ByDesign> by_design;
  Standings counts;

  /// `FAILED`, `NO PASS` or `HELD`.
  [[nodiscard]] std::string_view verdict() const;
  /// What follows the verdict: "2 causes of 3 new findings, 1 accepted". It quotes nothing from the record.
  [[nodiscard]] std::string headline() const;
};

/// "cppcheck loses memleak under reorder".
std::string title_of(const Member& member);

/// "Cause 2: Misled by a loop".
std::string title_of(const ListedCause& cause);

/// The title, the analyzer's message, the step, and what weakens or excuses the finding: a line each.
std::vector<std::string> account_of(const Member& member);

/// Where in the seed the diagnostic is, or else the step.
Place place_in_seed(const Site& site);

/// "a.c:4".
std::string line_of(const Member& member);

/// "could not be checked by cppcheck [timeout]: ...", for a check that is unverifiable.
std::string why_unchecked(const Check& check);

/// The record counts columns in bytes, and editors do not. So this reads the seeds, where they are unchanged.
class EditorColumns {
 public:
  /// In UTF-16 code units from 1, or 0 if it cannot be known.
  std::size_t of(const FileRecord& file, Place place);

 private:
  struct Source {
    std::string text;
    Lines lines;
  };

  std::map<std::string, std::optional<Source>> sources_;
};

}  // namespace metamorphic
