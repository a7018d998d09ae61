#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/programs_to_try.hpp"
#include "cli/render/text.hpp"
#include "cli/seed_files.hpp"
#include "core/reduce/reducer.hpp"
#include "core/support/errors.hpp"
#include "core/sweep/examples.hpp"
#include "core/sweep/packing.hpp"
#include "core/syntax/diff.hpp"
#include "drivers/disk_workspace.hpp"
#include "drivers/files.hpp"
#include "drivers/programs/behaviour.hpp"
#include "drivers/text.hpp"

namespace metamorphic {

namespace {

constexpr double counterexample_seconds = 20;
constexpr std::size_t max_shown_lines = 60;

struct CheckTransformArguments {
  std::string name;
  std::vector<std::string> paths;
  std::size_t jobs = 1;
  std::optional<std::string> config;

  void declare(Options& options) {
    options.text("NAME", "", "A transform, or its .toml file", name);
    options.operands("PROGRAM",
                     "Programs of your own to run, or folders of them (default: the built-in ones)", paths);
    declare_jobs(options, jobs);
    declare_config(options, config);
  }
};

void print_block(std::string_view title, std::string_view text) {
  fmt::print("  {}\n", printable(title));
  const std::vector<std::string_view> lines = split(text, '\n');
  for (std::size_t index = 0; index < std::min(lines.size(), max_shown_lines); ++index)
    fmt::print("    {}\n", printable(lines[index]));
  if (lines.size() > max_shown_lines)
    fmt::print("    and {} more\n", counted(lines.size() - max_shown_lines, "line"));
}

class TransformCheck {
 public:
  TransformCheck(const Catalog& catalog, const Transform& transform, std::size_t jobs)
      : catalog_(catalog),
        transform_(transform),
        workspace_(make_disk_workspace(catalog.configuration())),
        workers_(jobs) {}

  bool passes_examples() {
    bool passes = true;
    std::size_t number = 0;
    for (const TransformExample& example : transform_.info().examples) {
      const std::string objection =
          objection_to_example(seed_of(example.file_name, example.before, false), transform_, example.after);
      fmt::print("{} example {}\n", objection.empty() ? "ok  " : "FAIL", ++number);
      const std::size_t line_end = std::min(objection.find('\n'), objection.size());
      if (!objection.empty()) print_block(objection.substr(0, line_end), objection.substr(line_end));
      passes &= objection.empty();
    }
    return passes;
  }

  /// A closed world allows every step that an open one does, and more.
  Seed seed_of(std::string_view file_name, std::string text, bool closed_world = true) {
    const Language* language = catalog_.language_of(file_name);
    if (language == nullptr) throw UsageError(fmt::format("no language has files like '{}'", file_name));
    const std::string path = fmt::format("{}/{}", scratch_.path(), file_name);
    return load_seed({path, language, &workspace_->toolchain(language->info().name), closed_world},
                     std::move(text));
  }

  [[nodiscard]] bool reads(std::string_view file_name) const {
    const std::string& wanted = transform_.info().language;
    return wanted.empty() || catalog_.language_of(file_name)->info().name == wanted;
  }

  /// False after it has printed a counterexample.
  bool keeps_behaviour_of(std::string_view name, const Seed& seed) {
    const Proposal proposal = propose(seed, transform_, {.names_per_binding = 3});
    for (const auto& [guard, count] : proposal.refusals) refusals[std::string(guard)] += count;
    if (proposal.steps.empty()) return true;
    if (const std::string missing = missing_program_for(seed.staging.language); !missing.empty()) {
      unchecked.insert(fmt::format("programs in {} were not run, since {} is not on PATH",
                                   seed.staging.language, missing));
      return true;
    }
    std::vector<std::pair<Rewritten, Steps>> variants;
    for (const Steps& steps : pack(pointers_to(proposal.steps))) {
      steps_stopped += make_variants(seed, transform_, steps, [&](Rewritten variant, const Steps& taken) {
        variants.emplace_back(std::move(variant), taken);
      });
    }
    std::vector<Submission> texts{{seed.text(), &seed.staging}};
    for (const auto& [variant, steps] : variants) texts.push_back({variant.text, &seed.staging});
    const std::vector<Behaviour> behaviours = run_programs(texts, workers_);
    if (behaviours[0].ending != Behaviour::Ending::ran) {
      unchecked.insert(fmt::format("{} does not run: {}", name, excerpt(behaviours[0].output)));
      ++programs_not_run;
      return true;
    }
    ++programs;
    std::set<Span> sites;
    for (const auto& [variant, steps] : variants) {
      steps_run += steps.size();
      for (const Step* step : steps) sites.insert(step->site);
    }
    sites_run += sites.size();
    for (std::size_t index = 0; index < variants.size(); ++index) {
      auto& [variant, steps] = variants[index];
      if (behaviours[index + 1] == behaviours[0]) continue;
      Pair pair{seed, {}, std::move(variant)};
      for (const Step* step : steps) pair.steps.push_back(*step);
      print_counterexample(name, std::move(pair), behaviours[index + 1].ending);
      return false;
    }
    return true;
  }

  std::size_t programs = 0;
  /// Those in which it has a site, and that fail as they are.
  std::size_t programs_not_run = 0;
  std::size_t sites_run = 0;
  std::size_t steps_run = 0;
  /// Steps by guard.
  std::map<std::string, std::size_t> refusals;
  std::size_t steps_stopped = 0;
  std::set<std::string> unchecked;

 private:
  std::vector<Behaviour> run_pairs(const Staging& staging, const Candidates& candidates) {
    std::vector<Submission> texts;
    for (const std::optional<Pair>& pair : candidates) {
      if (pair) texts.insert(texts.end(), {{pair->seed.text(), &staging}, {pair->variant.text, &staging}});
    }
    return run_programs(texts, workers_);
  }

  void print_counterexample(std::string_view name, Pair whole, Behaviour::Ending ending) {
    const Staging staging = whole.seed.staging;
    const auto keep_differing = [&](Candidates& candidates) {
      const std::vector<Behaviour> behaviours = run_pairs(staging, candidates);
      auto both = behaviours.begin();
      for (std::optional<Pair>& pair : candidates) {
        if (!pair) continue;
        if (both[0].ending != Behaviour::Ending::ran || both[1].ending != ending || both[0] == both[1])
          pair.reset();
        both += 2;
      }
    };
    const Pair small = reduce(std::move(whole), {transform_, keep_differing, workers_,
                                                 Deadline::in_seconds(counterexample_seconds), false});
    const std::vector<Behaviour> behaviours = run_pairs(staging, {small});
    fmt::print("FAIL {}: {}\n", printable(name), printable(describe(small.steps)));
    print_block("the program, reduced:", small.seed.text());
    print_block("the change:", unified_diff(small.seed.text(), small.variant.text));
    print_block("before it, the program prints:", behaviours[0].output);
    print_block(ending == Behaviour::Ending::rejected ? "after it, the compiler says:" : "after it:",
                behaviours[1].output);
  }

  const Catalog& catalog_;
  const Transform& transform_;
  std::unique_ptr<Workspace> workspace_;
  ScratchFolder scratch_;
  Workers workers_;
};

/// Stops at the first counterexample.
bool keeps_all_behaviour(TransformCheck& check, const std::vector<std::string>& paths,
                         const Catalog& catalog) {
  const auto keeps = [&](std::string_view name, const std::string& text) {
    try {
      return !check.reads(name) ||
             check.keeps_behaviour_of(name, check.seed_of(name.substr(name.rfind('/') + 1), text));
    } catch (const Unverifiable& error) {
      check.unchecked.insert(fmt::format("{} was not read: {}", name, error.what()));
      return true;
    }
  };
  if (paths.empty()) {
    return std::ranges::all_of(
        programs_to_try(), [&](const BuiltInProgram& program) { return keeps(program.name, program.text); });
  }
  return std::ranges::all_of(find_seeds(paths, catalog), [&](const SeedFile& file) {
    return keeps(file.path, read_file(file.path, max_seed_bytes));
  });
}

int run_check_transform(const CheckTransformArguments& arguments, const Extensions& extensions) {
  if (arguments.name.empty()) throw UsageError("name the transform to check, or its .toml file");
  const Catalog catalog(
      {.extensions = extensions, .config = arguments.config, .transforms = {arguments.name}});
  TransformCheck check(catalog, *catalog.transforms({arguments.name}).front(), arguments.jobs);
  const bool passes_examples = check.passes_examples();
  const bool keeps_behaviour = keeps_all_behaviour(check, arguments.paths, catalog);
  for (const std::string& line : check.unchecked) fmt::print("note: {}\n", printable(line));
  if (check.steps_stopped > 0)
    fmt::print("note: stopped {} that failed the check of the variant\n",
               counted(check.steps_stopped, "step"));
  const std::string extent =
      fmt::format("{} in {}", counted(check.sites_run, "site"), counted(check.programs, "program"));
  for (const auto& [guard, count] : check.refusals)
    fmt::print("refused {} [{}]\n", counted(count, "step"), guard);
  fmt::print("ran {}, with {}\n", extent, counted(check.steps_run, "step"));
  if (!passes_examples || !keeps_behaviour) {
    fmt::print("FAILED: {}\n",
               keeps_behaviour ? "an example does not hold" : "the transform changes what a program does");
    return exit_status::finding;
  }
  if (check.steps_run == 0) {
    fmt::print(
        "NO PASS: it made no step in any program that ran; name programs of your own in which it does\n");
    return exit_status::no_pass;
  }
  if (check.programs_not_run > 0) {
    fmt::print("NO PASS: its sites in {} could not be run\n", counted(check.programs_not_run, "program"));
    return exit_status::no_pass;
  }
  fmt::print("HELD: the steps at {} changed nothing\n", extent);
  return exit_status::held;
}

}  // namespace

Command check_transform_command() {
  return make_command("check-transform",
                      "Run a transform's examples, then RUN programs and their variants, and compare",
                      run_check_transform);
}

}  // namespace metamorphic
