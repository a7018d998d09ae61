#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace metamorphic {

/// What is wrong: with the analysis of a variant or, from `fix_invalid` on, with a fix.
enum class Kind : std::uint8_t {
  lost,
  gained,
  rejected,
  crash,
  timeout,
  fix_invalid,
  fix_captures,
  fix_loops,
  fix_changes_behaviour
};

inline constexpr std::array all_kinds{Kind::lost,         Kind::gained,    Kind::rejected,
                                      Kind::crash,        Kind::timeout,   Kind::fix_invalid,
                                      Kind::fix_captures, Kind::fix_loops, Kind::fix_changes_behaviour};

constexpr bool is_of_fix(Kind kind) {
  return kind >= Kind::fix_invalid;
}

std::string_view name_of(Kind kind);

}  // namespace metamorphic
