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

/// Smaller is likelier.
using Remoteness = std::tuple<bool, bool, bool, bool, Offset>;

/// A step that edits the diagnostic's function counts most, then one whose name the message quotes, a bold
/// one, one that edits its line, and last the distance.
Remoteness remoteness(const Step& step, const Diagnostic& diagnostic, Span function, const Lines& lines) {
  const Offset at = lines.offset_of(diagnostic.place);
  Offset distance = std::numeric_limits<Offset>::max();
  bool in_function = false;
  bool on_line = false;
  for (const Edit& edit : step.edits) {
    const Offset closest = std::clamp(at, edit.target.begin, edit.target.end);
    distance = std::min(distance, std::max(at, closest) - std::min(at, closest));
    in_function |= function.contains(edit.target.begin);
    on_line |= lines.span_of(diagnostic.place.line).contains(closest);
  }
  const bool is_named = std::ranges::any_of(
      step.names, [&](const std::string& name) { return quotes(diagnostic.message, name); });
  return {!in_function, !is_named, !step.is_bold, !on_line, distance};
}

/// The outermost function around an offset, or else its line.
Span surroundings(const Model& model, Place place) {
  const Offset at = model.tree->lines().offset_of(place);
  const auto found = std::ranges::find_if(
      model.functions, [&](const Function& function) { return function.span.contains(at); });
  return found != model.functions.end() ? found->span : model.tree->lines().span_of(place.line);
}

}  // namespace

Suspects find_suspects(const Steps& steps, const std::vector<Difference>& found, const Model& model,
                       std::size_t reach) {
  std::vector<bool> is_near(steps.size());
  const auto taken = static_cast<long>(std::min(reach, steps.size() / 2));
  for (const Difference& difference :
       std::span(found).first(std::min(found.size(), max_differences_followed))) {
    if (difference.diagnostic.place.line == 0) continue;
    const Span function = surroundings(model, difference.diagnostic.place);
    std::vector<std::pair<Remoteness, std::size_t>> ranked;
    ranked.reserve(steps.size());
    for (std::size_t index = 0; index < steps.size(); ++index) {
      ranked.emplace_back(remoteness(*steps[index], difference.diagnostic, function, model.tree->lines()),
                          index);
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
