#include "selftest/selftest.hpp"

#include <fmt/core.h>

#include "cli/catalog.hpp"
#include "cli/commands/commands.hpp"
#include "cli/render/text.hpp"
#include "selftest/teeth_checks.hpp"

namespace metamorphic {
namespace {

std::vector<KnownDefect> canaries_of(const Profile& profile) {
  std::vector<KnownDefect> defects;
  for (const std::string& language : profile.info.languages) {
    const Canary& canary = profile.canaries.at(language);
    defects.push_back({{.language = language, .staged_path = canary.file}, canary.text, canary.code});
  }
  return defects;
}

}  // namespace

int run_selftest_command(const Arguments& arguments) {
  std::size_t passed = 0;
  std::size_t failed = 0;
  const CheckSink print = [&](const CheckResult& result) {
    ++(result.holds ? passed : failed);
    fmt::print("{} {}: {}\n", result.holds ? "ok  " : "FAIL", printable(result.claim),
               printable(result.evidence));
  };
  // The harness's own checks must work in any folder, whatever configuration lies there.
  if (arguments.analyzers.empty() && !arguments.analyzer_path && arguments.analyzer_arguments.empty()) {
    run_selftest(print);
  } else {
    const Catalog catalog(arguments);
    for (const auto& analyzer : catalog.analyzers(arguments)) {
      const std::string& name = analyzer->info().name;
      name == reference_name
          ? run_selftest(print)
          : run_teeth_checks(*analyzer, canaries_of(find_profile(catalog.configuration(), name)), print);
    }
  }
  fmt::print("selftest: {} passed, {} failed\n", passed, failed);
  return failed == 0 && passed > 0 ? exit_status::held : exit_status::finding;
}

}  // namespace metamorphic
