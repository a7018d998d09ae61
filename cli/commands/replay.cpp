#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "cli/catalog.hpp"
#include "cli/commands/commands.hpp"
#include "cli/finding_folder.hpp"
#include "cli/render/findings.hpp"
#include "cli/render/text.hpp"
#include "core/support/errors.hpp"

namespace metamorphic {
namespace {

/// What was recorded, unless the command line says otherwise.
Arguments with_setup(Arguments arguments, const AnalyzerSetup& setup) {
  arguments.analyzers = {setup.name};
  if (!arguments.analyzer_path) arguments.analyzer_path = setup.program;
  if (arguments.analyzer_arguments.empty()) arguments.analyzer_arguments = setup.arguments;
  if (!arguments.config && setup.configuration && std::filesystem::exists(*setup.configuration))
    arguments.config = setup.configuration;
  return arguments;
}

int cannot_tell(std::string_view why) {
  fmt::print("cannot tell: {}\n", printable(why));
  return exit_status::cannot_tell;
}

int replay(const StoredFinding& stored, Analyzer& analyzer) {
  const Example& example = stored.example;
  const AnalyzerIdentity identity = analyzer.start({example.staging.language});
  Workers workers(1);
  Runner runner(analyzer, identity, {}, workers);
  const Answer seed = runner.run_alone({{example.seed, &example.staging}}, 0);
  if (seed.analysis.outcome != Outcome::analysed)
    return cannot_tell("the seed was not analysed: " + seed.analysis.failure.message);
  const Answer variant = runner.run_alone({{example.variant.text, &example.staging}, seed.cost}, 0);

  const Kind kind = example.difference.kind;
  const std::string& code = example.difference.diagnostic.code;
  const auto found =
      differences({Lines(example.seed), seed.analysis, example.variant, variant.analysis}, stored.setup.key);
  const std::string claim = printable(fmt::format("{} ({}) {}", analyzer.info().name, identity.version,
                                                  what_happens({.code = code, .kind = kind})));
  const auto shown = std::ranges::find_if(found, [&](const Difference& difference) {
    return difference.is(kind, code) && !difference.in_own_text;
  });
  if (shown != found.end()) {
    fmt::print("reproduces: {}\n  message: {}\n", claim, printable(shown->diagnostic.message));
    return exit_status::finding;
  }
  if (variant.analysis.outcome != Outcome::analysed)
    return cannot_tell("the variant was not analysed: " + variant.analysis.failure.message);
  fmt::print("does not reproduce: it is no longer so that {}\n", claim);
  // A rule that fires on neither side may be absent, and not mended.
  const auto count = [&](const Answer& answer) {
    return std::ranges::count(answer.analysis.diagnostics, code, &Diagnostic::code);
  };
  if (kind == Kind::lost || kind == Kind::gained)
    fmt::print("  {}: {} in the seed, {} in the variant\n", printable(code), count(seed), count(variant));
  return exit_status::held;
}

}  // namespace

int run_replay(const Arguments& arguments) {
  if (arguments.paths.size() != 1) throw UsageError("give the folder of one finding");
  const StoredFinding stored = read_finding_folder(arguments.paths[0]);
  const Arguments completed = with_setup(arguments, stored.setup);
  const Catalog catalog(completed);
  try {
    return replay(stored, *catalog.analyzers(completed).at(0));
  } catch (const AnalyzerBroken& error) {
    return cannot_tell(error.what());
  } catch (const std::system_error& error) {
    return cannot_tell(error.what());
  }
}

}  // namespace metamorphic
