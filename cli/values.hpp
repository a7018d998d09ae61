#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/evidence/record.hpp"

namespace metamorphic {

// Readers for the values of options. Each throws a UsageError that names the option.

std::uint64_t parse_count(std::string_view option, std::string_view text, std::uint64_t least,
                          std::uint64_t most);
/// `90`, `90s`, `1.5m` or `2h`.
double parse_seconds(std::string_view option, std::string_view text);
/// `2/8`.
Shard parse_shard(std::string_view text);
Key parse_key(const std::string& text);

}  // namespace metamorphic
