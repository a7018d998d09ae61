// Runs the named cases of find_expectation(). Together they prove each of its conditions.

#include <map>
#include <string>

#include "core/oracle/expected.hpp"

int main(int count, char** names) {
  using namespace metamorphic;
  struct Case {
    Expectation entry;
    Kind kind;
    bool is_expected;
  };
  const std::map<std::string, Case> cases{
      {"by-name", {{{"a"}, {}, {"rename"}}, Kind::lost, true}},
      {"by-aspect", {{{"a"}, {"names"}}, Kind::gained, true}},
      {"crash", {{{"a"}, {"names"}}, Kind::crash, false}},
      {"other-aspect", {{{"a"}, {"order"}}, Kind::lost, false}},
      {"other-rule", {{{"b"}, {"names"}}, Kind::lost, false}},
      {"other-direction", {{{"a"}, {"names"}, {}, Direction::gained}, Kind::lost, false}},
      {"touched-name", {{{"a"}, {"names"}, {}, {}, Pattern("x")}, Kind::lost, true}},
      {"other-name", {{{"a"}, {"names"}, {}, {}, Pattern("y")}, Kind::lost, false}}};
  for (int index = 1; index < count; ++index) {
    const auto& [entry, kind, is_expected] = cases.at(names[index]);
    const bool is_found =
        find_expectation({entry}, {.name = "rename", .aspects = {"names"}}, {kind, {.code = "a"}},
                         [](const Pattern& pattern) { return pattern.found_in("x"); }) != nullptr;
    if (is_found != is_expected) return 1;
  }
  return 0;
}
