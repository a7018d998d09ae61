#pragma once

#include <cstddef>
#include <string>

#include "cli/render/screen.hpp"
#include "cli/reports/cause_list.hpp"

namespace metamorphic {

/// "loses memleak", "gains E501", "changes F823 to F821", "rejects valid code (syntaxError)".
std::string what_happens(const Group& group);

/// "proof: ...", for a finding that has one.
std::string proof_line(const Finding& finding);

/// "a.c:13:5: cppcheck loses memleak [reorder]".
std::string headline(const FileRecord& file, const std::string& analyzer, const Finding& finding);

/// "cppcheck no longer loses memleak under reorder".
std::string title_of(const FixedFinding& fixed);

/// How much of a group to show.
struct ExampleSize {
  std::size_t diff_lines = 0;
  std::size_t other_places = 0;
  /// For the message, the step and each line of the diff.
  std::size_t line_bytes = std::string::npos;
};

/// A group with a new finding, as a compiler would print it: place, rule, message, diff, why the step is
/// sound, and how to see it again.
std::string group_text(const ListedGroup& listed, const ExampleSize& size, const ScreenSetting& setting);

}  // namespace metamorphic
