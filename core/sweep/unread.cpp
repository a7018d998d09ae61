#include "core/sweep/unread.hpp"

#include <algorithm>
#include <set>
#include <string>

namespace metamorphic {
namespace {

/// The innermost branches around the steps' edits, in order.
std::set<const Branch*> edited_branches(const BranchedSeed& branched) {
  std::set<const Branch*> edited;
  for (const Proposal& proposal : branched.proposals) {
    for (const Step& step : proposal.steps) {
      for (const Edit& edit : step.edits) {
        const auto inner =
            std::find_if(branched.branches.rbegin(), branched.branches.rend(),
                         [&](const Branch& own) { return own.span.contains(edit.target.begin); });
        if (inner != branched.branches.rend()) edited.insert(&*inner);
      }
    }
  }
  return edited;
}

/// No parser gets past brackets that close nothing. An `#error` would not do, since Cppcheck takes that for a
/// reason not to try the branch.
std::string spoilt_at(std::string text, std::size_t offset) {
  text.insert(offset, "\n\n]]]\n");
  return text;
}

/// The texts to spoil. A seed's directives alone are far quicker to analyse, if the analyzer takes them.
std::vector<std::string> bases_of(std::span<const BranchedSeed> seeds,
                                  const std::vector<std::set<const Branch*>>& edited, Runner& runner,
                                  Deadline deadline) {
  std::vector<std::string> bases(seeds.size());
  std::vector<Request> requests;
  for (std::size_t index = 0; index < seeds.size(); ++index) {
    const Seed& seed = seeds[index].seed;
    if (edited[index].empty()) continue;
    bases[index] = seed.origin.toolchain->directives_of(seed.text());
    requests.push_back({{bases[index], &seed.staging, {.is_on = false}}, seeds[index].cost});
  }
  const auto answers = runner.run(requests, deadline);
  auto answer = answers.begin();
  for (std::size_t index = 0; index < seeds.size(); ++index) {
    if (edited[index].empty()) continue;
    const std::optional<Answer>& own = *answer++;
    if (!own || own->analysis.outcome != Outcome::analysed) bases[index] = seeds[index].seed.text();
  }
  return bases;
}

}  // namespace

bool Unread::holds(Offset offset) const {
  return std::ranges::any_of(branches, [&](Span branch) { return branch.contains(offset); });
}

bool Unread::holds(const Step& step) const {
  return !step.edits.empty() &&
         std::ranges::all_of(step.edits, [&](const Edit& edit) { return holds(edit.target.begin); });
}

std::vector<Unread> find_unread(std::span<const BranchedSeed> seeds, Runner& runner, Deadline deadline) {
  std::vector<std::set<const Branch*>> edited;
  edited.reserve(seeds.size());
  std::vector<std::vector<std::string>> texts(seeds.size());
  std::vector<Request> requests;
  for (const BranchedSeed& branched : seeds) edited.push_back(edited_branches(branched));
  const std::vector<std::string> bases = bases_of(seeds, edited, runner, deadline);
  for (std::size_t index = 0; index < seeds.size(); ++index) {
    const Seed& seed = seeds[index].seed;
    if (edited[index].empty()) continue;
    texts[index].push_back(spoilt_at(bases[index], bases[index].size()));
    for (const Branch* branch : edited[index])
      texts[index].push_back(spoilt_at(bases[index], branch->span.begin));
    for (const std::string& text : texts[index])
      requests.push_back({{text, &seed.staging, {.is_on = false}}, seeds[index].cost});
  }
  const auto answers = runner.run(requests, deadline);

  // Past the deadline there is no answer, and no step is tried either.
  auto answer = answers.begin();
  const auto next_was_taken = [&] {
    const std::optional<Answer>& own = *answer++;
    return own && own->analysis.outcome == Outcome::analysed;
  };
  std::vector<Unread> found(seeds.size());
  for (std::size_t index = 0; index < seeds.size(); ++index) {
    if (edited[index].empty()) continue;
    const bool takes_anything = next_was_taken();
    for (const Branch* branch : edited[index]) {
      if (!next_was_taken() || (takes_anything && branch->is_compiled)) continue;
      found[index].branches.push_back(branch->span);
      if ((branch->is_compiled || branch->is_in_doubt) && !found[index].compiled)
        found[index].compiled = branch->span;
    }
  }
  return found;
}

}  // namespace metamorphic
