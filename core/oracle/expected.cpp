#include "core/oracle/expected.hpp"

#include <algorithm>

#include "core/model/rewrite_guards.hpp"

namespace metamorphic {
namespace {

/// A front end knows the version that a seed is for, but not one that only the analyzer was told.
bool is_too_new_for_analyzer(const TransformInfo& transform, const Diagnostic& rejection) {
  static const Pattern version(
      R"(\b(Python|Java|C#) [0-9]|\b[Cc]\+\+[0-9]{2}|\bES20[0-9]{2}|language version)");
  return std::ranges::count(transform.guards, &guards::language_version) > 0 &&
         version.found_in(rejection.message);
}

}  // namespace

const Expectation* find_expectation(const std::vector<Expectation>& expectations,
                                    const TransformInfo& transform, const Difference& difference,
                                    const NameTest& touches_name) {
  static const Expectation too_new{
      .reason = "The analyzer is set to a version of the language that lacks the new form.",
      .is_limit = true};
  if (difference.kind == Kind::rejected && is_too_new_for_analyzer(transform, difference.diagnostic))
    return &too_new;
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
