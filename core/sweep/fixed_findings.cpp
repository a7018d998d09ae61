#include "core/sweep/fixed_findings.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "core/reduce/pair.hpp"
#include "core/support/digest.hpp"
#include "core/support/errors.hpp"
#include "core/sweep/history.hpp"

namespace metamorphic {
namespace {

/// The previous build sweeps the seeds of which nothing is known, if together they are no larger.
constexpr std::size_t max_bytes_swept_again = 2000;
/// Bounds the pairs that are in memory at once.
constexpr std::size_t max_seeds_retried = 32;

/// A seed, and the findings that earlier sweeps had in it.
struct SeedWithPast {
  std::size_t index = 0;
  PastSweeps past;
  /// One for each of those that the present sweep lacks.
  std::vector<std::pair<const PastFinding*, Pair>> pairs;
  std::vector<FixedFinding> fixed;
};

class FixFinder {
 public:
  FixFinder(const SweepRecord& record, const std::vector<SeedFile>& seeds, const SweepContext& context)
      : record_(record),
        seeds_(seeds),
        context_(context),
        options_(context.options),
        analyzer_(*context.analyzers.front()) {}

  std::vector<FixedFinding> find() {
    std::vector<SeedWithPast> all = recall();
    std::erase_if(all, [&](SeedWithPast& seed) {
      std::erase_if(seed.past.findings,
                    [&](const PastFinding& past) { return !is_missing(past, seed.index); });
      return seed.past.findings.empty();
    });
    std::vector<FixedFinding> fixed;
    for (std::span<SeedWithPast> rest = all; !rest.empty();) {
      const std::span<SeedWithPast> slice = rest.first(std::min(rest.size(), max_seeds_retried));
      retry(slice);
      for (const SeedWithPast& seed : slice) fixed.insert(fixed.end(), seed.fixed.begin(), seed.fixed.end());
      rest = rest.subspan(slice.size());
    }
    if (is_cut_short_) options_.note("the time ran out, so the list of fixed findings may be incomplete");
    return fixed;
  }

 private:
  std::vector<SeedWithPast> recall() {
    const History history(analyzer_.runner.cache(), record_, 0);
    std::vector<SeedWithPast> all;
    std::vector<std::size_t> unknown;
    std::size_t unknown_bytes = 0;
    for (std::size_t index = 0; index < seeds_.size(); ++index) {
      const FileRecord& file = record_.files[index];
      if (file.checks.front().status != Status::measured) continue;
      all.push_back({index, history.recall(file)});
      if (history.covers(all.back().past, analyzer_.previous->identity())) continue;
      unknown.push_back(all.size() - 1);
      unknown_bytes += file.bytes;
    }
    if (unknown_bytes <= max_bytes_swept_again) {
      sweep_as_before(all, unknown);
    } else {
      options_.note(fmt::format(
          "what is fixed is not known for {} of {} seeds: sweep them once with the previous build as the "
          "analyzer, and with the same options and cache",
          unknown.size(), all.size()));
    }
    return all;
  }

  void sweep_as_before(std::vector<SeedWithPast>& all, const std::vector<std::size_t>& chosen) {
    const std::vector<std::optional<StartedAnalyzer>> previous{
        StartedAnalyzer{*analyzer_.previous, analyzer_.judge}};
    SweepOptions options = options_;
    options.on_seeds_done = nullptr;
    options.depth = 1;
    std::mutex mutex;
    std::map<std::size_t, Check> checks;
    const auto keep_finding = [&](Event event) {
      const std::scoped_lock lock(mutex);
      if (auto* finding = std::get_if<Finding>(&event.news)) checks[event.seed].add(std::move(*finding));
    };
    const SweepContext context{previous,         context_.workspace, options,
                               context_.workers, context_.budget,    keep_finding};
    Chunk chunk(context);
    for (const std::size_t number : chosen) chunk.add(seeds_[all[number].index], all[number].index);
    try {
      while (!chunk.is_done() && !context_.budget.for_new_packs().has_passed()) chunk.run_pass();
    } catch (const OutOfTime&) {
      is_cut_short_ = true;
    }
    if (!chunk.is_done()) is_cut_short_ = true;
    for (const std::size_t number : chosen) {
      for (const Finding& finding : checks[all[number].index].findings)
        add_past_finding(all[number].past, finding);
    }
  }

  [[nodiscard]] bool is_missing(const PastFinding& past, std::size_t seed) const {
    return std::ranges::count(record_.transforms, past.transform) > 0 &&
           !may_have_finding(record_.files[seed].checks.front(), past.transform, past.code, past.kind);
  }

  void take_pairs(SeedWithPast& own) const {
    try {
      const Seed seed = read_seed(context_.workspace, seeds_[own.index], options_.closed_world);
      if (sha256(seed.text()) != record_.files[own.index].sha256) return;
      for (const PastFinding& past : own.past.findings) {
        if (std::optional<Pair> pair = retake(seed, options_.transform_named(past.transform), past.steps))
          own.pairs.emplace_back(&past, std::move(*pair));
      }
    } catch (const Unverifiable&) {
      own.pairs.clear();
    }
  }

  /// The previous build gets the pairs in batches, since a sweep has seen each to differ already.
  void retry(std::span<SeedWithPast> slice) {
    in_time_for_each(slice.size(), [&](std::size_t index) { take_pairs(slice[index]); });
    std::vector<Request> requests;
    std::vector<std::size_t> firsts;
    for (const SeedWithPast& own : slice) {
      firsts.push_back(requests.size());
      if (own.pairs.empty()) continue;
      const Seed& seed = own.pairs.front().second.seed;
      requests.push_back({{seed.text(), &seed.staging}});
      for (const auto& [past, pair] : own.pairs) requests.push_back({{pair.variant.text, &seed.staging}});
    }
    const auto answers = analyzer_.previous->run(requests, options_.deadline);
    in_time_for_each(slice.size(), [&](std::size_t index) {
      SeedWithPast& own = slice[index];
      if (!own.pairs.empty()) compare(own, std::span(answers).subspan(firsts[index], own.pairs.size() + 1));
      own.pairs.clear();
    });
  }

  void in_time_for_each(std::size_t count, const std::function<void(std::size_t)>& body) {
    context_.workers.for_each(count, [&](std::size_t index) {
      try {
        options_.deadline.has_passed() ? void(is_cut_short_ = true) : body(index);
      } catch (const OutOfTime&) {
        is_cut_short_ = true;
      }
    });
  }

  /// `before` has the previous build's answers on the seed, and then on each variant.
  void compare(SeedWithPast& own, std::span<const std::optional<Answer>> before) const {
    if (std::ranges::any_of(before, [](const auto& answer) { return !answer; })) throw OutOfTime();
    if (before[0]->analysis.outcome != Outcome::analysed) return;
    std::optional<Answer> of_seed;
    std::map<std::string_view, Analysis> of_variants;
    std::map<PastFinding::Name, FixedFinding> fixed;
    std::set<PastFinding::Name> remaining;
    for (std::size_t index = 0; index < own.pairs.size(); ++index) {
      const PastFinding& past = *own.pairs[index].first;
      const Pair& pair = own.pairs[index].second;
      const std::optional<Difference> had =
          shown(past, pair, before[0]->analysis, before[index + 1]->analysis);
      if (!had) continue;
      if (!of_seed) of_seed = analyzer_.runner.run_alone({{pair.seed.text(), &pair.seed.staging}}, 0);
      if (of_seed->analysis.outcome != Outcome::analysed) return;
      const auto [now, is_first] = of_variants.try_emplace(pair.variant.text);
      if (is_first)
        now->second =
            analyzer_.runner.run_alone({{now->first, &pair.seed.staging}, of_seed->cost}, 0).analysis;
      if (now->second.outcome != Outcome::analysed || shown(past, pair, of_seed->analysis, now->second))
        remaining.insert(past.name());
      fixed.try_emplace(past.name(), entry_for(own.index, past, *had, of_seed->analysis));
    }
    for (auto& [name, entry] : fixed) {
      if (!remaining.contains(name)) own.fixed.push_back(std::move(entry));
    }
  }

  [[nodiscard]] std::optional<Difference> shown(const PastFinding& past, const Pair& pair,
                                                const Analysis& of_seed, const Analysis& of_variant) const {
    const Verdict verdict =
        analyzer_.judge.of_pair({pair.seed, of_seed, options_.transform_named(past.transform),
                                 pointers_to(pair.steps), pair.variant, of_variant});
    const Difference* found = verdict.find(past.kind, past.code);
    return found != nullptr ? std::optional(*found) : std::nullopt;
  }

  [[nodiscard]] FixedFinding entry_for(std::size_t seed, const PastFinding& past, const Difference& had,
                                       const Analysis& of_seed) const {
    const FileRecord& file = record_.files[seed];
    const AnalyzerRecord& analyzer = record_.analyzers.front();
    // A gain that is gone was a false alarm, as long as the rule is there.
    const bool is_silent =
        std::ranges::count(of_seed.diagnostics, past.code, &Diagnostic::code) == 0 &&
        (past.kind == Kind::lost || (past.kind == Kind::gained && !analyzer.rules.empty() &&
                                     std::ranges::count(analyzer.rules, past.code) == 0));
    return {analyzer.name,
            file.shown_path(),
            past.transform,
            past.code,
            past.kind,
            file.shown(had.diagnostic.place).line,
            (is_silent ? "the rule is now silent on the seed too: " : "") + had.diagnostic.message};
  }

  const SweepRecord& record_;
  const std::vector<SeedFile>& seeds_;
  const SweepContext& context_;
  const SweepOptions& options_;
  const StartedAnalyzer& analyzer_;
  std::atomic<bool> is_cut_short_ = false;
};

}  // namespace

std::vector<FixedFinding> find_fixed(const SweepRecord& record, const std::vector<SeedFile>& seeds,
                                     const SweepContext& context) {
  return FixFinder(record, seeds, context).find();
}

}  // namespace metamorphic
