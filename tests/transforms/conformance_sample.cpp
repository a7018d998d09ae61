#include "tests/transforms/conformance_sample.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "core/model/outline.hpp"

namespace metamorphic::testing::of_conformance {

Sample sample_of(const Language& language, const std::string& marked) {
  constexpr std::string_view opening = "«";
  constexpr std::string_view closing = "»";
  Sample sample{&language};
  std::vector<std::size_t> open;
  for (std::string_view rest = marked; !rest.empty();) {
    const auto here = static_cast<Offset>(sample.text.size());
    if (rest.starts_with(opening)) {
      open.push_back(sample.marks.size());
      sample.marks.push_back({here, here});
      rest.remove_prefix(opening.size());
    } else if (rest.starts_with(closing)) {
      if (open.empty()) throw std::runtime_error("a mark is not opened");
      sample.marks[open.back()].end = here;
      open.pop_back();
      rest.remove_prefix(closing.size());
    } else {
      sample.text += rest.front();
      rest.remove_prefix(1);
    }
  }
  if (!open.empty()) throw std::runtime_error("a mark is not closed");
  return sample;
}

Seed seed_in(const Language& language, std::string text) {
  return stand_alone_seed({"Sample" + language.info().extensions.front(), &language}, std::move(text));
}

bool is_understood(const Model& model) {
  return !model.tree->root().has_error() &&
         std::ranges::all_of(model.functions, [](const Function& one) { return one.problem.empty(); });
}

Seed understood(const Sample& sample) {
  Seed seed = seed_in(*sample.language, sample.text);
  if (!is_understood(seed.model)) throw std::runtime_error("the sample is not understood");
  return seed;
}

std::string text_at(const Sample& sample, std::size_t mark) {
  return std::string(sample.marks.at(mark).of(sample.text));
}

const Construct& construct_at(const Model& model, Span mark) {
  const auto& all = model.outline->constructs;
  const auto found = std::ranges::find(all.rbegin(), all.rend(), mark, &Construct::span);
  if (found == all.rend())
    throw std::runtime_error(fmt::format("`{}` is no construct", mark.of(model.text())));
  return *found;
}

}  // namespace metamorphic::testing::of_conformance
