#include <algorithm>
#include <filesystem>

#include <fmt/core.h>
#include <re2/re2.h>

#include "drivers/run/path_arguments.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/c_flags.hpp"
#include "drivers/toolchains/c_includers.hpp"
#include "harvest/c/case_files.hpp"
#include "harvest/c/formats.hpp"
#include "harvest/c/run_lines.hpp"

namespace metamorphic::c_tests {
namespace {

namespace fs = std::filesystem;

std::string quoted_for_lit(const std::string& word) {
  static const RE2 plain(R"([\w%+,./=-]+)");
  return RE2::FullMatch(word, plain) ? word : "'" + replace_all(word, "'", R"('"'"')") + "'";
}

/// The one check that a list turns on, if it is one.
std::string only_check_in(std::string_view checks) {
  std::vector<std::string_view> on = split(checks, ',');
  std::erase_if(on, [](std::string_view check) { return check.starts_with('-'); });
  return on.size() == 1 && on[0].find('*') == std::string_view::npos ? std::string(on[0]) : "";
}

std::string seed_name_of(const std::string& test, const TidyRun& run) {
  const fs::path ending = fs::path(run.assumed_name).extension();
  fs::path name = test;
  if (!ending.empty()) name.replace_extension(ending);
  // The script takes a `.h` for C++.
  return name.extension() == ".h" ? name.replace_extension(".hpp") : name;
}

/// For the compiler and the analyzer, and for the analyzer alone: GCC, which may be the compiler, lacks some.
struct TidyFlags {
  std::vector<std::string> shared;
  std::vector<std::string> own;
};

/// Nothing, if a flag could change the program, or load code, in a way that is not known.
std::optional<TidyFlags> sort_tidy_flags(std::vector<std::string> flags, const std::string& folder) {
  static const RE2 harmless(
      R"(-W[\w+=-]+|-w|-pedantic(?:-errors)?|-f(?:no-)?(?:delayed-template-parsing|cxx-exceptions|coroutines-ts|)"
      R"(ms-compatibility-version=[\d.]+|relaxed-template-template-args|fixed-point|spell-checking))");
  static const RE2 of_both(
      R"(-[DUIiO].*|-std=.*|-nostdinc.*|-f(?:no-)?(?:exceptions|rtti|(?:un)?signed-char|char8_t|short-\w+))");
  const auto own = std::ranges::stable_partition(
      flags, [](const std::string& flag) { return !RE2::FullMatch(flag, harmless); });
  TidyFlags sorted{.own = {own.begin(), own.end()}};
  flags.erase(own.begin(), own.end());
  if (std::ranges::any_of(flags, [](const std::string& flag) { return flag.starts_with('@'); }))
    return std::nullopt;
  const SortedFlags known = sort_flags(flags, folder);
  if (!known.refused.empty()) return std::nullopt;
  for (const std::string& flag : known.kept)
    (RE2::FullMatch(flag, of_both) ? sorted.shared : sorted.own).push_back(flag);
  return sorted;
}

/// With a blank before each, and without the standard.
std::string as_in_run_line(TidyFlags flags, const TestFile& file) {
  const fs::path folder = fs::absolute(file.path).lexically_normal().parent_path();
  flags.shared.insert(flags.shared.end(), flags.own.begin(), flags.own.end());
  std::string text;
  for (std::string& flag : flags.shared) {
    if (flag.starts_with("-std=")) continue;
    if (const fs::path place = path_in_flag(flag); !place.empty()) {
      flag.resize(flag.size() - place.native().size());
      flag += "%S/" + place.lexically_normal().lexically_relative(folder).string();
    }
    text += " " + quoted_for_lit(flag);
  }
  return text;
}

void add_run(TestCases& cases, const TestFile& file, TidyRun run) {
  // A configuration can add flags of its own, and with them load a plug-in. YAML can spell a key with
  // escapes.
  static const RE2 adds_flags(R"(ExtraArgs|\\(?:x[4-7][[:xdigit:]]|u00|U0000|\n))", RE2::Latin1);
  if (RE2::PartialMatch(run.config, adds_flags)) run.obstacle = "a configuration that adds flags";
  const std::optional<TidyFlags> flags = sort_tidy_flags(run.flags, fs::absolute(file.path).parent_path());
  if (run.obstacle.empty() && !flags) run.obstacle = "a compiler flag that cannot be passed on";
  if (!run.obstacle.empty()) return cases.unread.push_back({run.line, run.obstacle});

  IncludedFiles included = included_by(file, flags->shared);
  const std::string config = run.config.empty() ? "{}" : run.config;
  TestCase one{.keeps_lines = true,
               .rule = only_check_in(run.checks),
               .seed = {seed_name_of(included.test_name, run), file.text},
               .arguments = {"--config=" + config},
               .companions = std::move(included.files)};
  if (!run.checks.empty()) one.arguments.push_back("--checks=" + run.checks);
  for (const std::string& flag : flags->own) one.arguments.push_back("--extra-arg=" + flag);
  if (!is_c_source(one.seed.name) && values_of_flag(included.flags, "-std=").empty())
    included.flags.emplace_back("-std=c++17");
  add_compile_database(one, included.flags);

  const std::vector<std::string> standards = values_of_flag(included.flags, "-std=");
  one.details = {{"checks", run.checks.substr(run.checks.starts_with("-*,") ? 3 : 0)},
                 {"config", run.config},
                 {"flags", as_in_run_line(*flags, file)}};
  if (!standards.empty()) one.details["standard"] = standards.back();
  cases.read.push_back(std::move(one));
}

std::string detail_of(const Regression& regression, const std::string& key,
                      const std::string& otherwise = "") {
  const auto found = regression.details.find(key);
  return found != regression.details.end() ? found->second : otherwise;
}

/// A configuration of several lines gets a file beside the test.
std::string config_option_of(const Regression& regression) {
  const std::string config = detail_of(regression, "config");
  if (config.empty()) return "";
  if (config.find('\n') != std::string::npos) return " -config-file=%S/regression.clang-tidy";
  return " -config=" + quoted_for_lit(config);
}

/// The text without the directives of its own test, and below it what is expected of the one check.
std::string side_of(const Regression::Side& side, const std::string& check, std::string_view suffix) {
  static const RE2 directive(R"(\b(?:RUN|REQUIRES|UNSUPPORTED|XFAIL|CHECK[A-Z0-9-]*):(?:[^*\n]|\*[^/\n])*)",
                             RE2::Latin1);
  std::string text(without_byte_order_mark(side.text));
  RE2::GlobalReplace(&text, directive, "");
  if (!text.ends_with('\n')) text += '\n';
  auto line = static_cast<std::uint32_t>(std::ranges::count(text, '\n'));
  for (const Diagnostic& diagnostic : side.expected) {
    if (diagnostic.code != check) continue;
    text += fmt::format("// CHECK-MESSAGES-{}: :[[@LINE-{}]]:{{{{[0-9]+}}}}: warning: {{{{.*}}}} [{}\n",
                        suffix, ++line - diagnostic.place.line, check);
  }
  return text;
}

/// The script cannot expect silence: old versions refuse to, and new ones take even a count of suppressed
/// warnings for a diagnostic. It also hides the C++ library, for which the suite's own cases have mocks.
std::string run_line_of(const Regression& regression, const Regression::Side& side, const std::string& checks,
                        std::string flags, std::string_view suffix) {
  const bool is_c = regression.language == "c";
  const std::string standard = detail_of(regression, "standard", is_c ? "gnu17" : "gnu++20");
  const std::string config = config_option_of(regression);
  const std::vector<IncludeLine> includes = includes_in(side.text);
  const bool may_need_library = !is_c && regression.details.empty() && !includes.empty();
  const bool is_silent =
      std::ranges::count(side.expected, regression.difference.diagnostic.code, &Diagnostic::code) == 0;
  flags += fmt::format(" -DREGRESSION_{}", suffix);
  if (!is_silent && !may_need_library) {
    // The script runs on a copy in another folder.
    if (std::ranges::any_of(includes, &IncludeLine::is_quoted)) flags += " -iquote %S";
    return fmt::format("// RUN: %check_clang_tidy -std={} -check-suffix={} %s {} %t --{} --{}\n", standard,
                       suffix, checks, config, flags);
  }
  const std::string judge =
      is_silent
          ? "count 0"
          : fmt::format("FileCheck %s -check-prefix=CHECK-MESSAGES-{} -implicit-check-not=warning:", suffix);
  return fmt::format("// RUN: clang-tidy %s -checks={}{} -- -std={}{} | {}\n", quoted_for_lit("-*," + checks),
                     config.empty() ? " -config={}" : config, standard, flags, judge);
}

class ClangTidyFormat final : public TestFormat {
 public:
  [[nodiscard]] std::string name() const override { return "clang-tidy"; }
  [[nodiscard]] std::string analyzer() const override { return "clang-tidy"; }
  [[nodiscard]] bool may_hold_tests(const std::string& path) const override {
    return is_c_source(path) || is_cpp_source(path) || is_c_header(path) || path.ends_with(".m") ||
           path.ends_with(".mm") || path.ends_with(".cu");
  }

  [[nodiscard]] std::optional<TestCases> read(const TestFile& file, bool /*is_asked_for*/) const override {
    if (file.text.find("RUN:") == std::string::npos) return std::nullopt;
    const std::vector<TidyRun> runs = tidy_runs_in(file);
    if (runs.empty()) return std::nullopt;
    TestCases cases;
    for (const TidyRun& run : runs) add_run(cases, file, run);
    return cases;
  }

  [[nodiscard]] std::vector<CaseFile> write(const Regression& regression) const override {
    const bool is_c = regression.language == "c";
    const std::string& code = regression.difference.diagnostic.code;
    const bool was_analysed =
        regression.difference.kind == Kind::lost || regression.difference.kind == Kind::gained;
    std::string checks = was_analysed ? code : detail_of(regression, "checks");
    if (checks.empty()) return {};
    std::string flags = detail_of(regression, "flags");
    if (checks.starts_with("clang-diagnostic-")) {
      // Warnings alone count as no check at all, and this one reports nothing without its options.
      checks += ",readability-identifier-naming";
      flags += " -W" + code.substr(std::string_view("clang-diagnostic-").size());
    }
    std::string text = fmt::format("// {}\n", regression.title);
    text += run_line_of(regression, regression.seed, checks, flags, "SEED");
    text += run_line_of(regression, regression.variant, checks, flags, "VARIANT");
    text += fmt::format("\n#ifdef REGRESSION_SEED\n{}#endif\n\n#ifdef REGRESSION_VARIANT\n{}#endif\n",
                        side_of(regression.seed, code, "SEED"), side_of(regression.variant, code, "VARIANT"));
    const bool is_header = is_c_header(regression.file_name) && !is_c;
    std::vector<CaseFile> files{
        {is_c ? "regression.c" : (is_header ? "regression.hpp" : "regression.cpp"), text}};
    if (const std::string config = detail_of(regression, "config"); config.find('\n') != std::string::npos)
      files.push_back({"regression.clang-tidy", config});
    return files;
  }
};

}  // namespace

std::unique_ptr<TestFormat> make_clang_tidy_format() {
  return std::make_unique<ClangTidyFormat>();
}

}  // namespace metamorphic::c_tests
