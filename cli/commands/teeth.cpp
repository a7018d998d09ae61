#include "cli/render/teeth.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/default_analyzer.hpp"
#include "cli/output_folder.hpp"
#include "cli/render/progress.hpp"
#include "cli/render/text.hpp"
#include "cli/seed_files.hpp"
#include "core/evidence/idle_rules.hpp"
#include "core/support/errors.hpp"
#include "core/teeth/analyzer_judge.hpp"
#include "core/teeth/stryker_json.hpp"
#include "core/teeth/teeth_json.hpp"
#include "drivers/command_judge.hpp"
#include "drivers/disk_workspace.hpp"
#include "drivers/files.hpp"
#include "drivers/interrupt.hpp"
#include "drivers/sqlite_cache.hpp"
#include "transforms/mutants/mutations.hpp"

namespace metamorphic {
namespace {

constexpr const char* idle_rule = "idle-rule";

struct TeethArguments {
  std::vector<std::string> paths;
  AnalyzerChoice analyzers;
  std::vector<std::string> mutations;
  RuleChoice rules;
  std::optional<std::string> test_command;
  std::string project = ".";
  std::optional<std::string> least_score;
  std::optional<double> mutant_limit_seconds;
  std::string out = default_out;
  bool no_cache = false;
  std::size_t allow_unverifiable = 0;
  std::size_t jobs = 1;
  std::optional<std::string> config;

  void declare(Options& options) {
    declare_sources(options, paths);
    analyzers.declare(options);
    options.repeated("--mutation", "NAME", "A kind of mutant to make (default: all)", mutations);
    rules.declare(options);
    options.text("--test-command", "COMMAND", "Judge by whether this fails, in a copy of the project",
                 test_command);
    options.text("--project", "DIR", "The folder to copy for --test-command (default: .)", project);
    options.text("--min", "PERCENT", "Fail below this score (default: 'break' in the configuration)",
                 least_score);
    options.duration("--timeout", "The most time to judge one mutant (default: ten times that of its seed)",
                     mutant_limit_seconds);
    options.text("--out", "DIR", "Where the results go (default: metamorphic.out)", out);
    declare_no_cache(options, no_cache);
    declare_allow_unverifiable(options, allow_unverifiable);
    declare_jobs(options, jobs);
    declare_config(options, config);
    options.footer = "Arguments after -- go to the analyzer.";
  }
};

std::vector<Mutation> chosen_mutations(const std::vector<std::string>& names) {
  std::vector<Mutation> mutations = built_in_mutations();
  std::vector<std::string> valid;
  valid.reserve(mutations.size());
  for (const Mutation& mutation : mutations) valid.emplace_back(mutation.name);
  for (const std::string& name : names) {
    if (std::ranges::count(valid, name) == 0) throw UsageError(unknown_name("mutation", name, valid));
  }
  std::erase_if(mutations, [&](const Mutation& mutation) {
    return !names.empty() && std::ranges::count(names, mutation.name) == 0;
  });
  return mutations;
}

TeethThresholds thresholds_from(const std::optional<std::string>& least_score,
                                const TeethSettings& settings) {
  const std::optional<double> least =
      least_score ? parse_percent(*least_score) : std::optional<double>(settings.breaks);
  if (!least) {
    throw UsageError(
        fmt::format("--min takes a number from 0 to 100 with at most nine decimals, not '{}'", *least_score));
  }
  return {settings.high, settings.low, *least};
}

/// An option for the other kind of judge would be ignored, and the score would not be the one that was meant.
void require_one_kind_of_judge(const TeethArguments& arguments, const std::vector<SeedFile>& seeds) {
  if (!arguments.test_command) {
    if (arguments.project != ".") throw UsageError("--project goes with --test-command");
    return;
  }
  if (arguments.analyzers.is_given() || !arguments.rules.codes.empty() || arguments.rules.key != Key::codes)
    throw UsageError("--test-command runs no analyzer, so it goes with no option for one");
  if (std::error_code ignored; !std::filesystem::is_directory(arguments.project, ignored))
    throw UsageError(fmt::format("--project: {} is no folder", arguments.project));
  for (const SeedFile& seed : seeds) {
    if (std::error_code ignored;
        std::filesystem::exists(seed.path, ignored) && !lies_in(seed.path, arguments.project)) {
      throw UsageError(
          fmt::format("{} lies outside the project '{}'; give --project the folder that holds it", seed.path,
                      arguments.project));
    }
  }
}

/// A score among rules that never fired is no measure of them.
void mark_idle_rules(TeethRecord& record, const std::vector<std::string>& named,
                     const std::set<std::string>& fired,
                     const std::vector<std::unique_ptr<Analyzer>>& analyzers,
                     const std::vector<SeedFile>& seeds) {
  if (!record.score() || idle_rules(named, fired, {}).empty()) return;
  std::set<std::string> languages;
  for (const SeedFile& seed : seeds) languages.insert(seed.language->info().name);
  std::set<std::string> known = fired;
  for (const auto& analyzer : analyzers) {
    for (const std::string& rule : analyzer->rules({languages.begin(), languages.end()})) known.insert(rule);
  }
  record.status = "NOT_APPLICABLE";
  record.reason = idle_rule;
  record.detail = fmt::format("{}", fmt::join(idle_rules(named, fired, known), ". "));
}

struct Judged {
  /// On the output folder, into which the result is yet to be written.
  Descriptor lock;
  TrialResult result;
};

Judged judge_mutants(const TeethArguments& arguments, const Catalog& catalog,
                     const std::vector<SeedFile>& seeds,
                     const std::vector<std::unique_ptr<Analyzer>>& analyzers, TrialOptions options) {
  Progress progress(seeds.size());
  options.on_seeds_done = [&](std::size_t count) { progress.add(count, 0); };
  const std::function<void()> on_run = [&] {
    throw_if_interrupted();
    progress.add(0, 1);
  };
  Workers workers(arguments.jobs);
  std::unique_ptr<Cache> cache;
  std::set<std::string> fired;
  std::vector<std::unique_ptr<MutantJudge>> judges;
  if (arguments.test_command) {
    judges.push_back(make_command_judge({*arguments.test_command, arguments.project, is_output_folder,
                                         arguments.mutant_limit_seconds, on_run}));
  }

  Descriptor lock = prepare_output_folder(arguments.out, {"teeth.json", "mutation-report.json"});
  for (const auto& analyzer : analyzers) {
    // The embedded analyzer is quicker than a cache, and changes with the program.
    const bool is_cached = !arguments.no_cache && analyzer->info().name != reference_name;
    if (is_cached && !cache) cache = open_cache(arguments.out + "/cache.sqlite", say);
    judges.push_back(
        make_analyzer_judge(*analyzer,
                            {arguments.rules.key,
                             arguments.rules.codes,
                             arguments.mutant_limit_seconds,
                             {.cache = is_cached ? cache.get() : nullptr, .on_run = on_run},
                             [&](const Diagnostic& diagnostic) { fired.insert(diagnostic.code); }},
                            workers));
  }
  TrialResult result = try_mutants(seeds, *make_disk_workspace(catalog.configuration()),
                                   *combine_judges(std::move(judges)), options, workers);
  mark_idle_rules(result.record, arguments.rules.codes, fired, analyzers, seeds);
  return {std::move(lock), std::move(result)};
}

int run_teeth(const TeethArguments& arguments, const Extensions& extensions) {
  const Catalog catalog(
      {.extensions = extensions, .config = arguments.config, .analyzers = arguments.analyzers});
  TrialOptions options{chosen_mutations(arguments.mutations),
                       thresholds_from(arguments.least_score, catalog.configuration().teeth)};
  const std::vector<SeedFile> seeds = find_seeds(arguments.paths, catalog);
  require_one_kind_of_judge(arguments, seeds);
  std::vector<std::unique_ptr<Analyzer>> analyzers;
  if (!arguments.test_command) {
    analyzers = catalog.analyzers(arguments.analyzers);
    if (arguments.analyzers.names.empty()) require_only_corpus(seeds, catalog, "; or give --test-command");
  }

  const auto [lock, result] = judge_mutants(arguments, catalog, seeds, analyzers, std::move(options));
  const std::string written = arguments.out + "/teeth.json";
  write_file(written, to_teeth_json(result.record));
  write_file(arguments.out + "/mutation-report.json", to_stryker_json(result));

  const TeethConclusion conclusion = conclusion_of(result.record, arguments.allow_unverifiable);
  print_teeth(result.record, conclusion, written);
  const bool has_idle_rule = result.record.reason == idle_rule;
  if (has_idle_rule) fmt::print("NO PASS: {}\n", printable(result.record.detail));
  if (conclusion == TeethConclusion::held && !has_idle_rule) return exit_status::held;
  const bool has_failed = conclusion == TeethConclusion::timed_out || conclusion == TeethConclusion::too_low;
  return has_failed ? exit_status::finding : exit_status::no_pass;
}

}  // namespace

Command teeth_command() {
  return make_command("teeth", "Mutation test: measure whether changes of meaning are noticed", run_teeth);
}

}  // namespace metamorphic
