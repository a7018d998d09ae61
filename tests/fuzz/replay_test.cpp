// Runs the fuzz targets on their saved inputs. Those named `valid*` are well-formed, and show that a target
// gets past its parser. Each of the others once brought out a fault.

#include <filesystem>
#include <string>

#include <gtest/gtest.h>

#include "tests/fuzz/mutator.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/environment.hpp"

namespace metamorphic::testing {
namespace {

void replay(const FuzzTarget& target) {
  int valid = 0;
  for (const auto& entry :
       std::filesystem::directory_iterator(repository_path("tests/fuzz/inputs/" + target.name))) {
    const std::filesystem::path& path = entry.path();
    SCOPED_TRACE(path.string());
    bool is_accepted = false;
    EXPECT_NO_THROW(is_accepted = target.accepts(file_text(path)));
    if (!path.filename().string().starts_with("valid")) continue;
    EXPECT_TRUE(is_accepted);
    ++valid;
  }
  EXPECT_GT(valid, 0) << target.name;
}

TEST(FuzzTargets, CopeWithTheirSavedInputs) {
  for (const FuzzTarget& target : fuzz_targets()) replay(target);
}

TEST(FuzzMutator, ChangesJsonAndKeepsItJson) {
  const std::string text = "{\"a\":[1,2],\"b\":\"c\"}\n";
  int changed = 0;
  for (unsigned seed = 0; seed < 20; ++seed) {
    const std::string result = mutate_structure(text, seed);
    EXPECT_TRUE(result.starts_with('{') && result.ends_with("}\n")) << result;
    changed += result == text ? 0 : 1;
  }
  EXPECT_GT(changed, 10);
}

}  // namespace
}  // namespace metamorphic::testing
