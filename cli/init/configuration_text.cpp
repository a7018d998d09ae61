#include "cli/init/configuration_text.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "cli/render/text.hpp"
#include "core/support/paths.hpp"
#include "drivers/settings/toml_string.hpp"

namespace metamorphic {
namespace {

std::string toml_list(std::vector<std::string> words) {
  std::ranges::transform(words, words.begin(), toml_string);
  return fmt::format("[{}]", fmt::join(words, ", "));
}

std::string exclusions_text(const std::map<std::string, std::string>& reasons) {
  std::map<std::string, std::vector<std::string>> by_reason;
  for (const auto& [path, reason] : reasons) by_reason[reason].push_back(path);
  std::string text;
  for (const auto& [reason, paths] : by_reason)
    text +=
        fmt::format("\n[[scope.exclude]]\npaths = {}\nreason = {}\n", toml_list(paths), toml_string(reason));
  return text;
}

std::string c_settings_text(const std::string& language, const ProjectSurvey& survey) {
  std::string text = fmt::format("\n[languages.{}]\n", language);
  if (!survey.compile_commands.empty()) {
    text += fmt::format("# It must exist whenever this file is read.\ncompile-commands = {}\n",
                        toml_string(survey.compile_commands));
  }
  const auto flags = survey.include_flags.find(language);
  return text +
         fmt::format("# -I, -D and -std= for the files that no compile_commands.json lists.\nflags = {}\n",
                     flags == survey.include_flags.end() ? "[]" : toml_list(flags->second));
}

std::string report_text(const Profile& profile) {
  const ReportFormat& format = profile.report;
  std::string text =
      fmt::format("# How its output is read.\nreport.format = \"{}\"\n", syntax_name(format.syntax));
  if (profile.report_on_stderr) text += "report.stream = \"stderr\"\n";
  if (format.line_base == 0) text += "report.line-base = 0\n";
  if (format.column_base == 0) text += "report.column-base = 0\n";
  if (format.column_unit == ColumnUnit::code_points) text += "report.column-unit = \"code-points\"\n";
  if (format.column_unit == ColumnUnit::utf16) text += "report.column-unit = \"utf-16\"\n";
  if (format.syntax == Syntax::lines) return text + fmt::format("report.pattern = '{}'\n", format.pattern);
  if (!format.records.empty()) text += fmt::format("report.records = {}\n", toml_string(format.records));
  for (const auto& [field, path] : format.fields)
    text += fmt::format("report.{} = {}\n", field, toml_string(path));
  return text;
}

}  // namespace

std::string_view syntax_name(Syntax syntax) {
  constexpr std::array<std::string_view, 5> names{"sarif", "json", "json-lines", "xml", "lines"};
  return names.at(static_cast<std::size_t>(syntax));
}

std::string heading_text(const std::vector<std::string>& commands) {
  std::string text =
      "# The configuration of metamorphic. Its paths start from this folder, and docs/configuration.md in\n"
      "# the manual has every key. To sweep:\n";
  for (const std::string& command : commands)
    text += fmt::format("#   {}\n", printable(recorded_spelling(command)));
  return text;
}

std::string project_text(const ProjectSurvey& survey) {
  std::string text =
      "\n# Which source files are seeds. A sweep's record lists those that are excluded, with the reason.\n"
      "[scope]\ninclude = [\"*\"]\n" +
      exclusions_text(survey.foreign);
  if (!survey.unreadable.empty()) {
    text +=
        "\n# These files could not be read, and would fail every sweep. Mend the cause, then remove the "
        "entry." +
        exclusions_text(survey.unreadable);
  }
  for (const auto& [language, count] : survey.files_by_language()) {
    if (language == "c" || language == "cpp") text += c_settings_text(language, survey);
  }
  return text;
}

std::string profile_text(const Profile& profile) {
  std::string text = fmt::format(
      "\n[analyzers.{}]\nlanguages = {}\n# It runs in a scratch folder, on copies of the files.\ncommand = "
      "{}\n"
      "# The statuses of a run that finished. An empty list allows any.\nexit-statuses = [{}]\n",
      profile.info.name, toml_list(profile.info.languages), toml_list(profile.command),
      fmt::join(profile.exit_statuses, ", "));
  if (profile.info.batch_files == 1)
    text += "# Remove this if it takes several files in a run, which is much faster.\nbatch-files = 1\n";
  text += report_text(profile);
  text += fmt::format("# The codes with which it says that it cannot parse a file.\nrejection-codes = {}\n",
                      toml_list(profile.rejection_codes));
  if (profile.rejections) {
    text += fmt::format("rejections.format = \"lines\"\nrejections.pattern = '{}'\n",
                        profile.rejections->pattern);
  }
  text +=
      "# The start-up check: a program with a known defect. A sweep stops if the analyzer misses it, since\n"
      "# its silence would then mean nothing.\n";
  for (const auto& [language, canary] : profile.canaries) {
    text += fmt::format("canary.{0}.code = {1}\ncanary.{0}.file = {2}\ncanary.{0}.text = {3}\n", language,
                        toml_string(canary.code), toml_string(canary.file), toml_string(canary.text));
  }
  return text;
}

std::string plugin_text(const std::string& analyzer) {
  return fmt::format(
      "\n[analyzers.{}]\n# It is loaded from this checkout, and its rules alone are on.\nplugin = \".\"\n",
      analyzer);
}

std::string expectations_text(const std::string& analyzer, const std::vector<Expectation>& entries) {
  if (entries.empty()) return "";
  std::string text =
      "\n# These rules reacted to rewrites of a plain program as if they were meant to, so a sweep sets "
      "such\n"
      "# differences aside. If one is not meant to, that is a bug: remove it, and sweep with --no-learning.";
  for (const Expectation& entry : entries) {
    text += fmt::format("\n[[analyzers.{}.expected]]\nrules = {}\ntransform = {}\nreason = {}\n", analyzer,
                        toml_list(entry.rules), toml_list(entry.transforms), toml_string(entry.reason));
  }
  return text;
}

std::string hints_text(const std::string& analyzer) {
  return fmt::format(R"(
# A rule that is meant to react to a rewrite, as a naming rule is to a new name, shows no bug. Built-in
# profiles list theirs. For others, 'aspect' is the kind of change that the rule may react to;
# 'metamorphic list transforms --json' gives the kinds that each transform makes.
# [[analyzers.{}.expected]]
# rules = ["naming-*"]
# aspect = "names"
# reason = "These rules judge names."

# To fail only on new findings, sweep, run this, and take the comment signs from the two lines after it:
#   metamorphic gate --update --accepted metamorphic.accepted.toml --accept "Known before" --cause all
# [gate]
# accepted = "metamorphic.accepted.toml"
)",
                     analyzer);
}

}  // namespace metamorphic
