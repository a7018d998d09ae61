#include "core/fixes/bench.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/support/errors.hpp"
#include "core/support/pattern.hpp"

namespace metamorphic {

AnalyzerRun FixBench::run_once(std::span<const Submission> files, const FixMode* mode) {
  // A fix mode may take many passes.
  const std::size_t shares = (mode != nullptr ? 4 : 1) + (files.size() / batch_.files);
  const double limit = batch_.limit_seconds * static_cast<double>(shares);
  AnalyzerRun run;
  if (mode != nullptr) {
    run = analyzer_.run_fix_mode(files, *mode, limit);
  } else {
    run = batch_.is_alone ? analyzer_.analyze_afresh(files[0], limit) : analyzer_.analyze(files, limit);
  }
  run.fixed_texts.resize(files.size());
  inputs_&& run.inputs ? inputs_->merge(*run.inputs) : inputs_.reset();
  return run;
}

std::vector<FixBench::FixAnswer> FixBench::run(std::span<const Submission> files, const FixMode* mode) {
  const std::size_t most = batch_.is_alone ? 1 : analyzer_.info().batch_files;
  std::vector<Span> parts;
  for (std::size_t first = 0; first < files.size(); first += most)
    parts.push_back({static_cast<Offset>(first), static_cast<Offset>(std::min(first + most, files.size()))});
  std::vector<FixAnswer> answers(files.size());
  while (!parts.empty()) {
    const Span part = parts.back();
    parts.pop_back();
    AnalyzerRun run = run_once(files.subspan(part.begin, part.size()), mode);
    // An analysis tells which file it rejects, and a fix mode does not.
    const bool has_failed = std::ranges::any_of(run.analyses, [&](const Analysis& one) {
      return one.outcome > (mode != nullptr ? Outcome::analysed : Outcome::rejected);
    });
    if (has_failed && part.size() > 1) {
      const Offset middle = part.begin + (part.size() / 2);
      parts.insert(parts.end(), {{part.begin, middle}, {middle, part.end}});
      continue;
    }
    for (Offset index = 0; index < part.size(); ++index)
      answers[part.begin + index] = {std::move(run.analyses.at(index)), std::move(run.fixed_texts[index])};
  }
  return answers;
}

std::vector<Analysis> FixBench::analyse(std::span<const Submission> files) {
  std::vector<Analysis> analyses;
  analyses.reserve(files.size());
  for (FixAnswer& answer : run(files, nullptr)) analyses.push_back(std::move(answer.ending));
  return analyses;
}

std::vector<FixBench::FixAnswer> FixBench::run_fix_mode(const std::vector<FixRequest>& requests) {
  std::map<std::pair<std::string_view, bool>, std::vector<std::size_t>> by_mode;
  for (std::size_t index = 0; index < requests.size(); ++index)
    by_mode[{requests[index].mode.rule, requests[index].mode.is_safe}].push_back(index);
  std::vector<FixAnswer> answers(requests.size());
  for (const auto& [name, numbers] : by_mode) {
    std::vector<Submission> files;
    files.reserve(numbers.size());
    std::set<std::string> others;
    for (const std::size_t number : numbers) {
      files.push_back(requests[number].file);
      others.insert(requests[number].mode.others.begin(), requests[number].mode.others.end());
    }
    const FixMode mode{name.second, std::string(name.first), {others.begin(), others.end()}};
    std::vector<FixAnswer> own = run(files, &mode);
    for (std::size_t index = 0; index < numbers.size(); ++index)
      answers[numbers[index]] = std::move(own[index]);
  }
  return answers;
}

std::vector<Validity> FixBench::compile(std::span<const Submission> files) {
  std::map<std::string, std::vector<std::size_t>> by_key;
  for (std::size_t index = 0; index < files.size(); ++index) {
    const SeedTools& tools = files[index].staging->tools;
    by_key[tools.toolchain->validation_key(tools.path)].push_back(index);
  }
  std::vector<Validity> validities(files.size());
  for (const auto& [key, numbers] : by_key) {
    std::vector<std::string_view> texts;
    texts.reserve(numbers.size());
    for (const std::size_t number : numbers) texts.push_back(files[number].text);
    const SeedTools& tools = files[numbers.front()].staging->tools;
    try {
      std::vector<Validity> own = tools.toolchain->validate(tools.path, texts);
      for (std::size_t index = 0; index < numbers.size(); ++index)
        validities[numbers[index]] = std::move(own.at(index));
    } catch (const Unverifiable&) {
      continue;
    }
  }
  return validities;
}

bool FixBench::is_wanted(const Submission& file, const std::string& code) const {
  if (!file.focus.rule.empty()) return code == file.focus.rule;
  return options_.rules.empty() || std::ranges::any_of(options_.rules, [&](const std::string& rule) {
           return matches_glob(rule, code);
         });
}

}  // namespace metamorphic
