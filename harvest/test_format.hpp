#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/oracle/difference.hpp"

namespace metamorphic {

/// A file that may hold tests. Its text has LF line ends and no byte-order mark.
struct TestFile {
  std::string path;
  std::string text;
};

struct CaseFile {
  /// Relative, and without `..`.
  std::string name;
  std::string text;
};

/// One program of an analyzer's tests, and what it needs in order to run as it does there.
struct TestCase {
  /// Where its code begins in the test's file.
  std::uint32_t line = 1;
  /// Whether its further lines follow there one by one.
  bool keeps_lines = false;
  /// As the analyzer reports it. Empty if the test is for no single rule.
  std::string rule;
  CaseFile seed;
  /// For the analyzer, before those after `--`. `{case}` stands for the folder in which the seed is staged.
  std::vector<std::string> arguments;
  /// Are staged in that folder. Cases share a run if their arguments are equal, and these too if an argument
  /// has `{case}`.
  std::vector<CaseFile> settings;
  /// Lie in the case's own folder, where a toolchain finds them: modules, headers, a compile database.
  std::vector<CaseFile> companions;
  /// Whatever else its format needs to write a test like it.
  std::map<std::string, std::string> details;
  /// Where the format does not say, a case expects one if it has a rule.
  std::optional<bool> expects_diagnostic;
  /// Its arguments and settings load no rule that the analyzer does not list without them.
  bool loads_no_rule = false;
};

struct UnreadCase {
  std::uint32_t line = 1;
  /// A few words that are the same for all such cases, since the summary counts them.
  std::string reason;
};

struct TestCases {
  std::vector<TestCase> read;
  std::vector<UnreadCase> unread;
};

/// A finding, for which to write a test.
struct Regression {
  struct Side {
    std::string_view text;
    /// What a mended analyzer reports: the seed's diagnostics, at their places in this text.
    std::vector<Diagnostic> expected;
    /// What the analyzer printed for it, which may say more than its diagnostics do.
    std::string_view output;
  };

  std::string language;
  std::string file_name;
  Difference difference;
  /// "cppcheck loses memleak under reorder".
  std::string title;
  Side seed;
  Side variant;
  /// Those of the case, if the seed was harvested in this format.
  std::map<std::string, std::string> details;
  /// Those of the plug-in, and those after `--`.
  std::vector<std::string> arguments;
};

/// How an analyzer's own tests are written. It reads files, and runs nothing. Several threads may call it.
class TestFormat {
 public:
  virtual ~TestFormat() = default;

  [[nodiscard]] virtual std::string name() const = 0;
  /// The profile that understands its cases' arguments.
  [[nodiscard]] virtual std::string analyzer() const = 0;
  /// Tells by the path alone whether a file is worth reading.
  [[nodiscard]] virtual bool may_hold_tests(const std::string& path) const = 0;
  /// Nothing, if the file is not in this format. `is_asked_for` says that the user named this analyzer, which
  /// decides for a format that has no mark of its own.
  [[nodiscard]] virtual std::optional<TestCases> read(const TestFile& file, bool is_asked_for) const = 0;
  /// `regression.EXT`, which fails while the bug is there, and any option files beside it. None, if this
  /// format cannot state the finding.
  [[nodiscard]] virtual std::vector<CaseFile> write(const Regression& /*regression*/) const { return {}; }
};

}  // namespace metamorphic
