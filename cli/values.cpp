#include "cli/values.hpp"

#include <charconv>
#include <cmath>
#include <map>

#include <fmt/core.h>

#include "core/support/errors.hpp"

namespace metamorphic {

std::uint64_t parse_count(std::string_view option, std::string_view text, std::uint64_t least,
                          std::uint64_t most) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error == std::errc() && end == text.end() && value >= least && value <= most) return value;
  throw UsageError(fmt::format("{} takes a whole number from {} to {}, not '{}'", option, least, most, text));
}

double parse_seconds(std::string_view option, std::string_view text) {
  static const std::map<std::string_view, double> units{{"", 1}, {"s", 1}, {"m", 60}, {"h", 3600}};
  double value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  const auto unit = units.find({end, text.end()});
  if (error == std::errc() && unit != units.end() && value > 0 && std::isfinite(value))
    return value * unit->second;
  throw UsageError(fmt::format("{} takes a duration such as 90s, 10m or 2h, not '{}'", option, text));
}

Shard parse_shard(std::string_view text) {
  constexpr std::uint64_t max_shards = 100'000;
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos)
    throw UsageError(fmt::format("--shard takes K/N, such as 1/4, not '{}'", text));
  const std::uint64_t count = parse_count("N in --shard K/N", text.substr(slash + 1), 1, max_shards);
  return {parse_count("K in --shard K/N", text.substr(0, slash), 1, count), count};
}

Key parse_key(const std::string& text) {
  if (text != "codes" && text != "site") throw UsageError(unknown_name("key", text, {"codes", "site"}));
  return text == "site" ? Key::site : Key::codes;
}

}  // namespace metamorphic
