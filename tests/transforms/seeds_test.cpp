// The traps and the corpus take the front ends through whole programs, and each transform's own check is the
// judge. tests/properties also runs the traps' variants, which needs compilers and minutes.

#include <filesystem>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/sweep/packing.hpp"
#include "core/syntax/diff.hpp"
#include "drivers/text.hpp"
#include "tests/support/environment.hpp"
#include "tests/transforms/harness.hpp"
#include "transforms/registry.hpp"

namespace metamorphic::testing::of_seeds {
namespace {

/// Returns whether the transform has a step.
bool check_first_pack(const Seed& seed, const Transform& transform) {
  SCOPED_TRACE(seed.origin.path + ": " + transform.info().name);
  const Proposal proposal = transform.propose(seed.model, {.names_per_binding = 2});
  if (proposal.steps.empty()) return false;
  const Steps steps = pack(pointers_to(proposal.steps)).front();
  if (const auto variant = make_variant(seed, transform, steps)) {
    EXPECT_NE(variant->text, seed.text());
  } else {
    ADD_FAILURE() << "failed its check\n" << unified_diff(seed.text(), apply_steps(seed.text(), steps).text);
  }
  return true;
}

class Seeds : public ::testing::TestWithParam<std::string> {};

TEST_P(Seeds, GetOnlyVariantsThatPassTheirChecks) {
  const auto transforms = built_in_transforms();
  int seeds = 0;
  int packs = 0;
  for (const auto& entry : std::filesystem::directory_iterator(repository_path(GetParam()))) {
    if (!entry.is_regular_file()) continue;
    const Seed seed = seed_of(entry.path().filename().string(), file_text(entry.path()), true);
    ++seeds;
    for (const auto& transform : transforms) packs += check_first_pack(seed, *transform) ? 1 : 0;
  }
  EXPECT_GT(packs, seeds * 2);
}

std::vector<std::string> folders() {
  std::vector<std::string> all{"corpus/own", "corpus/ownir"};
  for (const std::string language : {"c", "cpp", "csharp", "java", "javascript", "python", "typescript"})
    all.insert(all.end(), {"tests/properties/traps/" + language, "corpus/" + language});
  return all;
}

INSTANTIATE_TEST_SUITE_P(In, Seeds, ::testing::ValuesIn(folders()),
                         [](const auto& folder) { return replace_all(folder.param, "/", "_"); });

}  // namespace
}  // namespace metamorphic::testing::of_seeds
