#include "core/fixes/checks.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace metamorphic {
namespace {

std::vector<Submission> fixed_files(const FixTrials& trials) {
  std::vector<Submission> files;
  files.reserve(trials.size());
  for (const FixTrial* trial : trials) files.push_back({trial->fixed.text, trial->target->file.staging});
  return files;
}

/// Fills a member of the trials' targets where that is still empty, with one question for all.
template <typename Value>
void find_out(const FixTrials& trials, std::optional<Value> FixTarget::* member, const auto& ask) {
  std::vector<FixTarget*> targets;
  std::vector<Submission> files;
  for (const FixTrial* trial : trials) {
    if (trial->target->*member) continue;
    (targets.emplace_back(trial->target)->*member).emplace();
    files.push_back(trial->target->file);
  }
  if (files.empty()) return;
  const std::vector<Value> values = ask(files);
  for (std::size_t index = 0; index < targets.size(); ++index) targets[index]->*member = values.at(index);
}

/// The compiler and our grammar may both be older than the language for which the analyzer writes.
bool may_be_too_new(const FixTrial& trial) {
  return std::ranges::any_of(trial.fixes, &Fix::may_be_newer);
}

bool is_worth_compiling(const FixTrial& trial, const FixOptions& options) {
  const Submission& file = trial.target->file;
  const bool is_filtered =
      file.focus.seed != nullptr && std::ranges::count(options.slow_languages, file.staging->language) > 0;
  return trial.target->compiles.value_or(true) &&
         !(is_filtered && model_in_place_of(*file.staging, trial.fixed.text));
}

void check_compiling(FixTrials trials, const FixOptions& options) {
  std::erase_if(trials, [&](const FixTrial* trial) { return !is_worth_compiling(*trial, options); });
  const std::vector<Validity> validities = FixBench::compile(fixed_files(trials));
  FixTrials refused;
  std::vector<std::string_view> complaints;
  for (std::size_t index = 0; index < trials.size(); ++index) {
    if (validities[index].verdict != Validity::Verdict::invalid) continue;
    refused.push_back(trials[index]);
    complaints.emplace_back(validities[index].complaint);
  }
  find_out(refused, &FixTarget::compiles, [](const std::vector<Submission>& files) {
    std::vector<bool> compile;
    for (const Validity& validity : FixBench::compile(files))
      compile.push_back(validity.verdict == Validity::Verdict::valid);
    return compile;
  });
  for (std::size_t index = 0; index < refused.size(); ++index) {
    FixTrial& trial = *refused[index];
    if (*trial.target->compiles && !may_be_too_new(trial))
      trial.flaws.push_back(
          {Kind::fix_invalid, {}, fmt::format("the fixed code does not compile: {}", complaints[index])});
  }
}

void analyse_again(const FixTrials& trials, FixBench& bench) {
  std::vector<Analysis> analyses = bench.analyse(fixed_files(trials));
  for (std::size_t index = 0; index < trials.size(); ++index) {
    FixTrial& trial = *trials[index];
    trial.after = std::move(analyses[index]);
    if (trial.after.outcome == Outcome::rejected)
      trial.flaws.push_back({Kind::fix_invalid,
                             {},
                             "the analyzer itself rejects the fixed code: " + trial.after.failure.message});
  }
}

/// The first line in which they differ.
std::string describe_change(std::string_view before, std::string_view after) {
  const std::size_t same = std::ranges::mismatch(before, after).in1 - before.begin();
  const std::size_t start = before.substr(0, same).rfind('\n') + 1;
  const auto line_of = [&](std::string_view output) {
    output.remove_prefix(start);
    return output.empty() ? "no more" : fmt::format("`{:.100}`", output.substr(0, output.find('\n')));
  };
  return fmt::format("the fixed program gives {} where it gave {}", line_of(after), line_of(before));
}

void check_behaviour(FixTrials trials, const FixBench& bench) {
  std::erase_if(trials, [&](const FixTrial* trial) {
    return !std::ranges::all_of(trial->fixes, &Fix::is_safe) || !bench.may_run(trial->target->file);
  });
  const auto& run_programs = bench.options().run_programs;
  find_out(trials, &FixTarget::behaviour, run_programs);
  std::erase_if(trials, [](const FixTrial* trial) {
    return trial->target->behaviour->ending != ProgramRun::Ending::ran;
  });
  if (trials.empty()) return;
  const std::vector<Submission> files = fixed_files(trials);
  const std::vector<ProgramRun> runs = run_programs(files);
  for (std::size_t index = 0; index < trials.size(); ++index) {
    FixTrial& trial = *trials[index];
    ProgramRun& before = *trial.target->behaviour;
    trial.was_run =
        runs.at(index).ending != ProgramRun::Ending::not_built && before.ending == ProgramRun::Ending::ran;
    if (!trial.was_run || runs[index] == before) continue;
    // A program that prints the time, or its own folder, shows nothing.
    const std::vector<Submission> again{trial.target->file, trial.target->file, files[index]};
    if (run_programs(again) == std::vector{before, before, runs[index]}) {
      trial.flaws.push_back(
          {Kind::fix_changes_behaviour, {}, describe_change(before.output, runs[index].output)});
    } else {
      trial.was_run = false;
      before = {};
    }
  }
}

}  // namespace

void check_trials(std::vector<FixTrial>& trials, FixBench& bench) {
  const auto still_open = [&] {
    FixTrials open;
    for (FixTrial& trial : trials) {
      if (trial.is_final ? trial.flaws.empty() : !trial.has(Kind::fix_invalid)) open.push_back(&trial);
    }
    return open;
  };
  check_compiling(still_open(), bench.options());
  analyse_again(still_open(), bench);
  check_names(still_open(), bench);
  check_settling(still_open(), bench);
  check_behaviour(still_open(), bench);
}

}  // namespace metamorphic
