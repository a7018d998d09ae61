#include "core/oracle/expected.hpp"

#include <algorithm>

#include "core/oracle/new_forms.hpp"

namespace metamorphic {

const Expectation* find_expectation(const std::vector<Expectation>& expectations,
                                    const TransformInfo& transform, const Difference& difference,
                                    const NameTest& touches_name) {
  if (difference.kind == Kind::rejected) return excuse_for_rejection(transform, difference.diagnostic);
  if (difference.kind != Kind::lost && difference.kind != Kind::gained) return nullptr;
  static const Expectation own_text{.reason = "The diagnostic is about code that the transform inserted."};
  if (difference.in_own_text) return &own_text;
  const Direction direction = difference.kind == Kind::lost ? Direction::lost : Direction::gained;
  const auto found = std::ranges::find_if(expectations, [&](const Expectation& entry) {
    const bool covers_transform =
        std::ranges::count(entry.transforms, transform.name) > 0 ||
        std::ranges::find_first_of(entry.aspects, transform.aspects) != entry.aspects.end();
    return covers_transform && entry.direction.value_or(direction) == direction &&
           std::ranges::any_of(
               entry.rules,
               [&](const std::string& rule) { return matches_glob(rule, difference.diagnostic.code); }) &&
           (!entry.names || touches_name(*entry.names));
  });
  return found != expectations.end() ? &*found : nullptr;
}

}  // namespace metamorphic
