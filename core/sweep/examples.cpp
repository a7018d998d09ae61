#include "core/sweep/examples.hpp"

#include <fmt/core.h>

#include "core/syntax/diff.hpp"

namespace metamorphic {
namespace {

std::string with_first_numbers(std::string text, const Step& step, std::string_view seed) {
  for (const std::string& name : step.names) {
    const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    if (stem == name || seed.find(name) != std::string::npos) continue;
    for (std::size_t at = text.find(name); at != std::string::npos;
         at = text.find(name, at + stem.size() + 1))
      text.replace(at, name.size(), stem + "1");
  }
  return text;
}

}  // namespace

std::string objection_to_example(const Seed& before, const Transform& transform, const std::string& after) {
  const Proposal proposal = propose(before, transform, {});
  std::string first_diff;
  for (const Step& step : proposal.steps) {
    const std::string text =
        with_first_numbers(apply_steps(before.text(), {&step}).text, step, before.text());
    if (text == after) return make_variant(before, transform, {&step}) ? "" : "its variant fails the check";
    if (first_diff.empty()) first_diff = unified_diff(before.text(), text);
  }
  if (!first_diff.empty()) return "the first step gives\n" + first_diff;
  if (after.empty()) return {};
  return proposal.refusals.empty() ? "the transform finds no site"
                                   : fmt::format("the guard '{}' refuses", proposal.refusals.begin()->first);
}

}  // namespace metamorphic
