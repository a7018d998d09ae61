#include "core/transform.hpp"

#include <utility>

namespace metamorphic {

std::optional<Step> Transform::retake(const Model& model, Span site, std::string_view argument) const {
  for (Step& step : propose(model, {.site = site}).steps) {
    if (step.site == site && step.argument == argument) return std::move(step);
  }
  return std::nullopt;
}

}  // namespace metamorphic
