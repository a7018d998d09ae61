#include "tests/properties/behaviour.hpp"

#include <cstdlib>

#include "cli/catalog.hpp"
#include "core/sweep/chain.hpp"
#include "core/sweep/packing.hpp"
#include "core/syntax/diff.hpp"
#include "drivers/disk_workspace.hpp"
#include "drivers/programs/behaviour.hpp"
#include "tests/support/environment.hpp"

namespace metamorphic::testing {
namespace {

// Sanitizers make every variant far slower to make. One short chain for each program still takes each
// transform through them.
#ifdef __SANITIZE_ADDRESS__
constexpr std::size_t chains = 1;
constexpr std::size_t links = 4;
#else
constexpr std::size_t chains = 3;
constexpr std::size_t links = 18;
#endif

/// Each variant costs a compiler run, so the quick way takes the other transforms only as links of long
/// chains.
bool gets_all_packs(const Transform& transform) {
  const std::string& name = transform.info().name;
  return std::getenv("METAMORPHIC_THOROUGH") != nullptr ||
         (chains > 1 && (name == "alpha-rename" || name == "reorder"));
}

}  // namespace

Trial make_trial(const std::string& file_name, const std::string& text, std::size_t names_per_binding) {
  static const Catalog catalog({});
  static const auto workspace = make_disk_workspace({});
  TestFolder folder;
  const SeedFile file{folder.write(file_name, text), catalog.language_of(file_name)};
  // A closed world allows every step that an open one does, and more.
  const Seed seed = read_seed(*workspace, file, true);
  const ProposalOptions options{.names_per_binding = names_per_binding};
  Trial trial{.seed = text};
  for (const Transform* transform : catalog.transforms()) {
    if (!gets_all_packs(*transform)) continue;
    const Proposal proposal = transform->propose(seed.model, options);
    for (const Steps& steps : pack(pointers_to(proposal.steps))) {
      if (const std::optional<Rewritten> variant = make_variant(seed, *transform, steps)) {
        trial.variants.push_back(variant->text);
      } else {
        ADD_FAILURE() << file_name << ": failed its check\n"
                      << unified_diff(text, apply_steps(text, steps).text);
      }
    }
  }
  for (std::size_t number = 0; number < chains; ++number) {
    Chain chain(seed, catalog.transforms(), text.size() + number, options);
    while (chain.links().size() < links && chain.extend()) {
    }
    if (!chain.links().empty()) trial.variants.push_back(chain.result().text());
  }
  trial.staging = seed.staging;
  return trial;
}

std::vector<std::string> faults_in(const std::vector<Trial>& trials) {
  std::vector<Submission> programs;
  for (const Trial& trial : trials) {
    programs.push_back({trial.seed, &trial.staging});
    for (const std::string& variant : trial.variants) programs.push_back({variant, &trial.staging});
  }
  Workers workers(1);
  const std::vector<Behaviour> behaviours = run_programs(programs, workers);
  std::vector<std::string> faults;
  auto next = behaviours.begin();
  for (const Trial& trial : trials) {
    const std::string& name = trial.staging.staged_path;
    const Behaviour& expected = *next++;
    if (expected.ending != Behaviour::Ending::ran) faults.push_back(name + " itself: " + expected.output);
    for (const std::string& variant : trial.variants) {
      const Behaviour& actual = *next++;
      if (actual != expected)
        faults.push_back(name + ": " + actual.output + unified_diff(trial.seed, variant));
    }
  }
  return faults;
}

}  // namespace metamorphic::testing
