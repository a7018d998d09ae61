#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "drivers/toolchains/c_compiler.hpp"

namespace metamorphic {

/// As `-D` flags: a `__has_builtin` that gives the compiler's answers to what the directives of `texts` may
/// ask, for an analyzer whose preprocessor has none. Throws Unverifiable.
std::vector<std::string> builtin_test_for(const CCompiler& compiler, const std::string& path,
                                          const CFlags& flags, const std::vector<std::string_view>& texts);

}  // namespace metamorphic
