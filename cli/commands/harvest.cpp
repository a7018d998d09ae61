#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/output_folder.hpp"
#include "cli/render/text.hpp"
#include "cli/tests_as_seeds.hpp"
#include "core/support/errors.hpp"
#include "harvest/seed_folder.hpp"

namespace metamorphic {

namespace {

struct HarvestArguments {
  std::vector<std::string> paths;
  std::string out;
  std::vector<std::string> analyzers;
  std::size_t jobs = 1;
  std::optional<std::string> config;

  void declare(Options& options) {
    options.operands("PATH", "Files of tests, or folders of them", paths);
    options.required("--out", "DIR", "Where the seeds and harvest.json go", out);
    options.repeated("--analyzer", "NAME", "Whose tests they are, if the files do not tell", analyzers);
    declare_jobs(options, jobs);
    declare_config(options, config);
  }
};

int run_harvest(const HarvestArguments& arguments, const Extensions& extensions) {
  if (arguments.paths.empty()) throw UsageError("give the files or folders that hold the tests");
  const Catalog catalog(
      {.extensions = extensions, .config = arguments.config, .analyzers = {arguments.analyzers}});
  for (const std::string& name : arguments.analyzers) find_profile(catalog.configuration(), name);
  for (const std::string& path : arguments.paths) {
    if (lies_in(path, arguments.out + "/" + std::string(harvest_cases)))
      throw UsageError(path + " lies among the cases that this would replace; give another --out");
  }
  const Descriptor lock =
      prepare_output_folder(arguments.out, {std::string(harvest_index), std::string(harvest_cases)});
  const std::size_t count =
      harvest_into(arguments.out, arguments.paths, arguments.analyzers, arguments.jobs, catalog);
  fmt::print("{} in {}\n", counted(count, "seed"), printable(arguments.out));
  return count > 0 ? exit_status::held : exit_status::no_pass;
}

}  // namespace

Command harvest_command() {
  return make_command("harvest", "Write each case of an analyzer's tests as a seed", run_harvest);
}

}  // namespace metamorphic
