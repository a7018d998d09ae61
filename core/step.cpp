#include "core/step.hpp"

#include <algorithm>

namespace metamorphic {

std::string describe(const std::vector<Step>& steps) {
  constexpr std::size_t most_named = 3;
  std::string text;
  for (std::size_t index = 0; index < std::min(steps.size(), most_named); ++index) {
    text += (index > 0 ? "; " : "") + steps[index].description;
  }
  return steps.size() > most_named ? text + "; and " + std::to_string(steps.size() - most_named) + " more"
                                   : text;
}

}  // namespace metamorphic
