#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/fixes/checks.hpp"
#include "core/fixes/searches.hpp"
#include "core/fixes/shapes.hpp"

namespace metamorphic {
namespace {

/// Beyond so many texts for one file, a fix gets another only if it is the first of its shape.
constexpr std::size_t layers_for_any_fix = 4;
/// These bound the work on a large file in which a rule is broken throughout.
constexpr std::size_t most_trials_of_a_file = 64;
constexpr std::ptrdiff_t most_faults_of_a_rule = 3;
constexpr std::size_t parts_of_a_split = 8;

/// Fixes whose edits do not even touch.
struct Layer {
  std::vector<Fix> fixes;
  /// The end of each edit, by its start.
  std::map<Offset, Offset> taken;

  [[nodiscard]] bool has_room_for(const Fix& fix) const {
    return std::ranges::none_of(fix.edits, [&](const Edit& edit) {
      const auto after = taken.upper_bound(edit.target.end);
      return after != taken.begin() && std::prev(after)->second >= edit.target.begin;
    });
  }

  void add(const Fix& fix) {
    for (const Edit& edit : fix.edits)
      taken[edit.target.begin] = std::max(taken[edit.target.begin], edit.target.end);
    fixes.push_back(fix);
  }
};

/// What a report means by edits that overlap is not known.
bool is_applicable(const Fix& fix, std::size_t size) {
  std::vector<Span> spans(fix.edits.size());
  std::ranges::transform(fix.edits, spans.begin(), &Edit::target);
  std::ranges::sort(spans);
  Offset done = 0;
  for (const Span span : spans) {
    if (span.begin < std::exchange(done, span.end) || span.end < span.begin) return false;
  }
  return !spans.empty() && done <= size;
}

std::vector<Layer> layers_of(FixTarget& target, const FixBench& bench) {
  // Only safe fixes are run.
  const bool keeps_safe_apart = bench.may_run(target.file);
  FixNovelty novelty(target);
  std::vector<Layer> layers;
  std::set<std::uint64_t> shapes;
  const Fix* last = nullptr;
  for (const Fix& fix : target.offered) {
    // Several diagnostics may share a fix.
    const bool is_repeated =
        last != nullptr && last->diagnostic.code == fix.diagnostic.code && last->edits == fix.edits;
    last = &fix;
    if (is_repeated || !bench.is_wanted(target.file, fix.diagnostic.code) ||
        !is_applicable(fix, target.file.text.size()) || !novelty.holds(fix))
      continue;
    const auto layer = std::ranges::find_if(layers, [&](const Layer& one) {
      return (!keeps_safe_apart || one.fixes.front().is_safe == fix.is_safe) && one.has_room_for(fix);
    });
    if (layer != layers.end()) {
      layer->add(fix);
    } else if (layers.size() < layers_for_any_fix ||
               (layers.size() < most_trials_of_a_file && shapes.insert(shape_of(target, fix)).second)) {
      layers.emplace_back().add(fix);
    }
  }
  return layers;
}

void record_faults(FixTrial& trial) {
  trial.conclude(0);
  if (trial.flaws.empty()) return;
  Fix& fix = trial.fixes.front();
  Flaw& flaw = trial.flaws.front();
  trial.target->analysis.fix_results.faults.push_back(
      {flaw.kind,
       {fix.diagnostic.place, fix.diagnostic.code, std::move(flaw.why)},
       std::move(fix.edits),
       fix.is_safe});
}

/// What is to be tried again of several fixes.
std::vector<std::vector<Fix>> parts_in_doubt(FixTrial& trial) {
  std::vector<std::vector<Fix>> parts;
  std::set<std::optional<std::size_t>> suspects;
  for (const Flaw& flaw : trial.flaws) suspects.insert(flaw.fix);
  if (!suspects.contains(std::nullopt)) {
    for (std::size_t fix = 0; fix < trial.fixes.size(); ++fix)
      suspects.contains(fix) ? parts.push_back({trial.fixes[fix]}) : trial.conclude(fix);
    return parts;
  }
  std::vector<Fix>& fixes = trial.fixes;
  std::ranges::stable_sort(fixes, {}, [](const Fix& fix) { return std::string_view(fix.diagnostic.code); });
  parts.resize(std::min(fixes.size(), parts_of_a_split));
  for (std::size_t index = 0; index < fixes.size(); ++index)
    parts[index * parts.size() / fixes.size()].push_back(std::move(fixes[index]));
  return parts;
}

bool has_faults_enough(const FixTarget& target, const Fix& fix) {
  return std::ranges::count_if(target.analysis.fix_results.faults, [&](const FixFault& fault) {
           return fault.diagnostic.code == fix.diagnostic.code && fault.is_safe == fix.is_safe;
         }) >= most_faults_of_a_rule;
}

}  // namespace

void test_reported_fixes(std::deque<FixTarget>& targets, FixBench& bench) {
  std::vector<FixTrial> trials;
  for (FixTarget& target : targets) {
    for (Layer& layer : layers_of(target, bench)) trials.emplace_back(target, std::move(layer.fixes));
  }
  while (!trials.empty()) {
    check_trials(trials, bench);
    std::vector<FixTrial> done = std::exchange(trials, {});
    for (FixTrial& trial : done) {
      if (trial.is_final) record_faults(trial);
    }
    std::map<const FixTarget*, std::size_t> counts;
    for (FixTrial& trial : done) {
      if (trial.is_final) continue;
      for (std::vector<Fix>& part : parts_in_doubt(trial)) {
        std::erase_if(part, [&](const Fix& fix) { return has_faults_enough(*trial.target, fix); });
        if (!part.empty() && ++counts[trial.target] <= most_trials_of_a_file)
          trials.emplace_back(*trial.target, std::move(part));
      }
    }
  }
}

}  // namespace metamorphic
