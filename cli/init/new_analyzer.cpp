#include "cli/init/new_analyzer.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/format.h>

#include "cli/init/analyzer_trial.hpp"
#include "cli/init/calibration.hpp"
#include "cli/init/configuration_text.hpp"
#include "cli/init/expected_rules.hpp"
#include "cli/render/text.hpp"
#include "core/support/errors.hpp"
#include "core/support/paths.hpp"
#include "drivers/command_analyzer.hpp"
#include "drivers/disk_workspace.hpp"
#include "drivers/settings/profile_settings.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

constexpr std::size_t max_project_samples = 20;
/// Of files to run alone, when a run on all fails, and of canaries to try in a language.
constexpr std::size_t max_attempts = 3;

/// The known defects, and files of the project from the smallest to the largest.
std::vector<Sample> samples_in(const std::string& language, const ProjectSurvey& survey,
                               const std::vector<Profile>& known) {
  std::vector<Sample> samples;
  std::vector<SeedFile> seeds = survey.seeds;
  std::erase_if(
      seeds, [&](const SeedFile& seed) { return seed.language->info().name != language || seed.bytes == 0; });
  std::ranges::stable_sort(seeds, {}, &SeedFile::bytes);
  const std::unique_ptr<Workspace> workspace = make_disk_workspace(survey.configuration());
  const std::size_t count = std::min(seeds.size(), max_project_samples);
  for (std::size_t index = 0; index < count; ++index) {
    const Seed seed = read_seed(*workspace, seeds[index * seeds.size() / count], false);
    // A run has one set of flags.
    if (samples.empty() || seed.staging.flags == samples.front().staging.flags)
      samples.push_back({seed.origin.path, seed.staging, seed.text()});
  }
  for (const Profile& profile : known) {
    const auto canary = profile.canaries.find(language);
    if (canary == profile.canaries.end() ||
        std::ranges::count(samples, canary->second.text, &Sample::text) > 0)
      continue;
    samples.push_back({fmt::format("(a sample from the profile of {})", profile.info.name),
                       {.language = language, .staged_path = canary->second.file},
                       canary->second.text});
  }
  return samples;
}

[[noreturn]] void explain_silence(const NewAnalyzer& analyzer, const AnalyzerTrial& trial) {
  for (const auto& [stream, text] :
       {std::pair("its output", &trial.process.out), std::pair("its errors", &trial.process.err)}) {
    if (!text->empty()) say(fmt::format("{}: {}", stream, excerpt(*text)));
  }
  throw AnalyzerBroken(
      fmt::format("{} {} on {} in {}, and gave no diagnostic with a file, a line and a rule's code. Have it "
                  "print codes, as "
                  "SARIF, JSON, XML or one diagnostic a line, and name a file in which it finds a defect: "
                  "init FILE -- COMMAND",
                  analyzer.name, trial.process.describe_ending(), counted(trial.files, "file"),
                  fmt::join(analyzer.languages, " and ")));
}

AnalyzerTrial first_readable_trial(const NewAnalyzer& analyzer, const std::vector<Sample>& samples) {
  std::vector<const Sample*> all(samples.size());
  std::ranges::transform(samples, all.begin(), [](const Sample& sample) { return &sample; });
  AnalyzerTrial together = try_command(analyzer.command, all);
  if (!together.diagnostics.empty()) return together;
  // It may take one file at a time.
  const bool has_exited = together.process.ending == ProcessResult::Ending::exited;
  for (std::size_t index = 0; has_exited && index < std::min(all.size(), max_attempts); ++index) {
    AnalyzerTrial alone = try_command(analyzer.command, {all[index]});
    if (!alone.diagnostics.empty()) return alone;
  }
  explain_silence(analyzer, together);
}

void show(const NewAnalyzer& analyzer, const AnalyzerTrial& trial) {
  constexpr std::size_t max_shown = 8;
  say(fmt::format("{} {} on {}; read {} as {}:", analyzer.name, trial.process.describe_ending(),
                  counted(trial.files, "file"), counted(trial.diagnostics.size(), "diagnostic"),
                  syntax_name(trial.format.syntax)));
  std::set<std::string> codes;
  for (const auto& [sample, record] : trial.diagnostics) {
    if (!codes.insert(record.code).second || codes.size() > max_shown) continue;
    say(fmt::format("  code {} | line {} | column {} | file {} | message {:.70}", record.code,
                    record.place.line, record.place.column, sample->title,
                    recorded_spelling(record.message)));
  }
  if (codes.size() > max_shown) say(fmt::format("  and {}", counted(codes.size() - max_shown, "more code")));
}

/// All but the canaries.
Profile profile_from(const NewAnalyzer& analyzer, const AnalyzerTrial& trial) {
  Profile profile{.info = {.name = analyzer.name},
                  .command = analyzer.command,
                  .report_on_stderr = trial.report_on_stderr,
                  .report = trial.format};
  if (trial.process.status == 1) profile.exit_statuses = {0, 1};
  // A higher status may count the diagnostics, or tell their kinds.
  if (trial.process.status > 1) profile.exit_statuses.clear();
  const Sample* first = trial.diagnostics.front().sample;
  if (std::ranges::all_of(trial.diagnostics, [&](const auto& reported) { return reported.sample == first; }))
    profile.info.batch_files = 1;
  return profile;
}

/// Reads the profile back from its text, so that what passes is what the user gets.
std::unique_ptr<Analyzer> analyzer_as_written(const Profile& draft) {
  const Section root =
      Section::parse(profile_text(draft), "the new profile", std::filesystem::current_path());
  Profile profile{.info = {.name = draft.info.name}};
  apply_settings(profile, root.named_tables("analyzers").front().second);
  return make_analyzer(profile);
}

/// Takes the shortest sample that keeps its diagnostic when it stands alone.
void add_canary(Profile& profile, const std::string& language, const AnalyzerTrial& trial) {
  std::vector<AnalyzerTrial::Reported> candidates;
  for (const AnalyzerTrial::Reported& reported : trial.diagnostics) {
    if (reported.sample->staging.language == language &&
        std::ranges::count(profile.rejection_codes, reported.record.code) == 0 &&
        std::ranges::count(candidates, reported.sample, &AnalyzerTrial::Reported::sample) == 0)
      candidates.push_back(reported);
  }
  std::ranges::stable_sort(candidates, {}, [](const AnalyzerTrial::Reported& reported) {
    return std::pair(reported.sample->staging.neighbours.size(), reported.sample->text.size());
  });
  candidates.resize(std::min(candidates.size(), max_attempts));

  profile.info.languages.push_back(language);
  std::string failure =
      "it reported nothing in that language; name a file with a defect: init FILE -- COMMAND";
  for (const auto& [sample, record] : candidates) {
    profile.canaries[language] = {std::filesystem::path(sample->staging.staged_path).filename(), sample->text,
                                  record.code};
    try {
      analyzer_as_written(profile)->start({language});
      say(fmt::format("its start-up check in {} passes: {} in {}", language, record.code, sample->title));
      return;
    } catch (const AnalyzerBroken& error) {
      failure = error.what();
    }
  }
  throw AnalyzerBroken(fmt::format("found no program for the start-up check of {} in {}: {}",
                                   profile.info.name, language, failure));
}

}  // namespace

std::string learn_profile(const NewAnalyzer& analyzer, const ProjectSurvey& survey, const Catalog& catalog,
                          std::size_t jobs) {
  std::vector<Sample> samples;
  for (const std::string& language : analyzer.languages) {
    const std::vector<Sample> more = samples_in(language, survey, catalog.configuration().profiles);
    if (more.empty()) throw UsageError(fmt::format("there is no file in {} to try the command on", language));
    samples.insert(samples.end(), more.begin(), more.end());
  }
  AnalyzerTrial trial = first_readable_trial(analyzer, samples);
  calibrate_places(analyzer.command, trial);
  if (trial.diagnostics.empty()) explain_silence(analyzer, trial);
  show(analyzer, trial);
  Profile profile = profile_from(analyzer, trial);
  const Rejections rejections = rejections_of(analyzer.command, trial);
  profile.rejection_codes = rejections.codes;
  profile.rejections = rejections.format;
  for (const std::string& language : analyzer.languages) add_canary(profile, language, trial);
  const std::unique_ptr<Analyzer> written = analyzer_as_written(profile);
  return profile_text(profile) +
         learn_expected(*written, written->start(analyzer.languages), analyzer.languages, catalog, jobs);
}

}  // namespace metamorphic
