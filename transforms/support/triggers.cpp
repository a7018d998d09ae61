#include "transforms/support/triggers.hpp"

#include <algorithm>
#include <utility>

#include "core/model/outline.hpp"

namespace metamorphic::triggers {

TriggerOf always(Trigger trigger) {
  return by_argument({}, std::move(trigger));
}

TriggerOf by_argument(std::map<std::string, Trigger> listed, Trigger otherwise) {
  return [listed = std::move(listed), otherwise = std::move(otherwise)](const Model&, const Step& step) {
    const auto found = listed.find(step.argument);
    return found != listed.end() ? found->second : otherwise;
  };
}

const Construct* construct_at(const Model& model, Span span) {
  if (!model.outline) return nullptr;
  const auto& all = model.outline->constructs;
  const auto found = std::ranges::find_if(all, [&](const Construct& construct) {
    return construct.span == span && (construct.is_expression() || construct.is_statement());
  });
  return found != all.end() ? &*found : nullptr;
}

}  // namespace metamorphic::triggers
