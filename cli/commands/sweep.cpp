#include "core/sweep/sweep.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/finding_folder.hpp"
#include "cli/output_folder.hpp"
#include "cli/render/findings.hpp"
#include "cli/render/issue.hpp"
#include "cli/render/progress.hpp"
#include "cli/render/summary.hpp"
#include "cli/render/text.hpp"
#include "cli/seed_files.hpp"
#include "core/evidence/report_json.hpp"
#include "core/support/errors.hpp"
#include "drivers/command_analyzer.hpp"
#include "drivers/disk_workspace.hpp"
#include "drivers/files.hpp"
#include "drivers/git.hpp"
#include "drivers/interrupt.hpp"
#include "drivers/run/path_arguments.hpp"
#include "drivers/sqlite_cache.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

std::vector<SeedFile> chosen_seeds(const Arguments& arguments, const Catalog& catalog) {
  std::vector<SeedFile> seeds = find_seeds(arguments.paths, catalog);
  std::vector<std::string> paths;
  for (const SeedFile& seed : seeds) {
    if (lies_in(seed.path, arguments.out + "/findings")) {
      throw UsageError(fmt::format(
          "{} lies among the findings that this sweep would replace; give another --out", seed.path));
    }
    paths.push_back(seed.path);
  }
  if (!arguments.changed_since) return seeds;
  paths = changed_since(*arguments.changed_since, paths);
  const std::set<std::string> changed(paths.begin(), paths.end());
  std::erase_if(seeds, [&](const SeedFile& seed) { return !changed.contains(seed.path); });
  if (seeds.empty()) say(fmt::format("no seed has changed since {}", *arguments.changed_since));
  return seeds;
}

void suggest_analyzers(const std::vector<SeedFile>& seeds, const Catalog& catalog) {
  std::vector<std::string> fitting;
  for (const Profile& profile : catalog.configuration().profiles) {
    const auto is_read = [&](const SeedFile& seed) {
      return std::ranges::count(profile.info.languages, seed.language->info().name) > 0;
    };
    if (std::ranges::any_of(seeds, is_read) && is_installed(profile)) fitting.push_back(profile.info.name);
  }
  say(fitting.empty()
          ? "using the embedded analyzer; no installed one reads these seeds (see 'list analyzers')"
          : fmt::format("using the embedded analyzer; for these seeds, --analyzer can also be: {}",
                        fmt::join(fitting, ", ")));
}

SweepOptions options_from(const Arguments& arguments, const Catalog& catalog) {
  return {.transforms = catalog.transforms(arguments.transforms),
          .proposal = arguments.proposal,
          .closed_world = arguments.closed_world,
          .depth = arguments.depth,
          .key = arguments.key,
          .rules = arguments.rules,
          .exhaustive = arguments.exhaustive,
          .confirm = !arguments.no_confirm,
          .shard = arguments.shard,
          .deadline = arguments.time_seconds ? Deadline::in_seconds(*arguments.time_seconds) : Deadline(),
          .reduce_seconds = arguments.no_reduce ? 0 : arguments.reduce_seconds,
          .jobs = arguments.jobs,
          .runner = {.batch_files = arguments.batch, .seed_limit_seconds = arguments.seed_limit_seconds}};
}

/// With absolute paths, so that a replay works from any folder.
AnalyzerSetup setup_of(const AnalyzerRecord& analyzer, const Arguments& arguments,
                       const Configuration& configuration) {
  AnalyzerSetup setup{analyzer.name, analyzer.version, arguments.analyzer_path,
                      with_absolute_paths(arguments.analyzer_arguments, fs::current_path())};
  if (setup.program && fs::exists(*setup.program)) setup.program = fs::absolute(*setup.program);
  if (!configuration.path.empty()) setup.configuration = fs::absolute(configuration.path);
  setup.key = arguments.key;
  return setup;
}

void write_findings(SweepRecord& record, const std::vector<std::optional<Example>>& examples,
                    const std::vector<Analyzer*>& analyzers, const Arguments& arguments,
                    const Catalog& catalog) {
  for (std::size_t index = 0; index < examples.size(); ++index) {
    if (!examples[index]) continue;
    Group& group = record.groups[index];
    const auto analyzer = std::ranges::find(record.analyzers, group.analyzer, &AnalyzerRecord::name);
    const std::string issue =
        render_issue(group, *examples[index], *analyzers[analyzer - record.analyzers.begin()],
                     analyzer->version, catalog.transforms({group.transform})[0]->info());
    group.folder = "findings/" + folder_name(group);
    write_finding_folder(arguments.out + "/" + group.folder, *examples[index],
                         setup_of(*analyzer, arguments, catalog.configuration()), issue);
  }
}

SweepRecord sweep_and_write_findings(std::vector<SeedFile> seeds, const std::vector<Analyzer*>& analyzers,
                                     SweepOptions options, const Arguments& arguments,
                                     const Catalog& catalog) {
  Progress progress(seeds.size());
  options.on_seeds_done = [&](std::size_t count) { progress.add(count, 0); };
  options.runner.on_run = [&] {
    throw_if_interrupted();
    progress.add(0, 1);
  };
  const std::unique_ptr<Workspace> workspace = make_disk_workspace(catalog.configuration());
  Sweep sweep(std::move(seeds), analyzers, *workspace, std::move(options));
  try {
    sweep.run();
    progress.start_reducing(sweep.record().groups.size());
    const std::vector<std::optional<Example>> examples = sweep.make_examples();
    SweepRecord record = sweep.record();
    write_findings(record, examples, analyzers, arguments, catalog);
    return record;
  } catch (...) {
    SweepRecord partial = sweep.record();
    partial.complete = false;
    write_file(arguments.out + "/report.json", to_report_json(partial));
    throw;
  }
}

}  // namespace

int run_sweep(const Arguments& arguments) {
  const Catalog catalog(arguments);
  const std::vector<std::unique_ptr<Analyzer>> owned = catalog.analyzers(arguments);
  std::vector<Analyzer*> analyzers;
  analyzers.reserve(owned.size());
  for (const auto& analyzer : owned) analyzers.push_back(analyzer.get());
  SweepOptions options = options_from(arguments, catalog);
  std::vector<SeedFile> seeds = chosen_seeds(arguments, catalog);
  if (arguments.analyzers.empty() && !seeds.empty()) suggest_analyzers(seeds, catalog);

  prepare_output_folder(arguments.out, {"report.json", "findings"});
  // The embedded analyzer is quicker than a cache, and changes with the program.
  const bool is_embedded =
      std::ranges::all_of(analyzers, [](const Analyzer* one) { return one->info().name == reference_name; });
  const std::unique_ptr<Cache> cache =
      arguments.no_cache || is_embedded
          ? nullptr
          : open_cache(arguments.cache.value_or(arguments.out + "/cache.sqlite"), say);
  options.runner.cache = cache.get();

  const SweepRecord record =
      sweep_and_write_findings(std::move(seeds), analyzers, std::move(options), arguments, catalog);
  const std::string report = arguments.out + "/report.json";
  write_file(report, to_report_json(record));
  print_findings(record, catalog.transforms(), arguments.out);
  return print_summary(record, arguments.allow_unverifiable, report);
}

}  // namespace metamorphic
