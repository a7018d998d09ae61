#pragma once

#include <string_view>

#include "core/oracle/diagnostic.hpp"
#include "selftest/reference/quirks.hpp"

namespace metamorphic::reference {

inline constexpr std::string_view double_release_code = "double-release";
inline constexpr std::string_view leak_code = "leak";
inline constexpr std::string_view use_after_release_code = "use-after-release";

/// Checks each function of a C file, but for those that hold a parse error or an `#if`.
Analysis check(std::string_view text, Quirks quirks = {});
/// Checks a `.own` file. To move, consume or return a resource counts as releasing it.
Analysis check_own(std::string_view text);

}  // namespace metamorphic::reference
