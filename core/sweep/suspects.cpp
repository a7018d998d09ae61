#include "core/sweep/suspects.hpp"

#include <algorithm>
#include <cctype>
#include <limits>
#include <numeric>
#include <tuple>

namespace metamorphic {
namespace {

/// Beyond this many differences, ranking the steps for each would cost more than it saves.
constexpr std::size_t max_differences_followed = 64;
constexpr std::uint32_t same_function_lines = 200;

bool quotes(std::string_view message, std::string_view name) {
  const auto is_letter = [&](std::size_t at) {
    return at < message.size() &&
           (std::isalnum(static_cast<unsigned char>(message[at])) != 0 || message[at] == '_');
  };
  for (std::size_t at = message.find(name); at != std::string_view::npos; at = message.find(name, at + 1)) {
    if (!is_letter(at - 1) && !is_letter(at + name.size())) return true;
  }
  return false;
}

/// Smaller is likelier: a name in the message counts most, then the distance from the diagnostic.
std::tuple<bool, std::uint32_t, Offset> remoteness(const Step& step, const Diagnostic& diagnostic,
                                                   const Lines& lines) {
  const Offset at = lines.offset_of(diagnostic.place);
  Offset bytes = std::numeric_limits<Offset>::max();
  Offset nearest = at;
  for (const Edit& edit : step.edits) {
    const Offset closest = std::clamp(at, edit.target.begin, edit.target.end);
    const Offset distance = std::max(at, closest) - std::min(at, closest);
    if (distance < bytes) std::tie(bytes, nearest) = std::pair(distance, closest);
  }
  const std::uint32_t line = lines.place_of(nearest).line;
  const std::uint32_t distance =
      std::max(line, diagnostic.place.line) - std::min(line, diagnostic.place.line);
  const bool is_named =
      distance < same_function_lines &&
      std::ranges::any_of(
          step.names, [&](const std::string& name) { return quotes(diagnostic.message, name); });
  return {!is_named, distance, bytes};
}

}  // namespace

Suspects find_suspects(const Steps& steps, const std::vector<Difference>& found, const Lines& lines,
                       std::size_t reach) {
  std::vector<bool> is_near(steps.size());
  const auto taken = static_cast<long>(std::min(reach, steps.size() / 2));
  for (const Difference& difference :
       std::span(found).first(std::min(found.size(), max_differences_followed))) {
    if (difference.diagnostic.place.line == 0) continue;
    std::vector<std::pair<std::tuple<bool, std::uint32_t, Offset>, std::size_t>> ranked;
    for (std::size_t index = 0; index < steps.size(); ++index) {
      ranked.emplace_back(remoteness(*steps[index], difference.diagnostic, lines), index);
    }
    std::partial_sort(ranked.begin(), ranked.begin() + taken, ranked.end());
    for (const auto& [rank, index] : std::span(ranked).first(taken)) is_near[index] = true;
  }

  // With no place to start from, as after a crash, it is plain bisection.
  const auto count = static_cast<std::size_t>(std::ranges::count(is_near, true));
  const bool halves = count == 0 || (count == steps.size() && reach > 1);
  Suspects suspects{.is_guess = halves};
  for (std::size_t index = 0; index < steps.size(); ++index) {
    ((halves ? index < steps.size() / 2 : is_near[index]) ? suspects.near : suspects.others)
        .push_back(steps[index]);
  }
  return suspects;
}

}  // namespace metamorphic
