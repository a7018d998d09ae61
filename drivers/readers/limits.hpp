#pragma once

// Limits on one report, since reading it takes many times the memory of its text.

#include <cstddef>
#include <string>
#include <string_view>

#include "drivers/readers/report.hpp"

namespace metamorphic {

inline constexpr std::size_t max_report_depth = 1000;
/// Values of JSON, tags and attributes of XML, or lines.
inline constexpr std::size_t max_report_items = 16'000'000;
inline constexpr std::size_t max_report_records = 2'000'000;

/// The limit that the text is past, as a fault. Empty if there is none.
std::string excess_of(Syntax syntax, std::string_view text);

}  // namespace metamorphic
