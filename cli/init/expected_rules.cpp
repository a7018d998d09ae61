#include "cli/init/expected_rules.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "cli/init/configuration_text.hpp"
#include "cli/plain_programs.hpp"
#include "cli/render/text.hpp"
#include "core/sweep/learner.hpp"

namespace metamorphic {
namespace {

/// A sweep learns the rest when it meets it.
constexpr double seconds_to_learn = 20;
constexpr std::size_t files_in_a_probing_run = 32;

std::vector<Learned> learned_on_plain_program(Learner& learner, const Language& language,
                                              const AnalyzerInfo& analyzer, const SweepOptions& options) {
  const PlainProgram& plain = options.plain_programs.at(language.info().name);
  const Seed seed = stand_alone_seed(
      {.path = plain.stem + language.info().extensions.front(), .language = &language}, plain.text);
  std::vector<Learned> all;
  learner.probe_all(seed, [&](Learner::Doubt doubt) {
    const TransformInfo& transform = options.transform_named(doubt.steps->front()->transform).info();
    std::erase_if(doubt.differences, [&](const Difference& difference) {
      return find_expectation(analyzer.expectations, transform, difference,
                              [](const Pattern&) { return true; }) != nullptr;
    });
    std::ranges::move(learner.recognise(*doubt.seed, *doubt.steps, doubt.differences),
                      std::back_inserter(all));
  });
  return all;
}

}  // namespace

std::string learn_expected(const Analyzer& analyzer, const AnalyzerIdentity& identity,
                           const std::vector<std::string>& languages, const Catalog& catalog,
                           std::size_t jobs) {
  const SweepOptions options{.transforms = catalog.transforms(),
                             .deadline = Deadline::in_seconds(seconds_to_learn),
                             .plain_programs = plain_programs(catalog)};
  Workers workers(jobs);
  // The time is only looked at between runs.
  Runner runner(analyzer, identity, {.batch_files = files_in_a_probing_run}, workers);
  Learner learner(runner, options);
  // By code and evidence.
  std::map<std::pair<std::string, std::string>, std::set<std::string>> transforms;
  std::set<std::string> codes;
  for (const auto& language : catalog.languages()) {
    const std::string& name = language->info().name;
    if (std::ranges::count(languages, name) == 0 || !options.plain_programs.contains(name)) continue;
    for (const Learned& learned : learned_on_plain_program(learner, *language, analyzer.info(), options)) {
      transforms[{learned.difference.diagnostic.code, learned.evidence}].insert(learned.transform);
      codes.insert(learned.difference.diagnostic.code);
    }
  }
  if (!codes.empty())
    say(fmt::format("probably meant to react to rewrites: {}",
                    printable(fmt::format("{}", fmt::join(codes, ", ")))));
  if (options.deadline.has_passed()) say("there was no time to try every transform; a sweep learns the rest");

  std::vector<Expectation> entries;
  entries.reserve(transforms.size());
  for (const auto& [key, names] : transforms)
    entries.push_back(
        {.rules = {key.first}, .transforms = {names.begin(), names.end()}, .reason = key.second});
  return expectations_text(analyzer.info().name, entries);
}

}  // namespace metamorphic
