#include "core/sweep/sweep.hpp"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <iterator>
#include <set>

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <sys/utsname.h>

#include "cli/commands/commands.hpp"
#include "cli/commands/missing_headers.hpp"
#include "cli/commands/sweep_arguments.hpp"
#include "cli/corpus.hpp"
#include "cli/default_analyzer.hpp"
#include "cli/finding_writer.hpp"
#include "cli/needed_files.hpp"
#include "cli/output_folder.hpp"
#include "cli/plain_programs.hpp"
#include "cli/previous_build.hpp"
#include "cli/render/findings.hpp"
#include "cli/render/progress.hpp"
#include "cli/render/text.hpp"
#include "cli/results.hpp"
#include "cli/seed_files.hpp"
#include "cli/tests_as_seeds.hpp"
#include "core/evidence/causes.hpp"
#include "core/support/errors.hpp"
#include "drivers/disk_workspace.hpp"
#include "drivers/git.hpp"
#include "drivers/interrupt.hpp"
#include "drivers/sqlite_cache.hpp"

namespace metamorphic {
namespace {

std::string harvest_folder(const std::string& out) {
  return out + "/tests";
}

/// Tests in the checkout of a plug-in are its tests.
void load_plugin_of_tests(const std::vector<std::string>& tests, AnalyzerChoice& choice, Catalog& catalog) {
  if (tests.empty() || choice.launch.plugin || choice.names.size() != 1) return;
  const std::vector<Plugin> found = catalog.plugins_in(".");
  const auto plugin = std::ranges::find(found, choice.names[0], &Plugin::analyzer);
  const bool are_its_tests =
      std::ranges::all_of(tests, [](const std::string& path) { return lies_in(path, "."); });
  if (plugin == found.end() || !are_its_tests || catalog.plugin_of(plugin->analyzer) != nullptr) return;
  say(fmt::format("loading the plug-in {} from this folder", plugin->name));
  catalog.load_plugin(*plugin, choice.launch.plugin.emplace("."));
}

/// Before the results of an earlier sweep are removed.
void require_usable_tests(const SeedChoice& seeds, const AnalyzerChoice& analyzers, const std::string& out) {
  if (analyzers.names.empty()) throw UsageError("name the analyzer whose tests these are, with --analyzer");
  for (const std::string& path : seeds.tests) {
    if (std::error_code error; !std::filesystem::exists(path, error))
      throw UsageError(path + ": No such file or directory");
    if (lies_in(path, out)) throw UsageError(path + " lies in the output folder; give another --out");
  }
  for (const std::string& path : seeds.paths) {
    if (lies_in(path, harvest_folder(out)))
      throw UsageError(path + " lies among the cases that this would replace; give another --out");
  }
}

std::vector<std::string> roots_to_sweep(const SeedChoice& seeds, const std::string& out,
                                        const std::vector<Analyzer*>& analyzers) {
  std::vector<std::string> roots = seeds.paths;
  if (seeds.corpus) std::ranges::copy(corpus_folders(analyzers), std::back_inserter(roots));
  if (!seeds.tests.empty()) roots.push_back(harvest_folder(out));
  if (roots.empty())
    throw UsageError(fmt::format("give files or folders to sweep, or see --help. {}", corpus_hint));
  return roots;
}

bool reads_any(const Analyzer& analyzer, const std::vector<SeedFile>& seeds) {
  return std::ranges::any_of(seeds, [&](const SeedFile& seed) {
    return std::ranges::count(analyzer.info().languages, seed.language->info().name) > 0;
  });
}

void keep_changed_seeds(Selection& selection, const std::string& revision,
                        const std::vector<Analyzer*>& analyzers) {
  const std::vector<SeedFile> all = selection.seeds;
  std::vector<std::string> paths(all.size());
  const auto own_path = [](const SeedFile& seed) {
    return seed.harvested ? seed.harvested->origin.file : seed.path;
  };
  std::ranges::transform(all, paths.begin(), own_path);
  paths = changed_since(revision, paths);
  const std::set<std::string> changed(paths.begin(), paths.end());
  std::erase_if(selection.seeds, [&](const SeedFile& seed) {
    if (changed.contains(own_path(seed))) return false;
    selection.scope.excluded.push_back({seed.path, "unchanged since " + revision});
    return true;
  });
  selection.scope.changed_since = revision;
  for (const Analyzer* analyzer : analyzers) {
    if (reads_any(*analyzer, all) && !reads_any(*analyzer, selection.seeds))
      selection.scope.spared.push_back(analyzer->info().name);
  }
}

Selection chosen_seeds(const SweepArguments& arguments, const std::vector<Analyzer*>& analyzers,
                       const Catalog& catalog) {
  Selection selection = select_seeds(roots_to_sweep(arguments.seeds, arguments.out, analyzers), catalog);
  for (const SeedFile& seed : selection.seeds) {
    if (lies_among_findings(seed.path, arguments.out)) {
      throw UsageError(fmt::format(
          "{} lies among the findings that this sweep would replace; give another --out", seed.path));
    }
  }
  if (arguments.analyzers.names.empty()) require_only_corpus(selection.seeds, catalog);
  if (arguments.seeds.changed_since) keep_changed_seeds(selection, *arguments.seeds.changed_since, analyzers);
  return selection;
}

/// Adds to a record what the sweep itself cannot know, as it touches neither the machine nor the clock.
class Stamp {
 public:
  Stamp(SweepScope scope, const Configuration& configuration)
      : scope_(std::move(scope)), configuration_(configuration) {}

  [[nodiscard]] SweepRecord on(SweepRecord record) const {
    using std::chrono::system_clock;
    utsname system{};
    uname(&system);
    record.scope = scope_;
    record.tool.platform = fmt::format("{} {}", std::data(system.sysname), std::data(system.machine));
    record.tool.configuration = configuration_.sha256;
    record.tool.configuration_path = configuration_.path;
    record.timing.started = fmt::format("{:%FT%TZ}", fmt::gmtime(system_clock::to_time_t(started_)));
    record.timing.milliseconds = (system_clock::now() - started_) / std::chrono::milliseconds(1);
    return record;
  }

 private:
  SweepScope scope_;
  const Configuration& configuration_;
  std::chrono::system_clock::time_point started_ = std::chrono::system_clock::now();
};

SweepOptions options_from(const SweepArguments& arguments, const Catalog& catalog) {
  return {.transforms = arguments.fixes ? catalog.transforms_with_fixes(arguments.transforms.names)
                                        : catalog.transforms(arguments.transforms.names),
          .proposal = arguments.transforms.proposal,
          .closed_world = arguments.transforms.closed_world,
          .depth = arguments.transforms.depth,
          .key = arguments.rules.key,
          .rules = arguments.rules.codes,
          .exhaustive = arguments.exhaustive,
          .all_steps = arguments.all_steps,
          .confirm = !arguments.no_confirm,
          .shard = arguments.shard,
          .deadline = arguments.time_seconds ? Deadline::in_seconds(*arguments.time_seconds) : Deadline(),
          .reduce_seconds = arguments.no_reduce ? 0 : arguments.reduce_seconds,
          .jobs = arguments.jobs,
          .runner = {.batch_files = arguments.batch,
                     .seed_limit_seconds = arguments.seed_limit_seconds,
                     .repeat = arguments.repeat},
          .use_expectations = !arguments.no_expected,
          .plain_programs = plain_programs(catalog)};
}

SweepRecord sweep_and_write_findings(Selection selection, const std::vector<Analyzer*>& analyzers,
                                     SweepOptions options, const SweepArguments& arguments,
                                     const Catalog& catalog, const Results& results,
                                     MissingHeaders& missing) {
  const Stamp stamp(std::move(selection.scope), catalog.configuration());
  Progress progress(selection.seeds.size(), arguments.publishing.verbose);
  options.on_seeds_done = [&](std::size_t count) { progress.add(count, 0); };
  options.runner.on_run = [&] {
    throw_if_interrupted();
    progress.add(0, 1);
  };
  options.on_finding = [&](const FileRecord& file, const std::string& analyzer, const Finding& finding) {
    progress.announce(analyzer + ": " + trigger_of(finding), headline(file, analyzer, finding));
  };
  options.note = say;
  // A run that is about to end is worth a moment more.
  if (arguments.time_seconds)
    end_processes_at(options.deadline.earlier_by(-0.5 - (*arguments.time_seconds * 0.04)));
  const std::unique_ptr<Workspace> workspace =
      make_disk_workspace(catalog.configuration(), [&](const Surroundings& found) { missing.note(found); });
  Sweep sweep(std::move(selection.seeds), analyzers, *workspace, options);
  try {
    sweep.run();
    progress.start_reducing(sweep.groups());
    std::vector<std::optional<Example>> examples = sweep.make_examples();
    SweepRecord record = stamp.on(sweep.record());
    const NeededFiles needed(examples, record, analyzers, options);
    write_findings(record, std::move(examples), analyzers,
                   {arguments.out, arguments.analyzers.launch, arguments.rules.key, arguments.fixes}, catalog,
                   *workspace, options);
    return record;
  } catch (...) {
    SweepRecord partial = stamp.on(sweep.record());
    partial.complete = false;
    results.write_record(partial);
    throw;
  }
}

FixTesting fix_testing_of(const SweepArguments& arguments) {
  return {.is_on = arguments.fixes,
          .rules = arguments.rules.codes,
          .runs_programs = arguments.run,
          .given_paths = arguments.seeds.paths,
          .folder_of_cases = arguments.seeds.tests.empty() ? std::nullopt : std::optional(arguments.out)};
}

int sweep_with(const SweepArguments& arguments, const CatalogRequest& request, const Catalog& catalog) {
  const FixTesting fixes = fix_testing_of(arguments);
  const std::vector<std::unique_ptr<Analyzer>> owned = catalog.analyzers(arguments.analyzers, fixes);
  std::vector<Analyzer*> analyzers;
  analyzers.reserve(owned.size());
  for (const auto& analyzer : owned) analyzers.push_back(analyzer.get());
  SweepOptions options = options_from(arguments, catalog);
  const PreviousBuild previous =
      arguments.against ? previous_build(*arguments.against, request, fixes, catalog) : PreviousBuild();
  options.previous = previous.analyzer.get();
  options.previous_plugin = previous.plugin;
  Selection selection;
  if (arguments.seeds.tests.empty()) {
    selection = chosen_seeds(arguments, analyzers, catalog);
  } else {
    require_usable_tests(arguments.seeds, arguments.analyzers, arguments.out);
  }

  const AnalyzerLaunch& launch = arguments.analyzers.launch;
  const Results results(arguments.out, arguments.publishing,
                        {.program = launch.program,
                         .arguments = launch.arguments,
                         .configuration = arguments.config,
                         .plugin = launch.plugin},
                        catalog);
  if (!arguments.seeds.tests.empty()) {
    std::filesystem::remove_all(harvest_folder(arguments.out));
    harvest_into(harvest_folder(arguments.out), arguments.seeds.tests, arguments.analyzers.names,
                 arguments.jobs, catalog);
    selection = chosen_seeds(arguments, analyzers, catalog);
  }
  options.accepted = results.accepted().value_or(std::vector<AcceptedFinding>());
  // The embedded analyzer is quicker than a cache, and changes with the program.
  const bool is_embedded =
      std::ranges::all_of(analyzers, [](const Analyzer* one) { return one->info().name == reference_name; });
  const std::unique_ptr<Cache> cache =
      arguments.no_cache || is_embedded
          ? nullptr
          : open_cache(arguments.cache.value_or(arguments.out + "/cache.sqlite"), say);
  options.runner.cache = cache.get();
  options.learn = !arguments.no_learning && !is_embedded;

  MissingHeaders missing;
  const SweepRecord record = sweep_and_write_findings(std::move(selection), analyzers, std::move(options),
                                                      arguments, catalog, results, missing);
  missing.tell();
  return results.publish(record);
}

int run_sweep(const SweepArguments& arguments, const Extensions& extensions) {
  if (arguments.run && !arguments.fixes)
    throw UsageError("--run runs programs before and after their fixes, so it needs --fixes");
  const CatalogRequest request{extensions, arguments.config, arguments.transforms.names, arguments.analyzers};
  Catalog catalog(request);
  SweepArguments completed = arguments;
  load_plugin_of_tests(arguments.seeds.tests, completed.analyzers, catalog);
  return sweep_with(completed, request, catalog);
}

}  // namespace

Command sweep_command() {
  return make_command("sweep", "Test analyzers on seeds and their variants (the default command)", run_sweep);
}

}  // namespace metamorphic
