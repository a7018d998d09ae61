#include "core/sweep/chunk.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "core/evidence/totals.hpp"
#include "core/support/digest.hpp"
#include "core/support/errors.hpp"
#include "core/sweep/chain_sweep.hpp"
#include "core/sweep/search.hpp"
#include "core/sweep/transforms_off.hpp"

namespace metamorphic {
namespace {

/// How many packs of a subject a pass takes. Small passes find sooner, and lose less when the time runs out,
/// but each ends in runs with few files. What a sample's packs show depends on which share a pass, so that
/// never varies.
std::size_t pass_size(std::size_t pass, bool is_sampled, bool is_timed) {
  constexpr std::size_t all = max_seed_bytes;
  if (is_sampled) return pass == 0 ? 3 : all;
  if (is_timed) return std::size_t{4} << std::min<std::size_t>(pass, 4);
  return pass < 2 ? std::size_t{6} << (2 * pass) : all;
}

CheckFailed failure_of(const Analysis& analysis) {
  const Diagnostic& failure = analysis.failure;
  const char* reason =
      analysis.outcome == Outcome::rejected
          ? "analyzer-rejected"
          : (analysis.outcome == Outcome::crashed ? "analyzer-crashed" : "analyzer-timed-out");
  const std::string where = failure.place.line > 0 ? fmt::format("line {}: ", failure.place.line) : "";
  return {reason, fmt::format("{}{} [{}]", where, failure.message, failure.code)};
}

/// A variant needs no such check: one that differs from its seed is compiled before it counts.
std::optional<CheckFailed> doubt_silence(const Seed& seed) {
  try {
    const std::string_view text = seed.text();
    Validity validity = seed.origin.toolchain->validate(seed.origin.path, {&text, 1}).at(0);
    if (validity.verdict == Validity::Verdict::no_compiler && seed.model.tree->root().has_error())
      validity = {Validity::Verdict::invalid, "it has a syntax error"};
    if (validity.verdict != Validity::Verdict::invalid) return std::nullopt;
    return CheckFailed{"seed-invalid", "it does not compile, so that nothing was reported means nothing: " +
                                           validity.complaint};
  } catch (const Unverifiable& error) {
    return CheckFailed{error.reason(), error.what()};
  }
}

}  // namespace

/// One pass of one analyzer over a chunk.
class Chunk::Pass {
 public:
  Pass(Chunk& chunk, std::size_t number)
      : context_(chunk.context_),
        options_(context_.options),
        number_(number),
        analyzer_(*context_.analyzers[number]) {
    for (Member& member : chunk.members_) {
      if (member.prepared && !progress_of(member).is_done) members_.push_back(&member);
    }
  }

  void run() {
    analyse_seeds();
    find_unread_branches();
    if (context_.budget.for_new_packs().has_passed()) return;
    context_.workers.for_each(members_.size(), [&](std::size_t index) { plan(*members_[index]); });

    std::vector<Pack> packs;
    std::vector<ChainStart> starts;
    for (Member* member : members_) {
      Progress& progress = progress_of(*member);
      const std::size_t size =
          pass_size(progress.passes++, progress.subject->is_sampled, options_.deadline.is_set());
      for (std::size_t taken = 0; taken < size && progress.packs_tried < progress.packs.size(); ++taken)
        packs.push_back(progress.packs[progress.packs_tried++]);
      progress.is_done = progress.packs_tried == progress.packs.size();
      if (progress.is_done) progress.subject->reserve = std::move(progress.reserve);
      if (progress.is_done && !progress.unread->compiled)
        starts.push_back({&*progress.subject, member->index, &*progress.unread});
    }
    search(packs, analyzer_, options_, context_.budget);
    if (options_.depth > 1) sweep_chains(starts, analyzer_, options_, context_.budget);
  }

 private:
  [[nodiscard]] Progress& progress_of(Member& member) const { return member.by_analyzer[number_]; }
  [[nodiscard]] Reporter reporter_of(const Member& member) const {
    return {context_.sink, member.index, number_, *member.prepared};
  }

  /// Leaves only the members that the analyzer has taken.
  void analyse_seeds() {
    std::vector<Member*> fresh;
    std::vector<Request> requests;
    for (Member* member : members_) {
      if (progress_of(*member).baseline) continue;
      const Seed& seed = fresh.emplace_back(member)->prepared->seed;
      requests.push_back({{seed.text(), &seed.staging}});
    }
    auto answers = analyzer_.runner.run_repeatedly(requests, context_.budget.for_new_packs());
    context_.workers.for_each(fresh.size(), [&](std::size_t index) {
      if (answers[index]) take_baseline(*fresh[index], std::move(*answers[index]));
    });
    std::erase_if(members_, [&](Member* member) { return !progress_of(*member).baseline; });
  }

  void take_baseline(Member& member, Answer answer) const {
    // To trace one difference and to confirm it takes about so many runs, one after the other.
    constexpr double runs_to_follow_up = 4;
    const Analysis& analysis = answer.analysis;
    const Reporter reporter = reporter_of(member);
    std::optional<CheckFailed> failure;
    if (analysis.outcome != Outcome::analysed) {
      failure = failure_of(analysis);
    } else if (analysis.diagnostics.empty() && analyzer_.runner.analyzer().info().may_ignore_errors) {
      failure = doubt_silence(member.prepared->seed);
    }
    progress_of(member).is_done = failure.has_value();
    if (failure) return reporter.tell(std::move(*failure));
    reporter.tell_diagnostics(analysis, analyzer_.judge);
    for (const Diagnostic& diagnostic : answer.unsteady) reporter.tell_unsteady(diagnostic, analyzer_.judge);
    context_.budget.expect_follow_up(runs_to_follow_up * answer.cost.run_seconds);
    progress_of(member).baseline = std::move(answer);
  }

  void find_unread_branches() {
    std::vector<Member*> fresh;
    std::vector<BranchedSeed> seeds;
    for (Member* member : members_) {
      if (progress_of(*member).unread) continue;
      const PreparedSeed& prepared = *fresh.emplace_back(member)->prepared;
      seeds.push_back(
          {prepared.seed, prepared.branches, prepared.proposals, progress_of(*member).baseline->cost});
    }
    std::vector<Unread> found = find_unread(seeds, analyzer_.runner, options_.deadline);
    if (options_.deadline.has_passed()) return;
    for (std::size_t index = 0; index < fresh.size(); ++index) {
      const Unread& unread = progress_of(*fresh[index]).unread.emplace(std::move(found[index]));
      if (!unread.compiled) continue;
      const bool is_in_doubt =
          std::ranges::find(seeds[index].branches, *unread.compiled, &Branch::span)->is_in_doubt;
      reporter_of(*fresh[index])
          .tell(CheckFailed{std::string(not_read),
                            fmt::format("{} the branch that begins on line {}, and the analyzer does not; "
                                        "give it the macros that the condition tests, after --",
                                        is_in_doubt ? "with its missing headers the compiler may read"
                                                    : "the compiler reads",
                                        seeds[index].seed.lines().place_of(unread.compiled->begin).line)});
    }
  }

  void plan(Member& member) const {
    Progress& progress = progress_of(member);
    if (progress.subject) return;
    Subject& subject = progress.subject.emplace(
        Subject{&member.prepared->seed, *progress.baseline, reporter_of(member), &progress.knowledge});
    progress.aimed = aim_at_fixes(*subject.seed, subject.baseline.analysis.fix_results, options_);
    for (std::size_t index = 0; index < options_.transforms.size(); ++index) {
      if (is_off_for(analyzer_, options_.transforms[index]->info().name)) progress.aimed[index] = {};
    }
    Plan plan = make_plan({subject, analyzer_.judge, member.prepared->proposals,
                           [&](const Step& step) { return progress.unread->holds(step); }, member.index,
                           options_.shard, false, &progress.aimed},
                          options_);
    subject.is_sampled = plan.is_sampled;
    progress.packs = std::move(plan.packs);
    progress.reserve = std::move(plan.reserve);
    if (progress.passes > 0) return;
    // Counts would say that the transform was tried, so that an accepted finding of it is gone.
    for (StepsPlanned& counts : plan.counts) {
      if (!is_off_for(analyzer_, counts.transform)) subject.reporter.tell(std::move(counts));
    }
  }

  const SweepContext& context_;
  const SweepOptions& options_;
  std::size_t number_;
  const StartedAnalyzer& analyzer_;
  std::vector<Member*> members_;
};

bool Chunk::Member::is_done() const {
  return !sha256.empty() && std::ranges::all_of(by_analyzer, &Progress::is_done);
}

void Chunk::add(const SeedFile& file, std::size_t index) {
  Member& member = members_.emplace_back(Member{file, index});
  member.by_analyzer = std::vector<Progress>(context_.analyzers.size());
  for (std::size_t number = 0; number < context_.analyzers.size(); ++number) {
    const std::optional<StartedAnalyzer>& analyzer = context_.analyzers[number];
    member.by_analyzer[number].is_done =
        !analyzer || !analyzer->runner.analyzer().info().reads(file.language->info().name);
  }
}

std::size_t Chunk::bytes() const {
  std::size_t bytes = 0;
  for (const Member& member : members_) bytes += member.file.bytes;
  return bytes;
}

bool Chunk::is_done() const {
  return std::ranges::all_of(members_, &Member::is_done);
}

const Seed* Chunk::seed_at(std::size_t index) const {
  const auto member = std::ranges::find(members_, index, &Member::index);
  return member != members_.end() && member->prepared ? &member->prepared->seed : nullptr;
}

void Chunk::load(Member& member) const {
  const auto tell = [&](Event::News news, std::size_t analyzer = 0) {
    context_.sink({member.index, analyzer, std::move(news)});
  };
  // It stands for the text of a seed that cannot be read.
  const std::string earlier = std::exchange(member.sha256, "none");
  try {
    std::string text = context_.workspace.read(member.file.path);
    member.sha256 = sha256(text);
    if (!earlier.empty() && earlier != member.sha256)
      throw Unverifiable("changed", "it changed during the sweep");
    tell(TextRead{member.sha256});
    if (member.is_done()) return;
    const SweepOptions& options = context_.options;
    member.prepared = std::make_unique<PreparedSeed>(
        load_seed(origin_of(context_.workspace, member.file, options.closed_world), std::move(text)),
        options);
    if (!earlier.empty()) return;
    FileRecord description = member.prepared->describe(options);
    description.includes = context_.workspace.includes_of(member.prepared->seed.staging);
    tell(SeedDescribed{std::move(description)});
  } catch (const Unverifiable& error) {
    for (std::size_t number = 0; number < member.by_analyzer.size(); ++number) {
      if (!std::exchange(member.by_analyzer[number].is_done, true))
        tell(CheckFailed{error.reason(), error.what()}, number);
    }
  }
}

void Chunk::run_pass() {
  std::vector<Member*> open;
  for (Member& member : members_) {
    if (!member.is_done()) open.push_back(&member);
  }
  const auto has_time = [&] { return !context_.budget.for_new_packs().has_passed(); };
  context_.workers.for_each(open.size(), [&](std::size_t index) {
    if (!open[index]->prepared && has_time()) load(*open[index]);
  });
  for (std::size_t number = 0; number < context_.analyzers.size() && has_time(); ++number) {
    if (context_.analyzers[number]) Pass(*this, number).run();
  }
  if (context_.options.on_seeds_done)
    context_.options.on_seeds_done(std::ranges::count_if(open, &Member::is_done));
}

void Chunk::unload() {
  for (Member& member : members_) {
    for (Progress& progress : member.by_analyzer) {
      progress.packs = {};
      progress.reserve = {};
      progress.aimed = {};
      progress.subject.reset();
      if (progress.is_done) progress.baseline.reset();
    }
    member.prepared.reset();
  }
}

}  // namespace metamorphic
