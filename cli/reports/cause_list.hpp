#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/evidence/groups.hpp"

namespace metamorphic {

/// In the output folder.
inline constexpr const char* causes_folder = "causes";

/// Whether a finding fails the sweep, and if not, why.
enum class Standing : std::uint8_t { new_, old, accepted };

Standing standing_of(const Finding& finding);
std::string_view name_of(Standing standing);

struct Standings {
  std::size_t fresh = 0;
  std::size_t old = 0;
  std::size_t accepted = 0;

  void add(const Finding& finding);
  [[nodiscard]] std::size_t all() const { return fresh + old + accepted; }
  /// "3 findings" if all are new, and otherwise "2 new findings, 1 accepted".
  [[nodiscard]] std::string text() const;
};

struct ListedGroup {
  /// Among the record's groups.
  std::size_t index = 0;
  const Group* group = nullptr;
  /// Never empty. The new come first, then the smallest seed. Of a move, both halves.
  std::vector<Member> members;
  Standings counts;
};

/// A cause with all that is shown of it. It points into its record.
struct ListedCause {
  /// As `gate --cause` takes it.
  std::size_t number = 0;
  std::string title;
  std::string analyzer;
  /// "3-cppcheck-loop": safe in a path, a link and a shell.
  std::string folder;
  bool is_contrived = false;
  /// Never empty. The first has the example, and those with a new finding come before the others.
  std::vector<ListedGroup> groups;
  /// In the order of the groups: the codes of its new findings, or without any, of all.
  std::vector<std::string> rules;
  Standings counts;

  [[nodiscard]] bool is_new() const { return counts.fresh > 0; }
  [[nodiscard]] const Member& example() const { return groups.front().members.front(); }
  /// Reduced, if it was.
  [[nodiscard]] const std::string& example_diff() const;
  /// Relative to the output folder.
  [[nodiscard]] std::string issue_path() const;
};

/// Those with a new finding first, and then by their numbers.
std::vector<ListedCause> list_causes(const SweepRecord& record);

/// Of the findings that stand.
Standings standings_of(const SweepRecord& record);

/// Whether the sweep ran with `--against`.
bool has_previous_build(const SweepRecord& record);

}  // namespace metamorphic
