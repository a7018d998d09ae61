// The traps and the corpus take the front ends through whole programs, and each transform's own check is the
// judge. tests/properties also runs the traps' variants, which needs compilers and minutes.
// These seeds also decide in which languages a transform is said to act.

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/sweep/packing.hpp"
#include "core/syntax/diff.hpp"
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

/// The corpus and the traps of a language. One that cannot be run has no traps.
std::vector<std::filesystem::path> seeds_in(const std::string& language) {
  std::vector<std::filesystem::path> paths;
  for (const char* parent : {"corpus/", "tests/properties/traps/"}) {
    const std::string folder = repository_path(parent + language);
    if (!std::filesystem::exists(folder)) continue;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      if (entry.is_regular_file()) paths.push_back(entry.path());
    }
  }
  return paths;
}

class Seeds : public ::testing::TestWithParam<std::string> {};

TEST_P(Seeds, GetValidVariantsFromTheTransformsListedForThem) {
  const auto transforms = built_in_transforms();
  const std::vector<std::filesystem::path> paths = seeds_in(GetParam());
  std::set<std::string> acting;
  std::size_t packs = 0;
  for (const std::filesystem::path& path : paths) {
    const Seed seed = seed_of(path.filename().string(), file_text(path), true);
    for (const auto& transform : transforms) {
      if (!check_first_pack(seed, *transform)) continue;
      ++packs;
      acting.insert(transform->info().name);
    }
  }
  EXPECT_GT(packs, paths.size() * 2);
  for (const auto& [transform, languages] : languages_by_transform()) {
    const bool is_listed = std::ranges::count(languages, GetParam()) > 0;
    EXPECT_EQ(acting.contains(transform), is_listed)
        << transform << (is_listed ? " has no step in " : " has steps in ") << GetParam()
        << ", but transforms/registry.cpp says otherwise";
  }
}

INSTANTIATE_TEST_SUITE_P(In, Seeds, ::testing::ValuesIn(names_of_languages()),
                         [](const auto& language) { return language.param; });

}  // namespace
}  // namespace metamorphic::testing::of_seeds
