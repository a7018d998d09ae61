#pragma once

#include <string>

namespace metamorphic::testing {

/// Changes whole values of JSON, and whole words and lines of other text. Changing single bytes, as libFuzzer
/// does, mostly gives input that does not get past the parser.
std::string mutate_structure(std::string text, unsigned seed);

}  // namespace metamorphic::testing
