// What libFuzzer calls. It leaves options with two dashes to us: --target=NAME picks the target, and
// without it the program lists them.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string>

#include "tests/fuzz/mutator.hpp"
#include "tests/fuzz/targets.hpp"

namespace {

const metamorphic::testing::FuzzTarget* chosen = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

int LLVMFuzzerInitialize(const int* count, char*** words) {
  const std::span arguments(*words, static_cast<std::size_t>(*count));
  for (const auto& target : metamorphic::testing::fuzz_targets()) {
    if (std::count(arguments.begin(), arguments.end(), "--target=" + target.name) > 0) chosen = &target;
  }
  if (chosen != nullptr) return 0;
  for (const auto& target : metamorphic::testing::fuzz_targets()) std::puts(target.name.c_str());
  std::exit(arguments.size() == 1 ? EXIT_SUCCESS : EXIT_FAILURE);
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen->accepts({reinterpret_cast<const char*>(data), size});
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                    unsigned seed) {
  if (seed % 5 == 0 || size == 0) return LLVMFuzzerMutate(data, size, max_size);
  const std::string text = metamorphic::testing::mutate_structure({data, data + size}, seed);
  return text.copy(reinterpret_cast<char*>(data), max_size);
}
}
// NOLINTEND(readability-identifier-naming)
