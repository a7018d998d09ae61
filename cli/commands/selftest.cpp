#include "selftest/selftest.hpp"

#include <fmt/core.h>

#include "cli/catalog.hpp"
#include "cli/commands/commands.hpp"
#include "cli/render/text.hpp"
#include "selftest/teeth_checks.hpp"

namespace metamorphic {
namespace {

struct SelftestArguments {
  AnalyzerChoice analyzers;
  std::optional<std::string> config;

  void declare(Options& options) {
    analyzers.declare(options);
    declare_config(options, config);
  }
};

std::vector<KnownDefect> canaries_of(const Profile& profile) {
  std::vector<KnownDefect> defects;
  for (const std::string& language : profile.info.languages) {
    const Canary& canary = profile.canaries.at(language);
    defects.push_back({{.language = language, .staged_path = canary.file}, canary.text, canary.code});
  }
  return defects;
}

int run_selftest_command(const SelftestArguments& arguments, const Extensions& extensions) {
  std::size_t passed = 0;
  std::size_t failed = 0;
  const CheckSink print = [&](const CheckResult& result) {
    ++(result.holds ? passed : failed);
    fmt::print("{} {}: {}\n", result.holds ? "ok  " : "FAIL", printable(result.claim),
               printable(result.evidence));
  };
  // The harness's own checks must work in any folder, whatever configuration lies there.
  if (!arguments.analyzers.is_given()) {
    run_selftest(print);
  } else {
    const Catalog catalog(
        {.extensions = extensions, .config = arguments.config, .analyzers = arguments.analyzers});
    for (const auto& analyzer : catalog.analyzers(arguments.analyzers)) {
      const std::string& name = analyzer->info().name;
      name == reference_name
          ? run_selftest(print)
          : run_teeth_checks(*analyzer, canaries_of(find_profile(catalog.configuration(), name)), print);
    }
  }
  fmt::print("selftest: {} passed, {} failed\n", passed, failed);
  return failed == 0 && passed > 0 ? exit_status::held : exit_status::finding;
}

}  // namespace

Command selftest_command() {
  return make_command("selftest", "Check the harness, or with --analyzer that analyzer (also: --selftest)",
                      run_selftest_command);
}

}  // namespace metamorphic
