#include "selftest/reference/embedded_analyzer.hpp"

#include <algorithm>
#include <chrono>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "core/support/digest.hpp"
#include "core/support/errors.hpp"
#include "selftest/reference/checker.hpp"

namespace metamorphic::reference {
namespace {

/// Raise it whenever the checker's results change.
constexpr std::string_view version = "1";

std::string_view canary_in(std::string_view language) {
  return language == "own" ? "module Canary\nresource Door { }\nfn canary() { let lost = acquire Door(); }\n"
                           : "void *malloc(unsigned long);\nvoid canary(void) { char *lost = malloc(1); }\n";
}

class EmbeddedAnalyzer final : public Analyzer {
 public:
  EmbeddedAnalyzer(AnalyzerInfo info, CheckFiles check_files)
      : info_(std::move(info)), check_files_(std::move(check_files)) {}

  [[nodiscard]] const AnalyzerInfo& info() const override { return info_; }

  AnalyzerIdentity start(const std::vector<std::string>& /*languages*/, Cache* /*cache*/) override {
    for (const std::string& language : info_.languages) {
      const Staging staging{.language = language};
      const Submission submission{canary_in(language), &staging};
      const std::vector<Diagnostic> found = check_files_({&submission, 1}).front().diagnostics;
      if (std::ranges::find(found, leak_code, &Diagnostic::code) == found.end())
        throw AnalyzerBroken(
            fmt::format("{} failed its start-up check: it did not report 'leak'", info_.name));
    }
    return {.version = std::string(version), .digest = digest_of({info_.name, version})};
  }

  /// The checker bounds its own work, so it needs no time limit.
  [[nodiscard]] AnalyzerRun analyze(std::span<const Submission> files,
                                    double /*limit_seconds*/) const override {
    const auto started = std::chrono::steady_clock::now();
    AnalyzerRun run{.analyses = check_files_(files)};
    for (std::size_t file = 0; file < files.size(); ++file) {
      const Staging* staging = files[file].staging;
      for (const auto& [place, code, message, end, id] : run.analyses[file].diagnostics) {
        run.output += fmt::format("{}:{}:{}: {} [{}]\n", staging != nullptr ? staging->staged_path : "",
                                  place.line, place.column, message, code);
      }
    }
    run.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    return run;
  }

  [[nodiscard]] std::vector<std::string> rules(const std::vector<std::string>& languages) const override {
    if (std::ranges::find_first_of(languages, info_.languages) == languages.end()) return {};
    return {std::string(double_release_code), std::string(leak_code), std::string(use_after_release_code)};
  }

  [[nodiscard]] std::vector<std::string> command_for(const Staging& /*staging*/,
                                                     const std::string& file) const override {
    return {"metamorphic", "sweep", file, "--analyzer", info_.name};
  }

 private:
  AnalyzerInfo info_;
  CheckFiles check_files_;
};

}  // namespace

CheckFiles file_by_file(std::function<Analysis(std::string_view)> check_file) {
  return [check_file = std::move(check_file)](std::span<const Submission> files) {
    std::vector<Analysis> analyses;
    for (const Submission& file : files) analyses.push_back(check_file(file.text));
    return analyses;
  };
}

std::unique_ptr<Analyzer> make_embedded_analyzer(std::string name, std::string summary,
                                                 CheckFiles check_files, std::vector<std::string> languages,
                                                 FixAbilities fixes) {
  return std::make_unique<EmbeddedAnalyzer>(AnalyzerInfo{.name = std::move(name),
                                                         .summary = std::move(summary),
                                                         .languages = std::move(languages),
                                                         .fixes = fixes},
                                            std::move(check_files));
}

}  // namespace metamorphic::reference
