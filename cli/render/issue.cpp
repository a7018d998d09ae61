#include "cli/render/issue.hpp"

#include <fmt/core.h>

#include "cli/render/findings.hpp"
#include "cli/render/text.hpp"
#include "core/evidence/causes.hpp"

namespace metamorphic {
namespace {

/// Longer than any run of backticks in the text, so that the text cannot end it.
std::string fence_for(std::string_view text) {
  std::string fence = "```";
  while (text.find(fence) != std::string_view::npos) fence += '`';
  return fence;
}

std::string block(std::string_view language, std::string_view text) {
  return fmt::format("{0}{1}\n{2}{3}{0}\n", fence_for(text), language, text,
                     text.ends_with('\n') ? "" : "\n");
}

std::string_view observed(Kind kind) {
  if (kind == Kind::lost) return "This is reported for the original, and not after the change:";
  return kind == Kind::gained ? "This is reported after the change, and not for the original:"
                              : "The original is analysed. After the change:";
}

std::string provenance(const Example& example, const IssueSetting& setting) {
  std::string text = fmt::format("Version: {}\n\n", markdown_escaped(setting.version));
  if (setting.plugin != nullptr)
    text += fmt::format("Plug-in: {} {}\n\n", markdown_escaped(setting.plugin->name),
                        markdown_escaped(setting.plugin->version));
  if (example.harvested) {
    const TestOrigin& origin = example.harvested->origin;
    text += fmt::format("From the test at {}:{}\n\n", markdown_escaped(origin.file), origin.line);
  }
  return text;
}

std::string configurations(const IssueSetting& setting) {
  std::string text;
  for (const auto& [name, content] : setting.configurations)
    text += fmt::format("With {}:\n\n{}\n", markdown_escaped(name), block("text", content));
  return text;
}

/// One line, or nothing.
std::string proof_paragraph(const Example& example, const IssueSetting& setting) {
  if (setting.proof.is_identical_code) {
    // The command must stay whole and as it is, whatever a file's name holds.
    const std::string command = printable(setting.proof.command);
    std::string ticks = "`";
    while (command.find(ticks) != std::string::npos) ticks += '`';
    return fmt::format(
        "Proof: these two have the same {0}. In the finding's folder, this succeeds: {1}{2}{3}{2}{1}\n\n",
        markdown_escaped(setting.proof.method), ticks, ticks.size() > 1 ? " " : "", command);
  }
  if (!setting.proof_of_whole.is_identical_code) return "";
  return fmt::format("Proof: {}, the two have the same {}. That is not shown for the pair in the folder.\n\n",
                     example.reduced ? "before they were cut down" : "in their project",
                     markdown_escaped(setting.proof_of_whole.method));
}

/// The variant alone shows the fault. The seed only tells what it takes.
std::string render_fix_issue(const Group& group, const Example& example, const Analyzer& analyzer,
                             const IssueSetting& setting) {
  const Difference& fault = example.difference;
  const std::string& file = example.staging.staged_path;
  const std::string& language = example.staging.language;
  const std::string title =
      fmt::format("{}: the {} fix of {} {}", group.analyzer, fault.is_safe_fix ? "safe" : "unsafe",
                  group.code, what_a_fix_does(group.kind));
  std::string text = fmt::format("# {}\n\n{}Before the fix, {}:\n\n{}\n", markdown_escaped(title),
                                 provenance(example, setting), markdown_escaped(file),
                                 block(language, example.variant.text));
  const std::vector<std::string> command =
      analyzer.fix_command_for(example.staging, file, {fault.is_safe_fix, group.code});
  text +=
      fmt::format("The command that {}:\n\n{}\n{}",
                  analyzer.info().fixes.source == FixAbilities::Source::report ? "gives the fix" : "fixes it",
                  block("sh", shell_command(command)), configurations(setting));
  if (!fault.fix.empty())
    text += fmt::format("After the fix:\n\n{}\n", block(language, example.fixed_variant()));
  text += fmt::format("What is wrong:\n\n{}\n", block("text", fault.diagnostic.message));
  if (example.seed != example.variant.text) {
    text += fmt::format("It does not happen without the change to {}:\n\n{}\n",
                        markdown_escaped(describe(example.steps)), block("diff", group.diff));
  }
  return text + "Found by metamorphic's `--fixes`.\n";
}

}  // namespace

std::string markdown_escaped(std::string_view text) {
  std::string result;
  for (const char byte : printable(text)) {
    if (std::string_view("\\`*_[]<>&#|").find(byte) != std::string_view::npos) result += '\\';
    result += byte;
  }
  return result;
}

std::string render_issue(const Group& group, const Example& example, const Analyzer& analyzer,
                         const IssueSetting& setting, const TransformInfo& transform) {
  if (is_of_fix(group.kind)) return render_fix_issue(group, example, analyzer, setting);
  const Diagnostic& diagnostic = example.difference.diagnostic;
  const std::string& file = example.staging.staged_path;
  const std::string line = diagnostic.place.line > 0 ? fmt::format(":{}", diagnostic.place.line) : "";
  const std::string moved = group.moved_to.empty()
                                ? ""
                                : fmt::format("\nIn its place comes {}.\n", markdown_escaped(group.moved_to));
  return fmt::format(
      "# {title} after a change that keeps the meaning\n\n"
      "{provenance}"
      "The original, {file}:\n\n{seed}\n"
      "The change is to {steps}:\n\n{diff}\n"
      "The command, for each of the two:\n\n{command}\n{configurations}"
      "{observed}\n\n{diagnostic}{moved}\n"
      "Both should get the same diagnostics, because {soundness}.{unvouched}\n\n{proof}{regression}"
      "Found by metamorphic's `{transform}`{whose}.\n",
      fmt::arg("title", markdown_escaped(group.analyzer + " " + what_happens(group))),
      fmt::arg("provenance", provenance(example, setting)),
      fmt::arg("configurations", configurations(setting)),
      fmt::arg("proof", proof_paragraph(example, setting)),
      fmt::arg("unvouched", example.is_vouched_for || setting.proof.is_identical_code
                                ? ""
                                : " No compiler vouched for the change."),
      fmt::arg("regression", setting.regression.empty() ? ""
                                                        : fmt::format("{} has both as a test.\n\n",
                                                                      markdown_escaped(setting.regression))),
      fmt::arg("file", markdown_escaped(file)),
      fmt::arg("seed", block(example.staging.language, example.seed)),
      fmt::arg("steps", markdown_escaped(describe(example.steps))),
      fmt::arg("diff", block("diff", group.diff)),
      fmt::arg("command", block("sh", shell_command(analyzer.command_for(example.staging, file)))),
      fmt::arg("observed", observed(group.kind)),
      fmt::arg("diagnostic",
               block("text", fmt::format("{}{}: {} [{}]", file, line, diagnostic.message, diagnostic.code))),
      fmt::arg("moved", moved),
      fmt::arg("soundness",
               transform.origin.empty() ? transform.soundness : markdown_escaped(transform.soundness)),
      fmt::arg("transform", transform.name),
      fmt::arg("whose", transform.origin.empty() ? "" : ", a user's transform"));
}

}  // namespace metamorphic
