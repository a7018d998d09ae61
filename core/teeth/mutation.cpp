#include "core/teeth/mutation.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace metamorphic {

Span Mutant::site() const {
  Span all = edits.front().target;
  for (const Edit& edit : edits)
    all = {std::min(all.begin, edit.target.begin), std::max(all.end, edit.target.end)};
  return all;
}

std::string Mutant::replacement(std::string_view seed) const {
  const Span whole = site();
  std::vector<Edit> inside;
  inside.reserve(edits.size());
  for (const Edit& edit : edits)
    inside.push_back({{edit.target.begin - whole.begin, edit.target.end - whole.begin}, edit.text});
  return apply_edits(whole.of(seed), std::move(inside)).text;
}

std::vector<Mutant> mutants_of(const Model& model, std::span<const Mutation> mutations) {
  std::vector<Mutant> all;
  std::set<std::pair<Span, std::string>> changes;
  for (const Mutation& mutation : mutations) {
    for (Mutant& mutant : mutation.mutate(model)) {
      if (changes.emplace(mutant.site(), mutant.replacement(model.text())).second)
        all.push_back(std::move(mutant));
    }
  }
  std::ranges::stable_sort(all, {}, [](const Mutant& mutant) { return mutant.site().begin; });
  return all;
}

}  // namespace metamorphic
