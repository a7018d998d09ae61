// A diagnostic that outlasts its fix is followed from pass to pass, since an honest fix may mend one layer of
// nested code at a time.

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "core/fixes/checks.hpp"
#include "core/support/digest.hpp"

namespace metamorphic {
namespace {

/// ESLint gives up after as many.
constexpr std::size_t most_passes = 10;
constexpr std::size_t most_chases_of_a_trial = 3;

/// The diagnostics of a text, with their spans.
class Diagnosed {
 public:
  Diagnosed(std::string_view text, const Analysis& analysis) {
    const Lines lines(text);
    for (const Diagnostic& one : analysis.diagnostics)
      by_code_[one.code].emplace_back(diagnosed_span(one, lines), &one);
  }

  [[nodiscard]] std::vector<const Diagnostic*> touching(Span region, std::string_view code) const {
    std::vector<const Diagnostic*> found;
    if (const auto own = by_code_.find(code); own != by_code_.end()) {
      for (const auto& [span, diagnostic] : own->second) {
        if (touches(span, region)) found.push_back(diagnostic);
      }
    }
    return found;
  }

  [[nodiscard]] std::size_t count(std::string_view code) const {
    return by_code_.contains(code) ? by_code_.at(code).size() : 0;
  }

  [[nodiscard]] std::vector<std::string_view> codes() const {
    std::vector<std::string_view> codes;
    codes.reserve(by_code_.size());
    for (const auto& [code, entries] : by_code_) codes.push_back(code);
    return codes;
  }

 private:
  std::map<std::string_view, std::vector<std::pair<Span, const Diagnostic*>>> by_code_;
};

std::string without_padding(std::string_view text) {
  std::string bare(text);
  std::erase_if(bare,
                [](char byte) { return std::string_view(" \t\r\n()").find(byte) != std::string_view::npos; });
  return bare;
}

/// One diagnostic, through the passes that are to end it.
class Chase {
 public:
  /// `count` is that of its code in the region before the first pass.
  Chase(FixTrial& trial, std::size_t fix, std::size_t count, bool is_explained)
      : trial_(&trial),
        fix_(fix),
        count_(count),
        is_explained_(is_explained),
        text_(trial.target->file.text),
        region_(trial.region_of(fix)),
        diagnosed_(trial.target->span_of(diagnostic())),
        seen_{stable_hash(text_)} {
    apply(trial.all_edits());
    has_always_grown_ = true;
    analysis_ = trial.after;
  }

  [[nodiscard]] bool is_over() const { return is_over_; }
  [[nodiscard]] Submission file() const { return {text_, trial_->target->file.staging}; }
  [[nodiscard]] const std::optional<FixMode>& mode() const { return trial_->mode; }

  void go_on_by_report() {
    const Lines lines(text_);
    const auto next = std::ranges::find_if(analysis_.fixes, [&](const Fix& fix) {
      return fix.diagnostic.code == diagnostic().code && !fix.is_alternative &&
             touches(diagnosed_span(fix.diagnostic, lines), region_);
    });
    next != analysis_.fixes.end() ? apply(next->edits) : end_without_fix();
  }

  void go_on_by_mode(const FixBench::FixAnswer& answer) {
    is_over_ = answer.ending.outcome != Outcome::analysed;
    if (is_over_) return;
    std::vector<Edit> edits;
    for (Fix& change : changes_between(text_, answer.text, true))
      edits.push_back(std::move(change.edits.front()));
    !edits.empty() ? apply(std::move(edits)) : end_without_fix();
  }

  void take(Analysis analysis) {
    analysis_ = std::move(analysis);
    is_over_ = analysis_.outcome != Outcome::analysed || remaining().size() < count_;
    if (is_over_ || seen_.size() <= most_passes) return;
    is_over_ = true;
    // A fix that sorts, or peels, may need more passes, but it does not add in each, or is about ever less
    // code.
    const Lines lines(text_);
    const Offset first_size = trial_->target->span_of(diagnostic()).size();
    if (has_always_grown_ && std::ranges::any_of(remaining(), [&](const Diagnostic* one) {
          return one->message == diagnostic().message && diagnosed_span(*one, lines).size() >= first_size;
        }))
      fail(fmt::format("the fix never settles: each of {} passes adds to the code, and the diagnostic stays",
                       most_passes));
  }

 private:
  [[nodiscard]] const Diagnostic& diagnostic() const { return trial_->fixes[fix_].diagnostic; }
  [[nodiscard]] std::vector<const Diagnostic*> remaining() const {
    return Diagnosed(text_, analysis_).touching(region_, diagnostic().code);
  }

  void fail(std::string why) {
    trial_->flaws.push_back({Kind::fix_loops, fix_, std::move(why)});
    is_over_ = true;
  }

  void apply(std::vector<Edit> edits) {
    std::ranges::stable_sort(edits, {}, &Edit::target);
    std::string text;
    try {
      text = apply_edits(text_, edits).text;
    } catch (const std::invalid_argument&) {
      is_over_ = true;
      return;
    }
    if (text == text_) return fail("the diagnostic stays, with a fix that changes nothing");
    if (!seen_.insert(stable_hash(text)).second)
      return fail(fmt::format("the fix never settles: pass {} brings back an earlier text", seen_.size()));
    has_always_grown_ = has_always_grown_ && text.size() > text_.size();
    region_ = span_after(region_, edits);
    diagnosed_ = span_after(diagnosed_, edits);
    text_ = std::move(text);
  }

  /// If the code that it is about has changed, it is the next of several layers, for which there is no fix.
  void end_without_fix() {
    is_over_ = true;
    const FixTarget& target = *trial_->target;
    const std::string before = without_padding(target.span_of(diagnostic()).of(target.file.text));
    const Lines lines(text_);
    const auto is_same = [&](const Diagnostic* one) {
      const Span span = diagnosed_span(*one, lines);
      return one->message == diagnostic().message && touches({span.begin, span.begin}, diagnosed_) &&
             without_padding(Span{diagnosed_.begin, span.begin}.of(text_)).empty() &&
             without_padding(span.of(text_)).starts_with(before);
    };
    if (!is_explained_ && std::ranges::any_of(remaining(), is_same))
      fail("the fixed code still has the diagnostic, and no further fix for it");
  }

  FixTrial* trial_;
  std::size_t fix_;
  std::size_t count_;
  /// Whether the change may have been for another diagnostic.
  bool is_explained_;
  std::string text_;
  Span region_;
  Span diagnosed_;
  std::set<std::uint64_t> seen_;
  Analysis analysis_;
  bool has_always_grown_ = true;
  bool is_over_ = false;
};

void find_survivors(FixTrial& trial, std::vector<Chase>& chases) {
  const FixTarget& target = *trial.target;
  const Diagnosed before(target.file.text, target.analysis);
  const Diagnosed after(trial.fixed.text, trial.after);
  const std::vector<Edit> edits = trial.all_edits();
  const bool is_of_any_code = trial.mode && trial.mode->rule.empty();
  std::size_t begun = 0;
  for (std::size_t index = 0; index < trial.fixes.size(); ++index) {
    Fix& fix = trial.fixes[index];
    if (fix.is_alternative) continue;
    const Span region = trial.region_of(index);
    const Span later = span_after(region, edits);
    const std::vector<std::string_view> codes =
        is_of_any_code ? before.codes() : std::vector<std::string_view>{fix.diagnostic.code};
    const auto mended = std::ranges::find_if(codes, [&](std::string_view code) {
      return after.touching(later, code).size() < before.touching(region, code).size();
    });
    if (mended != codes.end() && is_of_any_code) fix.diagnostic = *before.touching(region, *mended).front();
    const std::size_t count = before.touching(region, fix.diagnostic.code).size();
    if (mended != codes.end() || count == 0) continue;
    const auto has_fewer = [&](std::string_view code) { return after.count(code) < before.count(code); };
    if (trial.is_final) {
      if (++begun <= most_chases_of_a_trial)
        chases.emplace_back(trial, index, count, std::ranges::any_of(codes, has_fewer));
      continue;
    }
    // Among many rules, a line often changes for a diagnostic next to it, and each suspicion costs runs.
    const Span around = with_lines_around(target.lines, region);
    const auto explains = [&](std::string_view code) {
      return has_fewer(code) && !before.touching(around, code).empty();
    };
    if (!is_of_any_code || std::ranges::none_of(codes, explains))
      trial.flaws.push_back({Kind::fix_loops, index});
  }
}

}  // namespace

void check_settling(const FixTrials& trials, FixBench& bench) {
  std::vector<Chase> chases;
  for (FixTrial* trial : trials) {
    if (trial->after.outcome == Outcome::analysed) find_survivors(*trial, chases);
  }
  const auto drop_finished = [&] {
    std::erase_if(chases, [](const Chase& chase) { return chase.is_over(); });
  };
  for (drop_finished(); !chases.empty(); drop_finished()) {
    std::vector<FixBench::FixRequest> requests;
    for (Chase& chase : chases)
      chase.mode() ? requests.push_back({chase.file(), *chase.mode()}) : chase.go_on_by_report();
    const std::vector<FixBench::FixAnswer> answers = bench.run_fix_mode(requests);
    for (std::size_t index = 0; index < answers.size(); ++index) chases[index].go_on_by_mode(answers[index]);
    drop_finished();
    std::vector<Submission> files(chases.size());
    std::ranges::transform(chases, files.begin(), &Chase::file);
    std::vector<Analysis> analyses = bench.analyse(files);
    for (std::size_t index = 0; index < chases.size(); ++index)
      chases[index].take(std::move(analyses[index]));
  }
}

}  // namespace metamorphic
