#include "drivers/settings/fix_settings.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "drivers/run/command_line.hpp"
#include "drivers/run/fix_mode.hpp"
#include "drivers/run/path_arguments.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

/// clang-tidy's export has a fixed form, so its two keys take the place of the fields.
FixFormat format_of_export(const Section& section) {
  section.allow({"export", "safe-rules"});
  FixFormat format;
  section.read("export", format.fields["export"]);
  if (std::optional<Pattern> rules; section.read("safe-rules", rules) && rules)
    format.fields["safe-rules"] = rules->expression();
  return format;
}

FixFormat fix_format(const Section& section, const Profile& profile) {
  const Syntax syntax = profile.report.syntax;
  if (profile.is_worker) {
    // The protocol says where they are.
    section.allow({});
    return {};
  }
  if (section.has("export")) return format_of_export(section);
  if (syntax == Syntax::xml || syntax == Syntax::lines)
    section.fail("", "fixes can be read only from a report in JSON or SARIF, or from an 'export'");
  const std::vector<std::string> fields{"text",       "line",   "column",     "end-line",
                                        "end-column", "offset", "end-offset", "length"};
  std::vector<std::string> keys{"unsafe", "skip", "alternatives"};
  if (syntax != Syntax::sarif) {
    keys.insert(keys.end(), {"path", "edits"});
    keys.insert(keys.end(), fields.begin(), fields.end());
  }
  section.allow(keys);
  FixFormat format;
  section.read("unsafe", format.unsafe);
  section.read("skip", format.skip);
  section.read("alternatives", format.are_alternatives);
  section.read("path", format.path);
  section.read("edits", format.edits);
  for (const std::string& field : fields) {
    if (section.has(field)) section.read(field, format.fields[field]);
  }
  const bool has_place = std::ranges::all_of(std::span(fields).subspan(1, 4),
                                             [&](const std::string& field) { return section.has(field); });
  const bool has_offsets = section.has("offset") && (section.has("end-offset") || section.has("length"));
  if (syntax != Syntax::sarif && (!section.has("text") || (!has_place && !has_offsets))) {
    section.fail("",
                 "a fix needs 'text', and either 'line', 'column', 'end-line' and 'end-column', or 'offset' "
                 "with 'end-offset' or 'length'");
  }
  return format;
}

/// Paths start from the file that holds them. Only a `command` has more placeholders than `{rule}`.
bool read_fix_words(const Section& section, std::string_view key, std::vector<std::string>& words) {
  if (!section.read(key, words)) return false;
  const bool is_command = key == "command" || key == "by-hand";
  const std::string program = words.empty() ? "" : words.front();
  if (is_command && std::ranges::count(words, "{files}") != 1)
    section.fail(key,
                 fmt::format(R"('{}' must be a list with the program first, and "{{files}}" once)", key));
  const auto has_rule = [](const std::string& word) { return word.find("{rule}") != std::string::npos; };
  if ((key == "only" || key == "without") && std::ranges::none_of(words, has_rule))
    section.fail(key, fmt::format("'{}' needs {{rule}}", key));
  section.check(key, [&] {
    for (const std::string& word : std::span(words).subspan(is_command ? 1 : 0))
      check_placeholders(key == "command" ? word : replace_all(word, "{rule}", ""), is_command);
  });
  if (!section.folder().empty()) words = with_absolute_paths(std::move(words), section.folder());
  if (is_command) words.front() = section.program(program);
  return true;
}

void read_fix_mode(FixSettings& settings, const Section& section) {
  read_fix_words(section, "command", settings.command);
  if (section.has("safe")) read_fix_words(section, "safe", settings.safe.emplace());
  if (section.has("unsafe")) read_fix_words(section, "unsafe", settings.unsafe.emplace());
  if (!settings.command.empty() && !settings.safe && !settings.unsafe) settings.safe.emplace();
  read_fix_words(section, "only", settings.only);
  read_fix_words(section, "without", settings.without);
  if (const std::optional<Section> spelling = section.table("rule")) {
    spelling->allow({"code", "as"});
    if (!spelling->read("code", settings.rule_pattern) || !spelling->read("as", settings.rule_spelling))
      spelling->fail("", "'rule' needs 'code' and 'as'");
  }
  if (section.has("exit-statuses")) section.read("exit-statuses", settings.exit_statuses.emplace(), 0, 255);
  section.read("failure-pattern", settings.failure_pattern);
}

FixSettings fix_settings(const Profile& profile, const Section& section) {
  section.allow({"report", "arguments", "dropped-arguments", "newer-if", "by-hand", "command", "safe",
                 "unsafe", "only", "without", "rule", "exit-statuses", "failure-pattern"});
  FixSettings settings;
  read_fix_words(section, "arguments", settings.arguments);
  read_fix_words(section, "by-hand", settings.by_hand);
  section.read("dropped-arguments", settings.dropped_arguments);
  section.read("newer-if", settings.newer_if);
  read_fix_mode(settings, section);
  for (const Section& entry : section.tables("report"))
    settings.formats.push_back(fix_format(entry, profile));
  const auto is_export = [](const FixFormat& format) { return format.fields.contains("export"); };
  if (settings.formats.size() > 1 && std::ranges::any_of(settings.formats, is_export))
    section.fail("report", "an 'export' must be the only report of fixes");
  if (settings.formats.empty() == (!settings.safe && !settings.unsafe))
    section.fail("", "'fixes' needs either 'report', or a fix mode with 'safe', 'unsafe' or 'command'");
  if (settings.formats.empty() && settings.command.empty() && (profile.is_worker || !profile.stages.empty()))
    section.fail("", "beside 'worker' or 'stages', a fix mode needs a 'command' of its own");
  return settings;
}

}  // namespace

void apply_fix_settings(Profile& profile, const Section& of_profile) {
  const std::optional<Section> report = of_profile.table("report");
  if (const std::optional<Section> section = of_profile.table("fixes")) {
    profile.fixes = fix_settings(profile, *section);
  } else if (of_profile.has("worker") ||
             (report && report->has("format") && !profile.fixes.formats.empty())) {
    profile.fixes = {};
  }
  // SARIF says itself where its fixes are, but not whether they are safe.
  if (fix_abilities_of(profile.fixes).source == FixAbilities::Source::none && !profile.is_worker &&
      profile.stages.empty() && profile.report.syntax == Syntax::sarif)
    profile.fixes.formats.push_back({.may_be_safe = false});
  profile.info.fixes = fix_abilities_of(profile.fixes);
}

}  // namespace metamorphic
