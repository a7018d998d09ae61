#include "core/sweep/runner.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include "core/oracle/difference.hpp"
#include "core/support/digest.hpp"
#include "core/support/errors.hpp"
#include "core/sweep/cached_values.hpp"

namespace metamorphic {
namespace {

/// A variant is as hard as its seed, so a run that takes this much longer hangs. The floor covers a busy
/// machine.
constexpr double least_limit_seconds = 3;
constexpr double slowdown_allowed = 10;

bool failed(const Analysis& analysis) {
  return analysis.outcome == Outcome::crashed || analysis.outcome == Outcome::timed_out;
}

std::string digest_of_inputs(const InputSet& inputs) {
  std::vector<std::string_view> parts;
  for (const auto& [name, state] : inputs) parts.insert(parts.end(), {name, state});
  return digest_of(parts);
}

}  // namespace

Runner::Runner(const Analyzer& analyzer, AnalyzerIdentity identity, RunnerOptions options, Workers& workers)
    : analyzer_(analyzer), identity_(std::move(identity)), options_(std::move(options)), workers_(workers) {}

std::string Runner::key_of(const Submission& file, std::string_view purpose) const {
  if (options_.cache == nullptr) return "";
  const Staging& staging = *file.staging;
  const FixFocus focus = analyzer_.info().fix_testing.empty() ? FixFocus() : file.focus;
  return digest_of({cached_values_version, identity_.digest, identity_.version, identity_.location, purpose,
                    staging.language, staging.staged_path, staging.digest, file.text,
                    focus.is_on ? "fixes" : "", focus.rule,
                    focus.seed != nullptr ? encode(*focus.seed) : ""});
}

std::optional<Answer> Runner::remembered(const Request& request, const std::string& key) const {
  const auto bytes = options_.cache != nullptr ? options_.cache->find(key) : std::nullopt;
  std::optional<Answer> answer = bytes ? decode_answer(*bytes) : std::nullopt;
  const Pending alone{&request};
  const bool had_less_time = answer && answer->analysis.outcome == Outcome::timed_out &&
                             answer->cost.run_seconds < limit_for({&alone, 1});
  return had_less_time ? std::nullopt : std::move(answer);
}

std::size_t Runner::batch_files() const {
  const std::size_t of_profile = analyzer_.info().batch_files;
  return of_profile == 1 ? 1 : options_.batch_files.value_or(of_profile);
}

std::vector<std::optional<Answer>> Runner::run(std::span<const Request> requests, Deadline deadline) {
  return run_once(requests, deadline, 0);
}

std::vector<std::optional<Answer>> Runner::run_repeatedly(std::span<const Request> requests,
                                                          Deadline deadline) {
  std::vector<std::optional<Answer>> answers = run(requests, deadline);
  for (std::size_t repetition = 1; repetition < options_.repeat; ++repetition) {
    const auto again = run_once(requests, deadline, repetition);
    for (std::size_t index = 0; index < answers.size(); ++index) {
      std::optional<Answer>& answer = answers[index];
      const std::optional<Answer>& other = again[index];
      if (!other) answer.reset();
      if (answer && other)
        std::ranges::move(disagreements(answer->analysis, other->analysis),
                          std::back_inserter(answer->unsteady));
    }
  }
  return answers;
}

std::vector<std::optional<Answer>> Runner::run_once(std::span<const Request> requests, Deadline deadline,
                                                    std::size_t repetition) {
  const std::string purpose = (batch_files() == 1 ? "unbatched " : "batched ") + std::to_string(repetition);
  std::vector<std::optional<Answer>> answers(requests.size());
  std::vector<Pending> pending;
  for (std::size_t index = 0; index < requests.size(); ++index) {
    std::string key = key_of(requests[index].file, purpose);
    answers[index] = remembered(requests[index], key);
    if (!answers[index]) pending.push_back({&requests[index], std::move(key), &answers[index]});
  }
  const auto all = batches(pending);
  workers_.for_each(all.size(), [&](std::size_t index) {
    try {
      if (!deadline.has_passed()) run_batch(all[index], false);
    } catch (const OutOfTime&) {  // NOLINT(bugprone-empty-catch): its answers stay empty
    }
  });
  return answers;
}

Answer Runner::run_alone(const Request& request, int repetition) {
  std::string key = key_of(request.file, "alone " + std::to_string(repetition));
  std::optional<Answer> answer = remembered(request, key);
  const Pending pending{&request, std::move(key), &answer};
  if (!answer) run_batch({&pending, 1}, true);
  return std::move(*answer);
}

std::vector<std::span<const Runner::Pending>> Runner::batches(std::vector<Pending>& pending) const {
  const auto company = [](const Pending& entry) {
    return std::tie(entry.request->file.staging->language, entry.request->file.staging->batch_key);
  };
  std::ranges::stable_sort(pending, {}, company);
  std::vector<std::span<const Pending>> result;
  for (auto first = pending.begin(); first != pending.end();) {
    const auto last = std::find_if(first, pending.end(),
                                   [&](const Pending& entry) { return company(entry) != company(*first); });
    const auto files = static_cast<std::size_t>(last - first);
    std::size_t bytes = 0;
    for (auto entry = first; entry != last; ++entry) bytes += entry->request->file.text.size();
    // Batches of even size end at about the same time.
    const std::size_t count = std::min(
        files, std::max(((files - 1) / batch_files()) + 1, (bytes / analyzer_.info().batch_bytes) + 1));
    for (std::size_t part = 0; part < count; ++part) {
      result.emplace_back(first + static_cast<long>(files * part / count),
                          first + static_cast<long>(files * (part + 1) / count));
    }
    first = last;
  }
  return result;
}

double Runner::limit_for(std::span<const Pending> batch) const {
  double longest = 0;
  double shares = 0;
  for (const Pending& entry : batch) {
    const std::optional<Cost>& cost = entry.request->seed_cost;
    if (!cost) return options_.seed_limit_seconds;
    longest = std::max(longest, cost->run_seconds);
    shares += cost->run_seconds / static_cast<double>(cost->files_in_run);
  }
  return least_limit_seconds + (slowdown_allowed * std::max(longest, shares));
}

void Runner::run_batch(std::span<const Pending> batch, bool is_alone) {
  std::vector<Submission> files;
  for (const Pending& entry : batch) files.push_back(entry.request->file);
  AnalyzerRun run = is_alone ? analyzer_.analyze_afresh(files[0], limit_for(batch))
                             : analyzer_.analyze(files, limit_for(batch));
  ++runs_;
  if (options_.on_run) options_.on_run();

  std::vector<Pending> again;
  std::vector<Cache::Entry> entries;
  for (std::size_t index = 0; index < batch.size(); ++index) {
    if (failed(run.analyses.at(index)) && batch.size() > 1) {
      again.push_back(batch[index]);
      continue;
    }
    Answer& answer = batch[index].answer->emplace(
        Answer{std::move(run.analyses[index]), {run.seconds, batch.size()}, is_alone ? run.output : ""});
    if (is_alone && run.inputs) answer.inputs = digest_of_inputs(*run.inputs);
    if (options_.cache != nullptr && run.inputs) entries.emplace_back(batch[index].key, encode(answer));
  }
  if (!entries.empty()) options_.cache->store(entries, *run.inputs);

  const std::span<const Pending> rest(again);
  for (const auto half : {rest.first(rest.size() / 2), rest.subspan(rest.size() / 2)}) {
    if (!half.empty()) run_batch(half, false);
  }
}

}  // namespace metamorphic
