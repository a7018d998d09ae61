#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "core/fixes/checks.hpp"
#include "core/fixes/reasons.hpp"
#include "core/fixes/searches.hpp"
#include "core/fixes/shapes.hpp"

namespace metamorphic {
namespace {

/// Each costs a run of the fix mode.
constexpr std::size_t most_rules_for_a_change = 6;

/// The rules that are yet to be tried alone for one flaw, the likeliest first.
struct RuleInquiry {
  FixTarget* target = nullptr;
  Kind kind = Kind::fix_invalid;
  bool is_safe = true;
  std::vector<std::string> rules;
  std::size_t tried = 0;

  [[nodiscard]] bool is_answered() const {
    return std::ranges::any_of(target->analysis.fix_results.faults, [&](const FixFault& fault) {
      return fault.kind == kind && std::ranges::count(rules, fault.diagnostic.code) > 0;
    });
  }
};

class FixModeSearch {
 public:
  explicit FixModeSearch(FixBench& bench) : bench_(bench), abilities_(bench.abilities()) {}

  void run(std::deque<FixTarget>& targets) {
    for (FixTarget& target : targets) {
      begin(target, true);
      if (target.file.focus.rule.empty()) begin(target, false);
    }
    run_rounds();
    // A broken safe fix is broken in the other mode too.
    for (FixTarget& target : targets) {
      if (!target.file.focus.rule.empty() && target.analysis.fix_results.faults.empty()) begin(target, false);
    }
    run_rounds();
  }

 private:
  void begin(FixTarget& target, bool is_safe) {
    const std::string rule(target.file.focus.rule);
    if (rule.empty() || std::ranges::count(target.analysis.diagnostics, rule, &Diagnostic::code) > 0)
      ask(target, rule, is_safe);
  }

  void run_rounds() {
    while (!waiting_.empty() || !inquiries_.empty()) {
      run_round();
      ask_next_rules();
    }
  }

  /// The one rule that a file has needs no isolating.
  void ask(FixTarget& target, const std::string& rule, bool is_safe) {
    std::set<std::string> others;
    for (const Diagnostic& diagnostic : target.analysis.diagnostics) others.insert(diagnostic.code);
    const bool can_isolate = abilities_.isolates_rules && others.size() > 1;
    others.erase(rule);
    FixMode mode{is_safe};
    if (can_isolate && !rule.empty()) mode = {is_safe, rule, {others.begin(), others.end()}};
    if ((is_safe ? abilities_.has_safe_mode : abilities_.has_unsafe_mode) &&
        asked_.emplace(&target, mode.rule, is_safe).second)
      waiting_.push_back({&target, std::move(mode), !can_isolate || !rule.empty()});
  }

  void run_round() {
    const std::vector<Question> questions = std::exchange(waiting_, {});
    std::vector<FixBench::FixRequest> requests;
    requests.reserve(questions.size());
    for (const Question& question : questions) requests.push_back({question.target->file, question.mode});
    const std::vector<FixBench::FixAnswer> answers = bench_.run_fix_mode(requests);
    std::vector<FixTrial> trials;
    std::vector<std::vector<std::size_t>> novel;
    for (std::size_t index = 0; index < questions.size(); ++index) {
      const Question& question = questions[index];
      const FixBench::FixAnswer& answer = answers[index];
      const bool repeats_safe =
          index > 0 && questions[index - 1].target == question.target && !question.mode.is_safe &&
          questions[index - 1].mode.rule == question.mode.rule && answers[index - 1].text == answer.text;
      if (answer.ending.outcome != Outcome::analysed) {
        take_failure(question, answer.ending);
      } else if (!repeats_safe) {
        FixTrial trial(*question.target,
                       changes_between(question.target->file.text, answer.text, question.mode.is_safe),
                       question.mode);
        trial.is_final = question.is_final;
        if (std::vector<std::size_t> own = changes_to_test(trial); !own.empty()) {
          trials.push_back(std::move(trial));
          novel.push_back(std::move(own));
        }
      }
    }
    check_trials(trials, bench_);
    for (std::size_t index = 0; index < trials.size(); ++index) take(trials[index], novel[index]);
  }

  /// Also gives each change its likeliest diagnostic.
  std::vector<std::size_t> changes_to_test(FixTrial& trial) const {
    FixNovelty novelty(*trial.target);
    const bool is_isolated = !trial.mode->rule.empty();
    std::vector<std::size_t> chosen;
    for (std::size_t fix = 0; fix < trial.fixes.size(); ++fix) {
      const bool is_novel = is_isolated || novelty.holds(trial.fixes[fix]);
      const std::vector<const Diagnostic*> reasons = reasons_for(trial, fix);
      trial.fixes[fix].diagnostic = *reasons.front();
      const auto is_wanted = [&](const Diagnostic* one) {
        return bench_.is_wanted(trial.target->file, one->code);
      };
      if (is_novel && std::ranges::any_of(reasons, is_wanted)) chosen.push_back(fix);
    }
    return chosen;
  }

  void take(FixTrial& trial, const std::vector<std::size_t>& novel) {
    // Those of one rule were counted with all the others.
    if (trial.mode->rule.empty() || !trial.target->file.focus.rule.empty()) {
      for (const std::size_t fix : novel) trial.conclude(fix);
    }
    for (const Flaw& flaw : trial.flaws) {
      std::vector<std::size_t> suspects;
      if (flaw.fix) suspects = {*flaw.fix};
      if (flaw.kind == Kind::fix_invalid) suspects = changes_at_error(trial);
      if (trial.is_final) {
        const Diagnostic& reason = trial.fixes[blame(trial, flaw.kind, suspects)].diagnostic;
        record(*trial.target, *trial.mode,
               {flaw.kind, {reason.place, reason.code, flaw.why}, trial.all_edits(), trial.mode->is_safe});
        continue;
      }
      if (suspects.empty()) suspects = novel;
      std::erase_if(suspects, [&](std::size_t fix) { return !std::ranges::binary_search(novel, fix); });
      inquire(trial, suspects, flaw.kind);
    }
  }

  void inquire(const FixTrial& trial, const std::vector<std::size_t>& changes, Kind kind) {
    std::vector<std::pair<std::size_t, std::string_view>> ranked;
    for (const std::size_t change : changes) {
      for (std::size_t rank = 0; const Diagnostic* reason : reasons_for(trial, change)) {
        if (bench_.is_wanted(trial.target->file, reason->code) && rank < most_rules_for_a_change)
          ranked.emplace_back(rank++, reason->code);
      }
    }
    std::ranges::sort(ranked);
    RuleInquiry& inquiry = inquiries_.emplace_back(RuleInquiry{trial.target, kind, trial.mode->is_safe});
    for (const auto& [rank, rule] : ranked) {
      if (std::ranges::count(inquiry.rules, rule) == 0) inquiry.rules.emplace_back(rule);
    }
  }

  /// A flaw of the mode for unsafe fixes is often that of a safe fix again, so it waits for those.
  void ask_next_rules() {
    std::erase_if(inquiries_,
                  [](const RuleInquiry& one) { return one.tried == one.rules.size() || one.is_answered(); });
    const bool any_is_safe = std::ranges::any_of(inquiries_, &RuleInquiry::is_safe);
    for (RuleInquiry& inquiry : inquiries_) {
      if (inquiry.is_safe == any_is_safe)
        ask(*inquiry.target, inquiry.rules[inquiry.tried++], inquiry.is_safe);
    }
  }

  /// Where the fix mode cannot take one rule alone, the changes at each rule's places stand for that.
  std::size_t blame(const FixTrial& trial, Kind kind, const std::vector<std::size_t>& suspects) {
    if (suspects.size() == 1) return suspects.front();
    std::map<std::string_view, std::pair<std::size_t, std::vector<Fix>>> by_code;
    for (std::size_t fix = 0; fix < trial.fixes.size(); ++fix)
      by_code.try_emplace(trial.fixes[fix].diagnostic.code, fix, std::vector<Fix>())
          .first->second.second.push_back(trial.fixes[fix]);
    std::vector<FixTrial> parts;
    std::vector<std::size_t> firsts;
    for (auto& [code, own] : by_code) {
      if (by_code.size() == 1) break;
      parts.emplace_back(*trial.target, std::move(own.second), trial.mode).is_final = false;
      firsts.push_back(own.first);
    }
    check_trials(parts, bench_);
    const auto broken = std::ranges::find_if(parts, [&](const FixTrial& part) { return part.has(kind); });
    if (broken != parts.end()) return firsts[broken - parts.begin()];
    return suspects.empty() ? 0 : suspects.front();
  }

  void record(FixTarget& target, const FixMode& mode, FixFault fault) {
    if (!bench_.is_wanted(target.file, fault.diagnostic.code)) return;
    // The mode for unsafe fixes makes the safe ones too.
    if (!mode.is_safe) ask(target, mode.rule, true);
    target.analysis.fix_results.faults.push_back(std::move(fault));
  }

  struct Question {
    FixTarget* target = nullptr;
    FixMode mode;
    bool is_final = false;
  };

  void take_failure(const Question& question, const Analysis& ending) {
    FixTarget& target = *question.target;
    Analysis& analysis = target.analysis;
    if (ending.outcome != Outcome::rejected) {
      if (question.mode.rule.empty())
        std::tie(analysis.outcome, analysis.failure) = std::tie(ending.outcome, ending.failure);
      return;
    }
    const std::string& said = ending.failure.message;
    std::vector<Diagnostic> suspects = analysis.diagnostics;
    const auto is_cleared = [&](const Diagnostic& one) {
      return question.mode.rule.empty() ? said.find(one.code) == std::string::npos
                                        : one.code != question.mode.rule;
    };
    if (!std::ranges::all_of(suspects, is_cleared)) std::erase_if(suspects, is_cleared);
    if (question.mode.rule.empty()) ++analysis.fix_results.counts.tested;
    if (question.is_final) {
      const Diagnostic fault{suspects.front().place, suspects.front().code,
                             "the analyzer says that its fix failed: " + said};
      return record(target, question.mode, {Kind::fix_invalid, fault, {}, question.mode.is_safe});
    }
    for (const Diagnostic& suspect : suspects) {
      if (bench_.is_wanted(target.file, suspect.code)) ask(target, suspect.code, question.mode.is_safe);
    }
  }

  FixBench& bench_;
  const FixAbilities& abilities_;
  std::vector<Question> waiting_;
  std::vector<RuleInquiry> inquiries_;
  std::set<std::tuple<const FixTarget*, std::string, bool>> asked_;
};

}  // namespace

void test_fix_mode(std::deque<FixTarget>& targets, FixBench& bench) {
  FixModeSearch(bench).run(targets);
}

}  // namespace metamorphic
