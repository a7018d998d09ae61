#include "core/sweep/sweep.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "core/evidence/groups.hpp"
#include "core/evidence/objects.hpp"
#include "core/evidence/silent_rules.hpp"
#include "core/evidence/totals.hpp"
#include "core/support/digest.hpp"
#include "core/support/errors.hpp"
#include "core/sweep/fixed_findings.hpp"
#include "core/sweep/history.hpp"
#include "core/syntax/diff.hpp"
#include "core/version.hpp"

namespace metamorphic {
namespace {

constexpr std::size_t max_chunk_files = 32;
/// Of the seeds that stay in memory from one pass to the next. Their steps take some 300 times as much.
constexpr std::size_t max_resident_bytes = 600'000;
constexpr std::size_t max_lines_shown = 400;

std::string digest_of_settings(const SweepOptions& options) {
  std::vector<std::string_view> transforms;
  transforms.reserve(options.transforms.size());
  for (const Transform* transform : options.transforms) transforms.emplace_back(transform->info().name);
  return sha256(fmt::format("{} {} {} {} {} {} {} {} {} {} {} {} {} {}", version(), options.runner.repeat,
                            options.depth, fmt::join(transforms, ","), options.proposal.random_seed,
                            options.proposal.names_per_binding.value_or(0), options.closed_world,
                            options.key == Key::site, options.exhaustive, options.all_steps, options.confirm,
                            options.use_expectations, options.learn, fmt::join(options.rules, "\n")));
}

/// Shards must agree on what is expected, although that changes no result of the analyzer.
std::string digest_of_verdicts(const AnalyzerIdentity& identity, const AnalyzerInfo& info) {
  std::vector<std::string> parts{identity.digest, identity.loaded};
  for (const Expectation& entry : info.expectations) {
    parts.push_back(fmt::format("{}|{}|{}|{}|{}|{}|{}", fmt::join(entry.rules, ","),
                                fmt::join(entry.aspects, ","), fmt::join(entry.transforms, ","),
                                entry.direction ? static_cast<int>(*entry.direction) : -1,
                                entry.names ? entry.names->expression() : "", entry.is_limit, entry.reason));
  }
  for (const auto& [transform, reason] : info.transforms_off) parts.push_back(transform);
  return digest_of({parts.begin(), parts.end()});
}

/// Those of the sweep's transforms that an analyzer does not get, each with why.
auto transforms_kept_from(const AnalyzerInfo& info, const std::vector<std::string>& of_sweep) {
  auto off = info.transforms_off;
  std::erase_if(off, [&](const auto& entry) { return std::ranges::count(of_sweep, entry.first) == 0; });
  return off;
}

void mark_turned_off(FileRecord& file, std::size_t analyzer, const std::string& transform) {
  if (file.checks[analyzer].reason == other_language) return;
  for (CodeObject& object : file.objects) object.checks[analyzer].transforms[transform].reason = "turned-off";
}

/// Test cases share a run only if these are equal, so others would split the runs of their chunk.
std::vector<std::string> own_arguments_of(const SeedFile& seed) {
  return seed.harvested ? seed.harvested->arguments.words : std::vector<std::string>();
}

/// Small seeds of one language go together. The largest come first, so that the threads end at about the same
/// time.
std::deque<Chunk> make_chunks(const std::vector<SeedFile>& seeds, std::size_t max_bytes,
                              const SweepContext& context) {
  std::vector<std::size_t> order(seeds.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return seeds[index].bytes; });
  std::deque<Chunk> chunks;
  std::map<std::pair<const Language*, std::vector<std::string>>, Chunk*> open_chunks;
  for (const std::size_t index : order) {
    Chunk*& chunk = open_chunks[{seeds[index].language, own_arguments_of(seeds[index])}];
    if (chunk == nullptr || chunk->bytes() + seeds[index].bytes > max_bytes ||
        chunk->size() == max_chunk_files)
      chunk = &chunks.emplace_back(context);
    chunk->add(seeds[index], index);
  }
  return chunks;
}

}  // namespace

Sweep::Sweep(std::vector<SeedFile> seeds, std::vector<Analyzer*> analyzers, const Workspace& workspace,
             SweepOptions options)
    : seeds_(std::move(seeds)),
      analyzers_(std::move(analyzers)),
      workspace_(workspace),
      options_(std::move(options)),
      workers_(options_.jobs),
      budget_(options_.deadline),
      record_{.settings = digest_of_settings(options_), .shard = options_.shard, .complete = false} {
  record_.tool.version = version();
  record_.named_rules = options_.rules;
  for (const Transform* transform : options_.transforms) record_.transforms.push_back(transform->info().name);
}

void Sweep::run() {
  start_analyzers();
  recorder_.emplace(blank_files());
  sweep_seeds();
  record_.files = recorder_->files();
  recorder_.reset();
  set_aside_cases_without_their_rule(record_);
  look_back();
  apply_acceptance(record_, options_.accepted);
  record_.groups = group_findings(record_);
  record_.complete = true;
}

SweepRecord Sweep::record() const {
  SweepRecord record = record_;
  if (recorder_) record.files = recorder_->files();
  for (std::size_t index = 0; index < started_.size(); ++index) {
    if (started_[index]) record.analyzers[index].runs = started_[index]->runner.runs();
    if (started_[index] && started_[index]->previous != nullptr)
      record.analyzers[index].runs += started_[index]->previous->runs();
    for (const auto& [transform, reason] :
         transforms_kept_from(analyzers_[index]->info(), record.transforms)) {
      for (FileRecord& file : record.files) mark_turned_off(file, index, transform);
    }
  }
  settle_objects(record);
  return record;
}

void Sweep::start_analyzers() {
  std::set<std::string> languages;
  for (const SeedFile& seed : seeds_) languages.insert(seed.language->info().name);
  for (Analyzer* analyzer : analyzers_) {
    AnalyzerRecord& entry = record_.analyzers.emplace_back(AnalyzerRecord{analyzer->info().name});
    entry.fixes = analyzer->info().fix_testing;
    try {
      const auto off = transforms_kept_from(analyzer->info(), record_.transforms);
      if (!off.empty() && off.size() == record_.transforms.size())
        throw AnalyzerBroken(fmt::format("the profile of {} turns off every transform", entry.name));
      for (const auto& [transform, reason] : off)
        options_.note(
            fmt::format("{} gets no {} unless --transform names it: {}", entry.name, transform, reason));
      const AnalyzerIdentity identity =
          analyzer->start({languages.begin(), languages.end()}, options_.runner.cache);
      entry.version = identity.version;
      entry.digest = digest_of_verdicts(identity, analyzer->info());
      Runner& runner = runners_.emplace_back(*analyzer, identity, options_.runner, workers_);
      AnalyzerInfo info = analyzer->info();
      if (!options_.use_expectations) info.expectations.clear();
      Learner* learner = options_.learn ? &learners_.emplace_back(runner, options_) : nullptr;
      const StartedAnalyzer started{
          runner, judges_.emplace_back(std::move(info), options_.key, options_.rules, learner)};
      for (const std::string& rule : analyzer->rules({languages.begin(), languages.end()}))
        (started.judge.counts(rule) ? entry.rules : entry.other_rules).push_back(rule);
      Runner* previous = start_previous_build({languages.begin(), languages.end()}, identity, entry);
      started_.emplace_back(started)->previous = previous;
    } catch (const AnalyzerBroken& error) {
      entry.problem = error.what();
      started_.emplace_back();
    } catch (const OutOfTime&) {
      entry.problem = fmt::format("the time ran out before {} had passed its start-up check", entry.name);
      started_.emplace_back();
    }
  }
}

Runner* Sweep::start_previous_build(const std::vector<std::string>& languages,
                                    const AnalyzerIdentity& present, AnalyzerRecord& entry) {
  if (options_.previous == nullptr) return nullptr;
  AnalyzerIdentity identity;
  try {
    identity = options_.previous->start(languages, options_.runner.cache);
  } catch (const AnalyzerBroken& error) {
    throw AnalyzerBroken(fmt::format("the previous build cannot be used: {}", error.what()));
  }
  entry.against = options_.previous_plugin.empty() ? identity.version : options_.previous_plugin;
  // Shards must agree on both builds.
  entry.digest = digest_of({entry.digest, identity.digest, identity.loaded});
  if (identity.digest == present.digest && identity.loaded == present.loaded)
    options_.note("the previous build seems to be the same as the analyzer; if so, no finding can be new");
  return &runners_.emplace_back(*options_.previous, identity, options_.runner, workers_);
}

void Sweep::look_back() {
  if (options_.previous != nullptr && started_.front()) {
    record_.fixed = find_fixed(record_, seeds_, {started_, workspace_, options_, workers_, budget_});
    settle_fixed(record_);
  }
  for (std::size_t index = 0; index < started_.size(); ++index) {
    if (started_[index])
      History(options_.runner.cache, record_, index).remember(started_[index]->runner.identity());
  }
}

std::vector<FileRecord> Sweep::blank_files() const {
  std::vector<FileRecord> files;
  for (const SeedFile& seed : seeds_) {
    FileRecord& file = files.emplace_back(FileRecord{seed.path, seed.language->info().name, seed.bytes});
    if (seed.harvested) file.origin = seed.harvested->origin;
    for (std::size_t index = 0; index < analyzers_.size(); ++index) {
      const AnalyzerInfo& info = analyzers_[index]->info();
      if (!info.reads(file.language)) {
        file.checks.push_back({info.name, Status::not_applicable, std::string(other_language),
                               fmt::format("{} does not read {}", info.name, file.language)});
      } else if (!started_[index]) {
        file.checks.push_back(
            {info.name, Status::unverifiable, "analyzer-broken", record_.analyzers[index].problem});
      } else {
        file.checks.push_back({info.name});
      }
    }
  }
  return files;
}

void Sweep::take(Event event) {
  if (const Finding* finding = std::get_if<Finding>(&event.news); finding != nullptr && finding->stands()) {
    const SeedFile& seed = seeds_[event.seed];
    const FileRecord file{.path = seed.path,
                          .origin = seed.harvested ? seed.harvested->origin : TestOrigin()};
    const std::string& analyzer = analyzers_[event.analyzer]->info().name;
    const std::scoped_lock lock(mutex_);
    with_findings_.insert(event.seed);
    if (finding->is_new() && !is_accepted(*finding, file.shown_path(), analyzer, options_.accepted) &&
        announced_.insert({event.analyzer, {finding->code(), finding->difference().kind, finding->transform}})
            .second) {
      if (options_.reduce_seconds > 0) budget_.expect_reduction();
      if (options_.on_finding) options_.on_finding(file, analyzer, *finding);
    }
  }
  recorder_->take(std::move(event));
}

/// Every seed gets its most promising packs before any gets the next. Chunks beyond the bound on memory are
/// read again for each pass.
void Sweep::run_passes(std::span<Chunk* const> chunks) {
  std::size_t resident = 0;
  for (std::size_t bytes = 0; resident < chunks.size() && bytes < max_resident_bytes; ++resident)
    bytes += chunks[resident]->bytes();
  const auto has_time = [&] { return !budget_.for_new_packs().has_passed(); };
  while (!std::ranges::all_of(chunks, &Chunk::is_done) && has_time()) {
    workers_.for_each(chunks.size(), [&](std::size_t index) {
      Chunk& chunk = *chunks[index];
      if (chunk.is_done() || !has_time()) return;
      try {
        chunk.run_pass();
      } catch (const OutOfTime&) {  // NOLINT(bugprone-empty-catch): the record tells what was not reached
      }
      if (options_.deadline.is_set()) {
        const std::scoped_lock lock(mutex_);
        for (const std::size_t seed : std::exchange(with_findings_, {})) {
          const Seed* own = chunk.seed_at(seed);
          own != nullptr ? void(kept_seeds_.try_emplace(seed, *own)) : void(with_findings_.insert(seed));
        }
      }
      if (index >= resident || chunk.is_done()) chunk.unload();
    });
  }
}

void Sweep::sweep_seeds() {
  std::size_t max_bytes = max_seed_bytes;
  for (const Analyzer* analyzer : analyzers_)
    max_bytes = std::min(max_bytes, analyzer->info().batch_bytes / 4);
  const SweepContext context{started_, workspace_, options_,
                             workers_, budget_,    [this](Event event) { take(std::move(event)); }};
  std::deque<Chunk> chunks = make_chunks(seeds_, max_bytes, context);
  std::vector<Chunk*> wave;
  if (options_.deadline.is_set()) {
    // Cheap seeds go first.
    for (Chunk& chunk : std::views::reverse(chunks)) wave.push_back(&chunk);
    return run_passes(wave);
  }
  // Without a budget the order matters less, so no seed is read twice.
  std::size_t bytes = 0;
  for (Chunk& chunk : chunks) {
    bytes += wave.emplace_back(&chunk)->bytes();
    if (bytes < max_resident_bytes && &chunk != &chunks.back()) continue;
    run_passes(std::exchange(wave, {}));
    bytes = 0;
  }
}

std::vector<std::optional<Example>> Sweep::make_examples() {
  std::vector<std::optional<Example>> examples(record_.groups.size());
  const std::vector<std::vector<Member>> members = members_of_groups(record_);
  workers_.for_each(examples.size(), [&](std::size_t index) {
    Group& group = record_.groups[index];
    const Member smallest = members[index].front();
    const SeedFile& file = seeds_[smallest.file - record_.files.data()];
    const Transform& transform = options_.transform_named(group.transform);
    SweepOptions options = options_;
    // What the user knows of is not worth the time.
    if (!smallest.finding->is_new()) options.reduce_seconds = 0;
    try {
      const auto kept = kept_seeds_.find(smallest.file - record_.files.data());
      Seed seed =
          kept != kept_seeds_.end() ? kept->second : read_seed(workspace_, file, options_.closed_world);
      if (sha256(seed.text()) != smallest.file->sha256) return;
      examples[index] = make_example(std::move(seed), transform, smallest.finding->sites.front(),
                                     *started_[smallest.check - smallest.file->checks.data()], options);
    } catch (const Unverifiable&) {
      return;
    }
    if (!examples[index]) return;
    Example& example = *examples[index];
    example.is_vouched_for = smallest.finding->validity == "valid";
    group.reduced = example.reduced;
    group.reduced_trigger = example.trigger;
    group.out_of_time = example.out_of_time;
    group.lines = Lines(example.seed).count();
    group.steps = describe(example.steps);
    group.diff = unified_diff(example.seed, example.variant.text);
    if (is_of_fix(group.kind)) group.fix_diff = unified_diff(example.variant.text, example.fixed_variant());
    if (group.lines > max_lines_shown) return;
    std::tie(group.seed, group.variant, group.seed_diagnostics, group.variant_diagnostics) =
        std::tie(example.seed, example.variant.text, example.seed_diagnostics, example.variant_diagnostics);
  });
  apply_acceptance(record_, options_.accepted);
  return examples;
}

}  // namespace metamorphic
