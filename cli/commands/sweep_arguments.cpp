#include "cli/commands/sweep_arguments.hpp"

#include "cli/options.hpp"

namespace metamorphic {

void SweepArguments::declare(Options& options) {
  analyzers.declare(options);
  declare_sources(options, seeds.paths);
  transforms.declare(options);
  declare_jobs(options, jobs);
  declare_config(options, config);
  options.flag("--corpus", "Sweep the seeds that come with the program, in the analyzers' languages",
               seeds.corpus);
  options.repeated("--tests", "PATH", "Sweep the cases of the analyzer's own tests in this file or folder",
                   seeds.tests);
  options.flag("--fixes", "Test the analyzer's automatic fixes too, on seeds and on variants", fixes);
  options.flag("--run", "With --fixes: RUN the programs that you give, before and after each safe fix", run);
  declare_findings_folder(options, out);
  rules.declare(options);
  publishing.declare(options);
  options.count("--repeat", "Analyse everything N times, and mark the functions whose results vary", repeat,
                1, 100);
  options.duration("--time", "End after this long, such as 10m; the same command then goes on from there",
                   time_seconds);
  options.text("--against", "FILE", "The analyzer's previous build, or its folder: fail only on what is new",
               against);
  options.text("--changed-since", "REV", "Only seeds that differ from this git revision",
               seeds.changed_since);
  options.value("--shard", "K/N", "Do the Kth of N even parts; 'merge' joins them",
                [this](const std::string& given) { shard = parse_shard(given); });
  options.text("--cache", "FILE", "The cache of analyzer results (default: in the output folder)", cache);
  declare_no_cache(options, no_cache);
  options.flag("--all-steps", "Try every step of a large seed too, instead of a sample", all_steps);
  options.flag("--exhaustive", "Try every step, each in a variant of its own", exhaustive);
  options.flag("--no-expected", "Ignore the lists of rules that are meant to react, yours too", no_expected);
  options.flag("--no-learning", "Report a rule that is probably by design like any other", no_learning);
  options.count("--batch", "The most files in one run of the analyzer", batch, 1);
  options.flag("--no-confirm", "Report differences without compiling them and running them again",
               no_confirm);
  options.flag("--no-reduce", "Leave findings as large as they were found", no_reduce);
  options.duration("--reduce-time", "The most time to spend on reducing one finding (default: 30s)",
                   reduce_seconds);
  options.duration("--seed-timeout", "The most time for one run of the analyzer on seeds (default: 10m)",
                   seed_limit_seconds);
  options.footer = "Arguments after -- go to the analyzer.";
}

}  // namespace metamorphic
