#include "core/oracle/expected.hpp"

#include <algorithm>

namespace metamorphic {

const Expectation* find_expectation(const std::vector<Expectation>& expectations,
                                    const TransformInfo& transform, const Difference& difference,
                                    const NameTest& touches_name) {
  if (difference.kind != Kind::lost && difference.kind != Kind::gained) return nullptr;
  const Direction direction = difference.kind == Kind::lost ? Direction::lost : Direction::gained;
  const auto found = std::ranges::find_if(expectations, [&](const Expectation& entry) {
    const bool covers_transform =
        entry.transform == transform.name || std::ranges::count(transform.aspects, entry.aspect) > 0;
    return covers_transform && entry.direction.value_or(direction) == direction &&
           std::ranges::any_of(
               entry.rules,
               [&](const std::string& rule) { return matches_glob(rule, difference.diagnostic.code); }) &&
           (!entry.names || touches_name(*entry.names));
  });
  return found != expectations.end() ? &*found : nullptr;
}

}  // namespace metamorphic
