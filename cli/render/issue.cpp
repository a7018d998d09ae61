#include "cli/render/issue.hpp"

#include <fmt/core.h>

#include "cli/render/findings.hpp"
#include "cli/render/text.hpp"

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

std::string escaped(std::string_view text) {
  std::string result;
  for (const char byte : printable(text)) {
    if (std::string_view("\\`*_[]<>&#|").find(byte) != std::string_view::npos) result += '\\';
    result += byte;
  }
  return result;
}

std::string_view observed(Kind kind) {
  if (kind == Kind::lost) return "This is reported for the original, and not after the change:";
  return kind == Kind::gained ? "This is reported after the change, and not for the original:"
                              : "The original is analysed. After the change:";
}

}  // namespace

std::string render_issue(const Group& group, const Example& example, const Analyzer& analyzer,
                         const std::string& version, const TransformInfo& transform) {
  const Diagnostic& diagnostic = example.difference.diagnostic;
  const std::string& file = example.staging.staged_path;
  const std::string line = diagnostic.place.line > 0 ? fmt::format(":{}", diagnostic.place.line) : "";
  const std::string moved =
      group.moved_to.empty() ? "" : fmt::format("\nIn its place comes {}.\n", escaped(group.moved_to));
  return fmt::format(
      "# {title} after a change that keeps the meaning\n\n"
      "Version: {version}\n\n"
      "The original, {file}:\n\n{seed}\n"
      "The change is to {steps}:\n\n{diff}\n"
      "The command, for each of the two:\n\n{command}\n"
      "{observed}\n\n{diagnostic}{moved}\n"
      "Both should get the same diagnostics, because {soundness}.\n\n"
      "Found by metamorphic's `{transform}`{whose}.\n",
      fmt::arg("title", escaped(group.analyzer + " " + what_happens(group))),
      fmt::arg("version", escaped(version)), fmt::arg("file", escaped(file)),
      fmt::arg("seed", block(example.staging.language, example.seed)),
      fmt::arg("steps", escaped(describe(example.steps))), fmt::arg("diff", block("diff", group.diff)),
      fmt::arg("command", block("sh", shell_command(analyzer.command_for(example.staging, file)))),
      fmt::arg("observed", observed(group.kind)),
      fmt::arg("diagnostic",
               block("text", fmt::format("{}{}: {} [{}]", file, line, diagnostic.message, diagnostic.code))),
      fmt::arg("moved", moved),
      fmt::arg("soundness", transform.origin.empty() ? transform.soundness : escaped(transform.soundness)),
      fmt::arg("transform", transform.name),
      fmt::arg("whose", transform.origin.empty() ? "" : ", a user's transform"));
}

}  // namespace metamorphic
