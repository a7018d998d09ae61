#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "cli/catalog.hpp"
#include "cli/commands/commands.hpp"
#include "cli/finding_folder.hpp"
#include "cli/output_folder.hpp"
#include "cli/render/findings.hpp"
#include "cli/render/text.hpp"
#include "core/support/errors.hpp"
#include "drivers/command_analyzer.hpp"
#include "drivers/disk_workspace.hpp"
#include "drivers/toolchains/c_flags.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

struct ReplayArguments {
  std::vector<std::string> paths;
  bool run = false;
  AnalyzerLaunch launch;
  std::optional<std::string> config;

  void declare(Options& options) {
    options.operands("FOLDER", "The finding's folder", paths);
    options.flag("--run", "RUN the finding's program, to see whether a fix changes what it does", run);
    launch.declare(options);
    declare_config(options, config);
  }
};

/// Keeps the flags that say what the source means, and none that could make a compiler load or start
/// anything.
std::vector<std::string> take_out_unsafe(std::vector<std::string>& flags) {
  const auto unsafe = std::ranges::stable_partition(flags, [](const std::string& flag) {
    if (flag == "-xc" || flag == "-xc++") return true;
    return flag.starts_with('-') && sort_flags({flag}, "/").kept == std::vector{flag};
  });
  std::vector<std::string> taken(unsafe.begin(), unsafe.end());
  flags.erase(unsafe.begin(), unsafe.end());
  return taken;
}

/// The parts of the recorded set-up for which this user has given nothing.
AnalyzerSetup left_out(AnalyzerSetup recorded, const AnalyzerLaunch& launch, const Catalog& catalog) {
  if (launch.program) recorded.program.reset();
  if (catalog.plugin_of(recorded.name) != nullptr) recorded.plugin.reset();
  if (!catalog.configuration().path.empty()) recorded.configuration.reset();
  if (!launch.arguments.empty()) recorded.arguments.clear();
  return recorded;
}

/// The working folder supplies the configuration and npm's programs, so inside a finding they are not the
/// user's.
void require_own(const ReplayArguments& arguments, const Catalog& catalog, const fs::path& program) {
  const std::string& folder = arguments.paths[0];
  const bool has_its_configuration =
      !arguments.config && !catalog.configuration().path.empty() && lies_in(".", folder);
  if (has_its_configuration || (!arguments.launch.program && lies_in(program.parent_path(), folder)))
    throw UsageError("the finding's folder holds a configuration or a program; replay it from outside");
}

void say_what_runs(const std::string& program, const AnalyzerLaunch& launch,
                   const Configuration& configuration) {
  std::vector<std::string> command = launch.arguments;
  command.insert(command.begin(), program);
  fmt::print("running: {}\n  configuration: {}\n", printable(shell_command(command)),
             configuration.path.empty() ? "none" : printable(fs::absolute(configuration.path).string()));
}

int cannot_tell(std::string_view why) {
  fmt::print("cannot tell: {}\n", printable(why));
  return exit_status::cannot_tell;
}

/// Reads the seed with this user's compilers, which judge its fixes. Throws Unverifiable.
SeedTools tools_for(const Example& example, const std::string& folder, const Catalog& catalog,
                    const Workspace& workspace) {
  const Staging& staging = example.staging;
  // A compiler is sought there, and so are the plug-ins of a project.
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().filename() == "node_modules" || entry.is_symlink())
      throw UsageError("the finding's folder holds packages or links, from which a compiler could load code");
  }
  const auto language = std::ranges::find(catalog.languages(), staging.language,
                                          [](const auto& one) { return one->info().name; });
  if (language == catalog.languages().end())
    throw UsageError(fmt::format("no language is named '{}'", staging.language));
  return load_seed({staging.seed_path, language->get(), &workspace.toolchain(staging.language)}, example.seed)
      .staging.tools;
}

/// Why it means nothing that a broken fix did not show. Empty if it does.
std::string doubt_about_fix(const Example& example, const Analysis& of_variant) {
  const FixCounts& counts = of_variant.fix_results.counts;
  const SeedTools& tools = example.staging.tools;
  const std::string_view text = example.variant.text;
  if (counts.tested == 0) return "";
  if (example.difference.kind == Kind::fix_changes_behaviour && counts.run == 0 &&
      of_variant.fix_results.faults.empty())
    return "the program was not run, as it fails here or the fix is no longer called safe";
  if (example.difference.kind == Kind::fix_invalid &&
      tools.toolchain->validate(tools.path, {&text, 1}).at(0).verdict == Validity::Verdict::invalid)
    return "the program does not compile here even before the fix";
  return "";
}

/// `is_complete` tells whether this user's set-up has a counterpart for each part of the recorded one.
int replay(const StoredFinding& stored, Analyzer& analyzer, bool is_complete) {
  const Example& example = stored.example;
  const AnalyzerIdentity identity = analyzer.start({example.staging.language});
  Workers workers(1);
  Runner runner(analyzer, identity, {}, workers);
  const Kind kind = example.difference.kind;
  const std::string& code = example.difference.diagnostic.code;
  // A broken fix stands, whether or not the seed has come to have it too.
  const Answer seed = runner.run_alone({{example.seed, &example.staging, {.is_on = false}}}, 0);
  if (seed.analysis.outcome != Outcome::analysed)
    return cannot_tell("the seed was not analysed: " + seed.analysis.failure.message);
  const Answer variant = runner.run_alone(
      {{example.variant.text, &example.staging, FixFocus::for_finding(kind, code)}, seed.cost}, 0);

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
  if (example.holds == Example::Holds::too_little)
    return cannot_tell("it may need its project, which the folder does not hold; sweep the seed there");
  if (const std::string doubt = is_of_fix(kind) ? doubt_about_fix(example, variant.analysis) : "";
      !doubt.empty())
    return cannot_tell(doubt);
  // A rule that fires on neither side may be absent, and not mended.
  const auto count = [&](const Answer& answer) {
    return std::ranges::count(answer.analysis.diagnostics, code, &Diagnostic::code);
  };
  if (!is_complete && (is_of_fix(kind) ? variant.analysis.fix_results.counts.tested == 0 : count(seed) == 0))
    return cannot_tell("it does not show here, but it may need the part of its set-up that was not used");
  fmt::print("does not reproduce: it is no longer so that {}\n", claim);
  if (kind == Kind::lost || kind == Kind::gained)
    fmt::print("  {}: {} in the seed, {} in the variant\n", printable(code), count(seed), count(variant));
  return exit_status::held;
}

int run_replay(const ReplayArguments& arguments, const Extensions& extensions) {
  if (arguments.paths.size() != 1) throw UsageError("give the folder of one finding");
  StoredFinding stored = read_finding_folder(arguments.paths[0]);
  // A folder may come from anyone. Only its analyzer's name is taken, and must be one that this user has.
  const AnalyzerChoice choice{{stored.setup.name}, arguments.launch};
  const FixTesting fixes{.is_on = stored.setup.tests_fixes || is_of_fix(stored.example.difference.kind),
                         .runs_programs = arguments.run,
                         .given_paths = arguments.paths};
  const Catalog catalog({.extensions = extensions, .config = arguments.config, .analyzers = choice});
  const bool has_case_arguments = stored.is_test_case && !arguments.launch.arguments.empty();
  const std::unique_ptr<Analyzer> analyzer =
      std::move(catalog.analyzers(choice, fixes, has_case_arguments).at(0));
  const std::string& name = stored.setup.name;
  const std::string program = name == reference_name ? name
                                                     : program_of(find_profile(catalog.configuration(), name),
                                                                  arguments.launch.program);
  require_own(arguments, catalog, program);
  say_what_runs(program, arguments.launch, catalog.configuration());
  const std::vector<std::string> options = replay_options(left_out(stored.setup, arguments.launch, catalog));
  if (!options.empty())
    fmt::print("  recorded, and used only if you give it yourself: {}\n", printable(shell_command(options)));
  Staging& staging = stored.example.staging;
  std::erase_if(staging.macros, [](const std::string& flag) { return !flag.starts_with("-D"); });
  const std::vector<std::string> unsafe = take_out_unsafe(staging.flags);
  if (!unsafe.empty()) fmt::print("  flags that are not used: {}\n", printable(shell_command(unsafe)));
  if (stored.example.difference.kind == Kind::fix_changes_behaviour && !arguments.run)
    return cannot_tell("only running the program shows it; read it, and give --run");
  const std::unique_ptr<Workspace> workspace =
      fixes.is_on ? make_disk_workspace(catalog.configuration()) : nullptr;
  try {
    if (workspace) staging.tools = tools_for(stored.example, arguments.paths[0], catalog, *workspace);
    return replay(stored, *analyzer, options.empty() && unsafe.empty());
  } catch (const AnalyzerBroken& error) {
    return cannot_tell(error.what());
  } catch (const Unverifiable& error) {
    return cannot_tell(error.what());
  } catch (const std::system_error& error) {
    return cannot_tell(error.what());
  }
}

}  // namespace

Command replay_command() {
  return make_command(
      "replay", "Run a finding again: status 1 if it is still there, 0 if not, 125 if unknown", run_replay);
}

}  // namespace metamorphic
