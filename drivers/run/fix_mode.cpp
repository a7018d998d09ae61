#include "drivers/run/fix_mode.hpp"

#include <algorithm>
#include <iterator>
#include <system_error>

#include <fmt/core.h>
#include <re2/re2.h>

#include "core/workspace.hpp"
#include "drivers/files.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

Analysis ending_of_fix_mode(const Profile& profile, const Stage& stage, const ProcessResult& process) {
  const std::string printed = stage.scrub(process.err + "\n" + process.out);
  const std::string ending =
      fmt::format("the fix mode of {} {}", profile.info.name, process.describe_ending());
  if (process.ending == ProcessResult::Ending::timed_out)
    return {.outcome = Outcome::timed_out, .failure = {.code = "timeout", .message = ending}};
  if (const std::optional<Pattern>& pattern = profile.fixes.failure_pattern;
      pattern && pattern->found_in(printed)) {
    std::string said;
    for (const std::string_view line : split(printed, '\n')) {
      if (pattern->found_in(line)) said += fmt::format("{}{:.300}", said.empty() ? "" : " ", line);
    }
    return {.outcome = Outcome::rejected, .failure = {.message = said.empty() ? excerpt(printed) : said}};
  }
  const std::vector<int>& statuses =
      profile.fixes.exit_statuses ? *profile.fixes.exit_statuses : profile.exit_statuses;
  if (process.ending == ProcessResult::Ending::exited &&
      (statuses.empty() || std::ranges::count(statuses, process.status) > 0) &&
      !(profile.crash_pattern && profile.crash_pattern->found_in(process.err)))
    return {.outcome = Outcome::analysed};
  return {.outcome = Outcome::crashed,
          .failure = {.code = "crash", .message = ending + ": " + excerpt(printed)}};
}

}  // namespace

FixAbilities fix_abilities_of(const FixSettings& settings) {
  if (!settings.formats.empty()) return {FixAbilities::Source::report};
  if (!settings.safe && !settings.unsafe) return {};
  return {FixAbilities::Source::fix_mode, settings.safe.has_value(), settings.unsafe.has_value(),
          !settings.only.empty() || !settings.without.empty()};
}

std::vector<std::string> with_rule(std::vector<std::string> words, const FixSettings& settings,
                                   const std::string& code) {
  std::string rule = code;
  if (settings.rule_pattern)
    RE2::Replace(&rule, RE2(settings.rule_pattern->expression()), settings.rule_spelling);
  for (std::string& word : words) word = replace_all(word, "{rule}", rule);
  return words;
}

std::vector<std::string> fix_mode_command(const Profile& profile, Invocation invocation, const FixMode& mode,
                                          bool is_for_reader) {
  const FixSettings& settings = profile.fixes;
  // They come last, so that they overrule the user's choice of rules.
  const auto add = [&](const std::vector<std::string>& words) {
    std::ranges::copy(words, std::back_inserter(invocation.user_arguments));
  };
  add((mode.is_safe ? settings.safe : settings.unsafe).value_or(std::vector<std::string>()));
  if (!mode.rule.empty() && (settings.without.empty() || (is_for_reader && !settings.only.empty()))) {
    add(with_rule(settings.only, settings, mode.rule));
  } else if (!mode.rule.empty()) {
    for (const std::string& other : mode.others) add(with_rule(settings.without, settings, other));
  }
  if (settings.command.empty()) return command_line(profile, invocation);
  Profile own = profile;
  own.command = settings.command;
  own.options.clear();
  if (own.command.front() != "{program}" && own.command.front() != profile.command.front())
    invocation.program = own.command.front();
  return command_line(own, invocation);
}

AnalyzerRun outcome_of_fix_mode(const Profile& profile, const Stage& stage, std::span<const Submission> files,
                                const ProcessResult& process) {
  AnalyzerRun run{.analyses = std::vector(files.size(), ending_of_fix_mode(profile, stage, process)),
                  .seconds = process.seconds};
  const std::vector<std::string> paths = stage.absolute_files();
  for (std::size_t index = 0; index < files.size(); ++index) {
    const std::string_view text = files[index].text;
    std::string& fixed =
        run.fixed_texts.emplace_back(text.substr(0, text.size() - without_byte_order_mark(text).size()));
    try {
      fixed += read_file(paths[index], 2 * max_seed_bytes);
    } catch (const std::system_error& error) {
      run.analyses[index] = {.failure = {.code = "crash",
                                         .message = fmt::format("the fix mode of {} left no file to read: {}",
                                                                profile.info.name, error.code().message())}};
    }
  }
  return run;
}

}  // namespace metamorphic
