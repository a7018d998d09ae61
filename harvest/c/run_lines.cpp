#include "harvest/c/run_lines.hpp"

#include <algorithm>
#include <filesystem>

#include <re2/re2.h>

#include "core/syntax/lines.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/c_flags.hpp"
#include "harvest/harvest.hpp"
#include "languages/c_family/keywords.hpp"

namespace metamorphic::c_tests {
namespace {

namespace fs = std::filesystem;
using c::is_any_of;
using Words = std::vector<std::string>;

/// By the line on which each starts. A backslash continues one on the next `RUN:` line.
std::vector<std::pair<std::uint32_t, std::string>> run_commands_in(std::string_view text) {
  static const RE2 run(R"(\s*(?://|/\*)\s*RUN:(.*?)(\\?)\s*(?:\*/\s*)?)", RE2::Latin1);
  const Lines lines(text);
  std::vector<std::pair<std::uint32_t, std::string>> commands;
  std::string backslash;
  for (std::uint32_t number = 1; number <= lines.count(); ++number) {
    const std::string_view line = lines.span_of(number).of(text);
    const bool continues = !backslash.empty();
    std::string part;
    if (line.find("RUN:") == std::string_view::npos ||
        !RE2::FullMatch({line.data(), line.size()}, run, &part, &backslash))
      continue;
    if (!continues) commands.emplace_back(number, "");
    commands.back().second += part;
  }
  return commands;
}

/// What lit's configuration of LLVM means by `%clang_tidy_headers`.
std::string mock_headers_near(fs::path folder) {
  for (int levels = 0; levels < 4; ++levels, folder = folder.parent_path()) {
    for (const char* name : {"Inputs/Headers", "checkers/Inputs/Headers"}) {
      if (std::error_code ignored; fs::is_directory(folder / name, ignored)) return folder / name;
    }
  }
  return "Inputs/Headers";
}

/// Of several, the last. `-or-later` takes in C++17, under which steps may write what older ones forbid.
std::string standard_among(std::string_view list) {
  std::string standard(list.substr(list.rfind(',') + 1));
  const bool is_open = standard.ends_with("-or-later");
  standard = replace_all(standard, "-or-later", "");
  if (is_open && is_any_of(standard, {"c++98", "c++03", "c++11", "c++14"})) return "c++17";
  // The older spellings are those that all compilers know.
  if (is_any_of(standard, {"c23", "c2y"})) return "c2x";
  return standard == "c++23" ? "c++2b" : standard;
}

class RunReader {
 public:
  RunReader(std::uint32_t line, const Words& words, const fs::path& folder)
      : run_{line}, words_(words), folder_(folder) {}

  /// `copies_test` says that an earlier command has read the test, as `grep ... %s > %t.cpp` does.
  TidyRun read(std::size_t program, bool copies_test) {
    const bool is_script = words_[program].find("check_clang_tidy") != std::string::npos;
    if (program > 0 && words_[program - 1] == "not") run_.obstacle = "a run that is expected to fail";
    // The script's parser takes the first `--` for itself.
    int dashes_left = is_script ? 2 : 1;
    for (next_ = program + 1; next_ < words_.size() && !ends_command(words_[next_]);) {
      const std::string& word = words_[next_++];
      if (word == "--" && dashes_left > 0) {
        --dashes_left;
      } else if (dashes_left == 0) {
        run_.flags.push_back(with_paths(word));
      } else {
        word.starts_with('-') ? read_option(word) : operands_.push_back(word);
      }
    }
    if (is_script && operands_.size() > 1)
      run_.checks = "-*," + operands_[1] + (run_.checks.empty() ? "" : "," + run_.checks);
    const std::string input = operands_.empty() ? "" : operands_[0];
    if (copies_test && (input.starts_with("%t") || input.starts_with("%T"))) {
      if (run_.assumed_name.empty()) run_.assumed_name = input;
    } else if (input != "%s" && run_.obstacle.empty()) {
      run_.obstacle = "a run on another file, or on none";
    }
    if (!standard_.empty()) run_.flags.push_back("-std=" + standard_);
    return std::move(run_);
  }

 private:
  static bool ends_command(std::string_view word) {
    return word.starts_with('|') || word.starts_with('>') || word.starts_with("2>") || word == "&&" ||
           word == ";";
  }

  [[nodiscard]] std::string with_paths(std::string word) const {
    if (word.find("%clang_tidy_headers") != std::string::npos)
      return replace_all(word, "%clang_tidy_headers", mock_headers_near(folder_));
    for (const char* name : {"%S", "%/S", "%p"}) word = replace_all(word, name, folder_.native());
    return word;
  }

  /// Those that only say what to print or to fix are dropped, and so is one that loads a plug-in.
  void read_option(const std::string& word) {
    const std::size_t equals = std::min(word.find('='), word.size());
    const std::size_t start = word.starts_with("--") ? 2 : 1;
    const std::string name = word.substr(start, equals - start);
    std::string value = word.substr(std::min(equals + 1, word.size()));
    const bool takes_value =
        is_any_of(name, {"checks", "config", "config-file", "std", "assume-filename", "extra-arg",
                         "extra-arg-before", "check-suffix", "check-suffixes", "check-header", "resource-dir",
                         "header-filter", "line-filter", "format-style", "export-fixes", "load", "p"});
    if (takes_value && equals == word.size() && next_ < words_.size()) value = words_[next_++];
    if (name == "checks") run_.checks = value;
    if (name == "config") run_.config = value;
    if (name == "std") standard_ = standard_among(value);
    if (name == "assume-filename") run_.assumed_name = value;
    if (name.starts_with("extra-arg")) run_.flags.push_back(with_paths(value));
    if (name == "expect-clang-tidy-error") run_.obstacle = "a run that is expected to fail";
    if (is_any_of(name, {"list-checks", "dump-config", "explain-config", "verify-config"}))
      run_.obstacle = "a run that analyses nothing";
    if (name != "config-file") return;
    const std::optional<std::string> text = read_test_text(folder_ / with_paths(value));
    if (!text) run_.obstacle = "a configuration that the test writes, or that is missing";
    run_.config = text.value_or("");
  }

  TidyRun run_;
  const Words& words_;
  const fs::path& folder_;
  std::size_t next_ = 0;
  Words operands_;
  std::string standard_;
};

}  // namespace

std::vector<TidyRun> tidy_runs_in(const TestFile& file) {
  const fs::path folder = fs::absolute(file.path).lexically_normal().parent_path();
  std::vector<TidyRun> runs;
  bool copies_test = false;
  for (const auto& [line, command] : run_commands_in(file.text)) {
    const Words words = split_command(command);
    const auto program = std::ranges::find_if(words, [](std::string_view word) {
      return is_any_of(word, {"clang-tidy", "%clang_tidy", "%clang-tidy", "%check_clang_tidy"}) ||
             word.ends_with("check_clang_tidy.py");
    });
    if (program != words.end()) {
      runs.push_back(RunReader(line, words, folder).read(program - words.begin(), copies_test));
    } else {
      copies_test |= std::ranges::count(words, "%s") > 0 && !words[0].starts_with("FileCheck");
    }
  }
  return runs;
}

}  // namespace metamorphic::c_tests
