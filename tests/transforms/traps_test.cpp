// The traps take the front ends through their hardest cases. tests/properties runs their variants, which
// needs compilers and minutes. Here every transform's own check is the judge.

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/sweep/packing.hpp"
#include "core/syntax/diff.hpp"
#include "tests/support/environment.hpp"
#include "tests/transforms/harness.hpp"
#include "transforms/registry.hpp"

namespace metamorphic::testing::of_traps {
namespace {

/// Returns whether the transform has a step.
bool check_first_pack(const Seed& seed, const Transform& transform) {
  const TransformInfo& info = transform.info();
  SCOPED_TRACE(seed.origin.path + ": " + info.name);
  const Proposal proposal = transform.propose(seed.model, {.names_per_binding = 2});
  for (const auto& refusal : proposal.refusals)
    EXPECT_GT(std::ranges::count(info.guards, refusal.first, &Guard::name), 0)
        << "unlisted: " << refusal.first;
  if (proposal.steps.empty()) return false;
  const Steps steps = pack(pointers_to(proposal.steps)).front();
  if (const auto variant = make_variant(seed, transform, steps)) {
    EXPECT_NE(variant->text, seed.text());
  } else {
    ADD_FAILURE() << "failed its check\n" << unified_diff(seed.text(), apply_steps(seed.text(), steps).text);
  }
  return true;
}

class TrapsOf : public ::testing::TestWithParam<const char*> {};

TEST_P(TrapsOf, GetOnlyVariantsThatPassTheirChecks) {
  const auto transforms = built_in_transforms();
  int traps = 0;
  int packs = 0;
  for (const auto& entry :
       std::filesystem::directory_iterator(repository_path("tests/properties/traps/") + GetParam())) {
    const Seed seed = seed_of(entry.path().filename().string(), file_text(entry.path()), true);
    ++traps;
    for (const auto& transform : transforms) packs += check_first_pack(seed, *transform) ? 1 : 0;
  }
  EXPECT_GT(packs, traps * 5);
}

INSTANTIATE_TEST_SUITE_P(Each, TrapsOf,
                         ::testing::Values("c", "cpp", "csharp", "java", "javascript", "python",
                                           "typescript"),
                         [](const auto& language) { return language.param; });

}  // namespace
}  // namespace metamorphic::testing::of_traps
