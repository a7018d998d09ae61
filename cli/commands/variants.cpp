#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/output_folder.hpp"
#include "cli/render/text.hpp"
#include "cli/seed_files.hpp"
#include "core/evidence/json.hpp"
#include "core/support/errors.hpp"
#include "core/support/paths.hpp"
#include "core/sweep/chain.hpp"
#include "core/sweep/packing.hpp"
#include "drivers/disk_workspace.hpp"
#include "drivers/files.hpp"
#include "drivers/interrupt.hpp"

namespace metamorphic {
namespace {

constexpr int manifest_schema = 1;

struct VariantsArguments {
  std::vector<std::string> paths;
  TransformChoice transforms;
  std::size_t jobs = 1;
  std::optional<std::string> config;
  std::string out;
  bool packed = false;
  std::size_t allow_unverifiable = 0;

  void declare(Options& options) {
    declare_sources(options, paths);
    transforms.declare(options);
    declare_jobs(options, jobs);
    declare_config(options, config);
    options.required("--out", "DIR", "Where the variants and manifest.json go", out);
    options.flag("--packed", "Combine steps into as few variants as possible, instead of one for each",
                 packed);
    declare_allow_unverifiable(options, allow_unverifiable);
  }
};

/// Writes the variants of one seed.
class VariantWriter {
 public:
  VariantWriter(const VariantsArguments& arguments, std::size_t seed_number)
      : arguments_(arguments), seed_number_(seed_number) {}

  void write_all(const Seed& seed, const Transform& transform, const Proposal& proposal) {
    const Steps steps = pointers_to(proposal.steps);
    for (const Steps& own : arguments_.packed ? pack(steps) : one_per_pack(steps)) {
      throw_if_interrupted();
      failed_check += make_variants(seed, transform, own, [&](const Rewritten& variant, const Steps& taken) {
        store(seed, variant.text, taken);
      });
    }
  }

  /// Each chain is written at every length from two transforms on.
  void write_chains(const Seed& seed, const std::vector<const Transform*>& transforms) {
    for (std::size_t number = 0; arguments_.transforms.depth > 1 && number < transforms.size(); ++number) {
      Chain chain(seed, transforms, number, arguments_.transforms.proposal);
      while (chain.links().size() < arguments_.transforms.depth && chain.extend()) {
        Steps steps;
        for (const std::vector<Step>& link : chain.links())
          std::ranges::copy(pointers_to(link), std::back_inserter(steps));
        if (chain.links().size() > 1) store(seed, chain.result().text(), steps);
      }
    }
  }

  std::vector<Json> entries;
  std::size_t steps_written = 0;
  std::size_t failed_check = 0;
  std::string problem;

 private:
  void store(const Seed& seed, const std::string& text, const Steps& steps) {
    const std::string& given = seed.origin.path;
    const std::string path = fmt::format("variants/{}-{}/{}", seed_number_, entries.size() + 1,
                                         recorded_spelling(given.substr(given.rfind('/') + 1)));
    write_file(arguments_.out + "/" + path, text);
    Json taken = Json::array();
    for (const Step* step : steps) taken.push_back(*step);
    entries.push_back({{"seed", given},
                       {"transform", steps.back()->transform},
                       {"path", path},
                       {"steps", std::move(taken)}});
    steps_written += steps.size();
  }

  const VariantsArguments& arguments_;
  std::size_t seed_number_;
};

int run_variants(const VariantsArguments& arguments, const Extensions& extensions) {
  const Catalog catalog({extensions, arguments.config, arguments.transforms.names});
  const std::vector<const Transform*> transforms = catalog.transforms(arguments.transforms.names);
  const std::vector<SeedFile> seeds = find_seeds(arguments.paths, catalog);
  std::vector<VariantWriter> writers;
  for (const SeedFile& seed : seeds) {
    if (lies_in(seed.path, arguments.out + "/variants")) {
      throw UsageError(fmt::format(
          "{} lies among the variants that this run would replace; give another --out", seed.path));
    }
    writers.emplace_back(arguments, writers.size() + 1);
  }
  const Descriptor lock = prepare_output_folder(arguments.out, {"manifest.json", "variants"});

  const std::unique_ptr<Workspace> workspace = make_disk_workspace(catalog.configuration());
  Workers(arguments.jobs).for_each(seeds.size(), [&](std::size_t index) {
    try {
      const Seed seed = read_seed(*workspace, seeds[index], arguments.transforms.closed_world);
      const std::vector<Proposal> proposals = propose_all(seed, transforms, arguments.transforms.proposal);
      for (std::size_t which = 0; which < transforms.size(); ++which)
        writers[index].write_all(seed, *transforms[which], proposals[which]);
      writers[index].write_chains(seed, transforms);
    } catch (const Unverifiable& error) {
      writers[index].problem =
          fmt::format("{}: no variants [{}]: {}", seeds[index].path, error.reason(), error.what());
    }
  });

  Json variants = Json::array();
  std::size_t steps = 0;
  std::size_t failed_check = 0;
  std::size_t unverifiable = 0;
  for (VariantWriter& writer : writers) {
    for (Json& entry : writer.entries) variants.push_back(std::move(entry));
    steps += writer.steps_written;
    failed_check += writer.failed_check;
    unverifiable += writer.problem.empty() ? 0 : 1;
    if (!writer.problem.empty()) say(writer.problem);
  }
  const std::size_t count = variants.size();
  write_file(arguments.out + "/manifest.json",
             to_text({{"schema", manifest_schema}, {"variants", std::move(variants)}}));
  fmt::print("wrote {} of {}, with {}, to {}\n", counted(count, "variant"), counted(seeds.size(), "seed"),
             counted(steps, "step"), printable(arguments.out));
  if (failed_check > 0)
    fmt::print("stopped {} that failed the check of the variant\n", counted(failed_check, "step"));
  return count > 0 && unverifiable <= arguments.allow_unverifiable ? exit_status::held : exit_status::no_pass;
}

}  // namespace

Command variants_command() {
  return make_command("variants", "Write variants to a folder, and run no analyzer", run_variants);
}

}  // namespace metamorphic
