#include <cstdint>
#include <memory>
#include <stdexcept>
#include <utility>

#include "core/support/digest.hpp"
#include "core/support/errors.hpp"
#include "core/sweep/object_map.hpp"
#include "core/sweep/packing.hpp"
#include "languages/registry.hpp"
#include "selftest/memory_workspace.hpp"
#include "tests/fuzz/targets.hpp"
#include "transforms/mutants/mutations.hpp"
#include "transforms/registry.hpp"

namespace metamorphic::testing {
namespace {

/// Every transform proposes. The check of a variant parses again, so `dice` picks one pack for that.
void rewrite(const Seed& seed, std::uint64_t dice) {
  static const auto transforms = built_in_transforms();
  const ObjectMap objects(seed.model);
  const std::size_t object_count = objects.objects().size();
  std::vector<std::pair<const Transform*, Proposal>> offers;
  for (const auto& transform : transforms) {
    Proposal proposal = propose(seed, *transform, {.random_seed = dice, .names_per_binding = 2});
    for (const Step& step : proposal.steps) {
      if (step.site.end > seed.text().size() || objects.holding(step.site) >= object_count)
        throw std::logic_error("a step lies outside its seed: " + step.description);
    }
    if (!proposal.steps.empty()) offers.emplace_back(transform.get(), std::move(proposal));
  }
  if (offers.empty()) return;
  const auto& [transform, proposal] = offers[dice % offers.size()];
  const std::vector<Steps> packs = pack(pointers_to(proposal.steps));
  make_variant(seed, *transform, packs[(dice / offers.size()) % packs.size()]);
}

void mutate_meaning(const Seed& seed) {
  static const std::vector<Mutation> mutations = built_in_mutations();
  for (const Mutant& mutant : mutants_of(seed.model, mutations)) apply_edits(seed.text(), mutant.edits);
}

bool accepts_source(const Language& language, std::string_view text) {
  // The text also decides the options, so that a saved input is all it takes to see a fault again.
  const std::uint64_t dice = stable_hash(text);
  const std::vector<std::string>& endings = language.info().extensions;
  const std::string name = "Seed" + endings.at((dice >> 8U) % endings.size());
  const MemoryWorkspace workspace(language);
  try {
    const Seed seed = load_seed(origin_of(workspace, {name, &language}, (dice & 1U) != 0), std::string(text));
    rewrite(seed, dice >> 16U);
    if ((dice & 6U) == 0) mutate_meaning(seed);
    if ((dice & 6U) == 2) static_cast<void>(language.list_functions(name, seed.text()));
    return true;
  } catch (const Unverifiable&) {
    return false;
  }
}

}  // namespace

std::vector<FuzzTarget> source_targets() {
  static const auto languages = built_in_languages();
  std::vector<FuzzTarget> targets;
  targets.reserve(languages.size());
  for (const auto& language : languages) {
    targets.push_back({language->info().name,
                       [&read = *language](std::string_view text) { return accepts_source(read, text); }});
  }
  return targets;
}

}  // namespace metamorphic::testing
