#pragma once

#include <string_view>

#include "core/oracle/diagnostic.hpp"
#include "selftest/reference/quirks.hpp"

namespace metamorphic::reference {

/// Checks each function of a C file, but for those that hold a parse error or an `#if`.
Analysis check(std::string_view text, Quirks quirks = {});

}  // namespace metamorphic::reference
