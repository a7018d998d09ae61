// How many variants one core proposes, writes, parses again and checks in a second, on seeds of ten lines.

#include <benchmark/benchmark.h>

#include "core/sweep/seed.hpp"
#include "languages/c/language.hpp"
#include "languages/python/language.hpp"
#include "selftest/memory_workspace.hpp"
#include "transforms/registry.hpp"

namespace metamorphic {
namespace {

constexpr const char* c_seed = R"(void *malloc(unsigned long);
int fill(int count)
{
    int total = 0;
    char *block = malloc(8);
    for (int i = 0; i < count; i++) {
        total += i;
    }
    return total + (block != 0);
}
)";

constexpr const char* python_seed = R"(import json


def load(path):
    total = 0
    stream = open(path)
    for step in range(8):
        total += step
    rows = json.load(stream)
    return [row["size"] + total for row in rows]
)";

void make_variants(benchmark::State& state, std::unique_ptr<FrontEnd> (*make_language)(), const char* text) {
  const auto language = make_language();
  const auto transforms = built_in_transforms();
  MemoryWorkspace workspace(*language);
  workspace.add("seed", text);
  std::int64_t made = 0;
  while (state.KeepRunning()) {
    const Seed seed = read_seed(workspace, workspace.seeds().front(), false);
    for (const auto& transform : transforms) {
      for (const Step& step : transform->propose(seed.model, {}).steps)
        made += make_variant(seed, *transform, {&step}) ? 1 : 0;
    }
  }
  state.SetItemsProcessed(made);
}

BENCHMARK_CAPTURE(make_variants, c, c::make_language, c_seed);
BENCHMARK_CAPTURE(make_variants, python, python::make_language, python_seed);

}  // namespace
}  // namespace metamorphic

BENCHMARK_MAIN();
