#include "drivers/settings/profile_settings.hpp"

#include <algorithm>
#include <filesystem>
#include <limits>

#include <fmt/core.h>

#include "core/support/errors.hpp"
#include "drivers/run/analyzer_flags.hpp"
#include "drivers/run/command_line.hpp"
#include "drivers/run/installation.hpp"
#include "drivers/run/path_arguments.hpp"
#include "drivers/run/rule_list.hpp"
#include "drivers/settings/fix_settings.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

/// Checks the placeholders of arguments, and anchors their paths at the file that holds them.
std::vector<std::string> prepared(const Section& section, std::string_view key,
                                  std::vector<std::string> words, bool allows_program = false) {
  section.check(key, [&] {
    for (const std::string& word : words) {
      if (!allows_program || word != "{program}")
        check_placeholders(word, key == "command" || key == "by-hand");
    }
  });
  return section.folder().empty() ? words : with_absolute_paths(std::move(words), section.folder());
}

void check_file_name(const Section& section, std::string_view key, const std::string& name) {
  if (name.empty() || name == "." || name == ".." || name.find('/') != std::string::npos) {
    section.fail(key, fmt::format("'{}' must be a file name without a folder", name));
  }
}

void check_language(const Profile& profile, const Section& section, std::string_view key,
                    const std::string& name) {
  if (std::ranges::count(profile.info.languages, name) == 0) {
    section.fail(key, unknown_name("language", name, profile.info.languages));
  }
}

Version version_at(const Section& section, std::string_view key) {
  std::string text;
  if (!section.read(key, text)) return {};
  Version version = version_in(text);
  if (version.empty())
    section.fail(key, fmt::format("'{}' must be a version with a dot, such as \"2.0\"", key));
  return version;
}

OptionGroup option_group(const Profile& profile, const Section& section) {
  section.allow({"arguments", "language", "since", "before", "unless"});
  OptionGroup group{.since = version_at(section, "since"), .before = version_at(section, "before")};
  if (!section.read("arguments", group.arguments)) section.fail("", "options need 'arguments'");
  group.arguments = prepared(section, "arguments", group.arguments);
  if (section.read("language", group.language)) check_language(profile, section, "language", group.language);
  section.read("unless", group.unless);
  return group;
}

FlagSpelling flag_spelling(const Section& section) {
  section.allow({"flag", "as", "since", "unless"});
  std::optional<Pattern> flag;
  std::string as;
  if (!section.read("flag", flag) || !section.read("as", as))
    section.fail("", "a spelling needs 'flag' and 'as'");
  FlagSpelling spelling{*flag, as, version_at(section, "since")};
  section.read("unless", spelling.unless);
  section.check("as", [&] { check_spelling(spelling); });
  return spelling;
}

void apply_flags(Profile& profile, const Section& section) {
  // Whoever lists the flags means them to arrive.
  if (section.read("accepted-flags", profile.accepted_flags) || section.has("flag-spellings"))
    profile.flag_spellings.clear();
  for (const Section& entry : section.tables("flag-spellings"))
    profile.flag_spellings.push_back(flag_spelling(entry));
  section.read("needs-macros", profile.needs_macros);
}

/// A program and its arguments. `key` must be there.
std::vector<std::string> command_at(const Section& section, std::string_view key,
                                    bool allows_program = false) {
  std::vector<std::string> words;
  section.read(key, words);
  if (words.empty()) section.fail(key, fmt::format("'{}' must be a list with the program first", key));
  std::vector<std::string> command = prepared(section, key, {words.begin() + 1, words.end()}, allows_program);
  command.insert(command.begin(), section.program(words.front()));
  return command;
}

void apply_program(Profile& profile, const Section& section) {
  if (section.has("worker") || section.has("command")) {
    profile.rules = {};
    profile.by_hand.clear();
    profile.installed_if.clear();
    profile.receipts.reset();
  }
  if (section.has("installed-if")) profile.installed_if = command_at(section, "installed-if", true);
  if (section.has("by-hand")) profile.by_hand = command_at(section, "by-hand", true);
  if (section.has("worker")) {
    profile.is_worker = true;
    profile.command = command_at(section, "worker");
    // What a built-in profile says about its own program does not hold for this one.
    profile.stages.clear();
    profile.options.clear();
    profile.environment.clear();
    profile.loads = {};
    profile.report = {};
    profile.report_on_stderr = false;
    profile.rejections.reset();
    profile.flag_spellings.clear();
    profile.exit_statuses = {0};
    profile.sentinel.clear();
  }
  if (profile.is_worker) {
    for (const char* key :
         {"command", "stages", "report", "rejections", "receipts", "exit-statuses", "sentinel"}) {
      if (section.has(key)) section.fail(key, fmt::format("'{}' does not go with 'worker'", key));
    }
    return;
  }
  if (section.has("command")) profile.command = command_at(section, "command");
  if (profile.command.size() < 2 ||
      std::count(profile.command.begin() + 1, profile.command.end(), "{files}") != 1) {
    section.fail("command", "'command' must be a list with the program first, and \"{files}\" once");
  }
}

void apply_loads(Loads& loads, const Section& section) {
  section.allow({"paths", "command", "pattern"});
  if (section.read("paths", loads.paths)) {
    for (std::string& glob : loads.paths) glob = anchored_glob(glob, section.folder());
  }
  if (section.read("command", loads.command) && !loads.command.empty()) {
    const std::string program = section.program(loads.command.front());
    if (!section.folder().empty()) loads.command = with_absolute_paths(loads.command, section.folder());
    loads.command.front() = program;
    loads.pattern.clear();
  }
  if (section.read("pattern", loads.pattern))
    section.check("pattern", [&] { check_loads_pattern(loads.pattern); });
}

RuleList rule_list(const Section& section) {
  section.allow({"arguments", "command", "within", "pattern", "codes", "except", "off", "only", "unless"});
  RuleList list{.is_built_in = section.folder().empty()};
  if (section.read("arguments", list.arguments))
    list.arguments = prepared(section, "arguments", list.arguments);
  if (section.has("command")) list.command = command_at(section, "command", true);
  section.read("codes", list.codes);
  section.read("except", list.except);
  section.read("unless", list.unless);
  const auto read_capture = [&](std::string_view key, std::optional<Pattern>& pattern) {
    if (section.read(key, pattern)) section.check(key, [&] { require_one_group(*pattern); });
  };
  read_capture("within", list.within);
  read_capture("pattern", list.pattern);
  read_capture("off", list.off);
  read_capture("only", list.only);
  if (!list.arguments.empty() && !list.command.empty())
    section.fail("command", "'command' does not go with 'arguments'");
  const bool runs = !list.arguments.empty() || !list.command.empty();
  if (runs && !list.pattern) list.pattern = Pattern(R"(^(\S+)$)");
  if (!runs && (list.pattern || list.within || !section.has("codes")))
    section.fail("", "'rules' needs 'arguments' or a 'command', or else 'codes' and no pattern to read");
  return list;
}

PipelineStage pipeline_stage(const Section& section) {
  section.allow({"command", "output", "exit-statuses"});
  PipelineStage stage{.command = command_at(section, "command")};
  if (std::ranges::count(stage.command, "{files}") != 1)
    section.fail("command", "a stage's 'command' needs \"{files}\" once, for the file that it reads");
  if (!section.read("output", stage.output))
    section.fail("", "a stage needs 'output', the name of the file that it makes");
  check_file_name(section, "output", stage.output);
  section.read("exit-statuses", stage.exit_statuses, 0, 255);
  return stage;
}

void apply_stages(Profile& profile, const Section& section) {
  if (section.has("stages")) profile.stages.clear();
  for (const Section& entry : section.tables("stages")) {
    PipelineStage stage = pipeline_stage(entry);
    if (std::ranges::count(profile.stages, stage.output, &PipelineStage::output) > 0)
      entry.fail("output", "each stage needs an 'output' of its own");
    profile.stages.push_back(std::move(stage));
  }
  profile.info.may_ignore_errors = !profile.stages.empty();
}

void apply_command(Profile& profile, const Section& section) {
  apply_program(profile, section);
  apply_stages(profile, section);
  if (const auto loads = section.table("loads")) apply_loads(profile.loads, *loads);
  if (const auto rules = section.table("rules")) profile.rules = rule_list(*rules);
  if (section.has("options")) profile.options.clear();
  for (const Section& group : section.tables("options"))
    profile.options.push_back(option_group(profile, group));
  if (section.read("version-arguments", profile.version_arguments)) {
    profile.version_arguments = prepared(section, "version-arguments", profile.version_arguments);
  }
  section.read("dropped-arguments", profile.dropped_arguments);
  apply_flags(profile, section);
  section.read("environment", profile.environment);
  section.check("environment", [&] {
    for (const auto& [name, value] : profile.environment)
      check_placeholders(replace_all(value, loads_placeholder, ""), false);
  });
  section.read("files", profile.files);
  for (const auto& [name, text] : profile.files) check_file_name(section, "files", name);
  section.read("sentinel", profile.sentinel);
  if (!profile.sentinel.empty() && !profile.files.contains(profile.sentinel))
    section.fail("sentinel",
                 fmt::format("'{}', the file with a known defect, must be one of 'files'", profile.sentinel));
  if (uses_placeholder(profile, "{output}")) section.fail("command", "{output} belongs in a stage");
  for (const char* name : {"{report}", "{neighbours}"}) {
    if (profile.is_worker && uses_placeholder(profile, name)) {
      section.fail("worker",
                   fmt::format("{} differs from run to run, so it does not go with 'worker'", name));
    }
  }
}

void apply_format(ReportFormat& format, const Section& section, std::vector<std::string> keys) {
  if (const auto syntax = section.choice("format", {"sarif", "json", "json-lines", "xml", "lines"})) {
    if (format.syntax != static_cast<Syntax>(*syntax)) format = {.syntax = static_cast<Syntax>(*syntax)};
  }
  const std::vector<std::string> fields = field_names();
  keys.insert(keys.end(), {"format", "line-base", "column-base", "column-unit", "end-inclusive"});
  std::vector<std::string> all = keys;
  all.insert(all.end(), {"pattern", "records", "skip"});
  all.insert(all.end(), fields.begin(), fields.end());
  section.allow(all);
  for (const std::string& key : all) {
    const bool fits = format.syntax == Syntax::lines   ? key == "pattern"
                      : format.syntax == Syntax::sarif ? key == "skip"
                                                       : key != "pattern";
    if (section.has(key) && !fits && std::ranges::count(keys, key) == 0) {
      section.fail(key,
                   fmt::format("'{}' does not go with this 'format' (which is \"sarif\" unless given)", key));
    }
  }

  section.read("pattern", format.pattern);
  section.read("records", format.records);
  section.read("skip", format.skip);
  for (const std::string& field : fields) {
    if (section.has(field)) section.read(field, format.fields[field]);
  }
  section.read("end-inclusive", format.end_is_inclusive);
  section.read("line-base", format.line_base, 0, 1);
  section.read("column-base", format.column_base, 0, 1);
  if (const auto unit = section.choice("column-unit", {"bytes", "code-points", "utf-16"})) {
    format.column_unit = static_cast<ColumnUnit>(*unit);
  }
  section.check("pattern", [&] { prepare_format(format); });
}

void apply_reading(Profile& profile, const Section& section) {
  if (const auto report = section.table("report")) {
    apply_format(profile.report, *report, {"stream"});
    if (report->has("format")) profile.receipts.reset();
    if (const auto stream = report->choice("stream", {"stdout", "stderr"}))
      profile.report_on_stderr = *stream == 1;
    if (profile.report.syntax != Syntax::sarif && !profile.report.fields.contains("code")) {
      report->fail("pattern", "the report needs a 'code', as a key or as a group of the pattern");
    }
  }
  if (const auto rejections = section.table("rejections")) {
    ReportFormat format = profile.rejections.value_or(ReportFormat{.syntax = profile.report.syntax});
    apply_format(format, *rejections, {});
    profile.rejections = format;
  }
  if (const auto receipts = section.table("receipts")) {
    ReportFormat format = profile.receipts.value_or(ReportFormat{.syntax = profile.report.syntax});
    apply_format(format, *receipts, {});
    if (!format.names_files()) receipts->fail("", "receipts need a 'file'");
    profile.receipts = format;
  }
  section.read("exit-statuses", profile.exit_statuses, 0, 255);
  section.read("code-trim", profile.code_trim);
  section.read("rejection-codes", profile.rejection_codes);
  section.read("crash-codes", profile.crash_codes);
  section.read("ignored-codes", profile.ignored_codes);
  section.read("crash-pattern", profile.crash_pattern);
}

void apply_revisions(Profile& profile, const Section& section) {
  // A revision would undo what these keys say.
  for (const char* key : {"command", "worker", "report", "rejections", "revisions"}) {
    if (section.has(key)) profile.revisions.clear();
  }
  for (const Section& entry : section.tables("revisions")) {
    entry.allow({"since", "command", "report", "rejections"});
    if (profile.is_worker) section.fail("revisions", "'revisions' does not go with 'worker'");
    Version since = version_at(entry, "since");
    if (since <= (profile.revisions.empty() ? Version() : profile.revisions.back().since))
      entry.fail("since", "a revision needs 'since', with a later version than the revision before it");
    Profile revised = profile;
    apply_program(revised, entry);
    apply_reading(revised, entry);
    if (revised.command.front() != profile.command.front())
      entry.fail("command", "a revision's 'command' must have the profile's program");
    if (!revised.report.names_files()) profile.info.batch_files = 1;
    profile.revisions.push_back({std::move(since), std::move(revised.command), revised.report_on_stderr,
                                 std::move(revised.report), std::move(revised.rejections)});
  }
}

void apply_canaries(Profile& profile, const Section& section) {
  const std::map<std::string, std::string> extensions = {
      {"python", "py"}, {"javascript", "js"}, {"typescript", "ts"}, {"csharp", "cs"}};
  for (const auto& [language, entry] : section.named_tables("canary")) {
    check_language(profile, entry, "", language);
    entry.allow({"text", "code", "file"});
    const std::string file = "canary." + (extensions.contains(language) ? extensions.at(language) : language);
    Canary& canary = profile.canaries.try_emplace(language, Canary{.file = file}).first->second;
    entry.read("text", canary.text);
    entry.read("code", canary.code);
    entry.read("file", canary.file);
    check_file_name(entry, "file", canary.file);
    if (canary.text.empty() || canary.code.empty())
      entry.fail("", "a start-up check needs 'text' and 'code'");
  }
  for (const std::string& language : profile.info.languages) {
    if (!profile.canaries.contains(language)) {
      section.fail("languages",
                   fmt::format("'canary.{}' is missing: for the start-up check, give the 'text' of a program "
                               "with a defect, and the 'code' that the analyzer reports for it",
                               language));
    }
  }
}

Expectation expectation(const Section& section) {
  section.allow({"rules", "aspect", "transform", "direction", "names", "reason", "limit"});
  Expectation entry;
  section.read("rules", entry.rules);
  section.read_one_or_more("aspect", entry.aspects);
  section.read_one_or_more("transform", entry.transforms);
  section.read("limit", entry.is_limit);
  section.read("names", entry.names);
  section.read("reason", entry.reason);
  for (const std::string& aspect : entry.aspects) {
    if (std::ranges::count(known_aspects(), aspect) == 0)
      section.fail("aspect", unknown_name("kind of change", aspect, known_aspects()));
  }
  if (const auto direction = section.choice("direction", {"lost", "gained"})) {
    entry.direction = *direction == 0 ? Direction::lost : Direction::gained;
  }
  if (entry.rules.empty() || entry.reason.empty())
    section.fail("", "an expected entry needs 'rules' and a 'reason'");
  if (entry.aspects.empty() && entry.transforms.empty()) {
    section.fail("", "an expected entry needs 'aspect' or 'transform'");
  }
  return entry;
}

/// An entry replaces the one for its transform, and one without a reason takes it back.
void apply_transforms_off(AnalyzerInfo& info, const Section& section) {
  std::map<std::string, std::string> reasons(info.transforms_off.begin(), info.transforms_off.end());
  section.read("transforms-off", reasons);
  std::erase_if(reasons, [](const auto& entry) { return entry.second.empty(); });
  info.transforms_off.assign(reasons.begin(), reasons.end());
}

}  // namespace

void apply_settings(Profile& profile, const Section& section) {
  section.allow({"summary",        "languages",     "command",           "worker",
                 "loads",          "options",       "version-arguments", "accepted-flags",
                 "environment",    "files",         "batch-files",       "batch-bytes",
                 "exit-statuses",  "report",        "rejections",        "rejection-codes",
                 "crash-codes",    "ignored-codes", "crash-pattern",     "canary",
                 "expected",       "sentinel",      "code-trim",         "rules",
                 "stages",         "by-hand",       "revisions",         "installed-if",
                 "flag-spellings", "needs-macros",  "receipts",          "packs",
                 "transforms-off", "plugin",        "dropped-arguments", "fixes"});
  AnalyzerInfo& info = profile.info;
  section.read("summary", info.summary);
  section.read("languages", info.languages);
  section.read("packs", info.takes_packs);
  apply_transforms_off(info, section);
  if (section.read("plugin", profile.plugin))
    profile.plugin = std::filesystem::path(section.folder()) / profile.plugin;
  if (info.languages.empty()) section.fail("languages", "an analyzer needs 'languages', such as [\"c\"]");
  apply_command(profile, section);
  apply_reading(profile, section);
  apply_fix_settings(profile, section);
  apply_canaries(profile, section);
  for (const Section& entry : section.tables("expected")) info.expectations.push_back(expectation(entry));

  // The folders of a run have three digits.
  if (int files = 0; section.read("batch-files", files, 1, 1000))
    info.batch_files = static_cast<std::size_t>(files);
  if (int bytes = 0; section.read("batch-bytes", bytes, 1, std::numeric_limits<int>::max())) {
    info.batch_bytes = static_cast<std::size_t>(bytes);
  }
  if (!profile.report.names_files() || !profile.stages.empty()) info.batch_files = 1;
  apply_revisions(profile, section);
  // Expectations change no run, so cached results outlive an edit to them.
  profile.definition += section.canonical_text_without("expected");
}

}  // namespace metamorphic
