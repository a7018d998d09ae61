#pragma once

#include <string>
#include <string_view>

#include "core/analyzer.hpp"
#include "core/evidence/record.hpp"
#include "core/reduce/example.hpp"
#include "core/transform.hpp"
#include "harvest/plugin.hpp"
#include "harvest/test_format.hpp"

namespace metamorphic {

/// What a reader needs beside the analyzer and the pair.
struct IssueSetting {
  std::string version;
  const Plugin* plugin = nullptr;
  /// Those of the analyzer, of the test case and of metamorphic.
  std::vector<CaseFile> configurations;
  /// The name of the regression test in the folder, or empty.
  std::string regression;
  /// Of the pair that is shown, with a command for its folder; and of the whole pair in its project.
  Proof proof;
  Proof proof_of_whole;
};

/// One line of prose in which nothing is markup.
std::string markdown_escaped(std::string_view text);

/// A bug report for the analyzer's tracker, in Markdown. Its reader needs the analyzer alone.
std::string render_issue(const Group& group, const Example& example, const Analyzer& analyzer,
                         const IssueSetting& setting, const TransformInfo& transform);

}  // namespace metamorphic
