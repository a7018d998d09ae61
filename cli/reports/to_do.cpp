#include "cli/reports/to_do.hpp"

#include <filesystem>
#include <system_error>

#include <fmt/format.h>

#include "cli/render/findings.hpp"
#include "cli/render/issue.hpp"
#include "cli/render/text.hpp"
#include "cli/reports/inert_text.hpp"
#include "cli/reports/markdown_text.hpp"
#include "drivers/files.hpp"

namespace metamorphic {
namespace {

std::string title_in_markdown(const ListedCause& cause) {
  return markdown_escaped(inert_line(cause.analyzer + ": " + cause.title));
}

std::string rules_as_code(const std::vector<std::string>& rules) {
  std::vector<std::string> spans;
  spans.reserve(rules.size());
  for (const std::string& rule : rules) spans.push_back(code_span(rule));
  return fmt::format("{}", fmt::join(spans, ", "));
}

/// The name of a finding's folder needs no escapes in a link.
std::string example_section(const ListedCause& cause, const std::string& example) {
  const Group& group = *cause.groups.front().group;
  if (example.starts_with("# "))
    return fmt::format("#{0}\nThe files of this example are in [`{1}`](../../{1}/).\n", example,
                       group.folder);
  const Site& site = cause.example().finding->sites.front();
  return fmt::format("## {}\n\nAt {} it says {}. The change is to {}:\n\n{}",
                     code_span(title_of(cause.example())), code_span(line_of(cause.example())),
                     code_span(site.difference.diagnostic.message), code_span(describe(site.steps)),
                     code_block("diff", cause.example().finding->diff));
}

std::string group_bullet(const ListedGroup& listed) {
  const Group& group = *listed.group;
  return fmt::format("- {}: {}, first at {}{}\n",
                     code_span(what_happens(group) + " under " + group.transform), listed.counts.text(),
                     code_span(line_of(listed.members.front())),
                     group.folder.empty() ? "" : fmt::format(" ([files](../../{}/))", group.folder));
}

std::string_view heading_over(const ListedCause& cause) {
  if (!cause.is_new()) return "Known";
  return cause.is_contrived ? "New, but only in code that nobody writes" : "New";
}

/// Empty if it has none. A shard's folder may come from anyone, so a link in it is not followed.
std::string stored_issue(const Group& group, const std::string& out) {
  const std::string path = fmt::format("{}/{}/issue.md", out, group.folder);
  std::error_code absent;
  const bool is_there = !group.folder.empty() &&
                        std::filesystem::is_regular_file(std::filesystem::symlink_status(path, absent));
  return is_there ? read_file(path) : "";
}

}  // namespace

std::string cause_issue(const ListedCause& cause, const std::string& example) {
  std::string text = fmt::format(
      "# {}\n\nThis is the likely cause of {}, in {}: {}.{}\n\n{}", title_in_markdown(cause),
      cause.counts.text(), counted(cause.rules.size(), "rule"), rules_as_code(cause.rules),
      cause.is_contrived ? " It needs code that nobody writes." : "", example_section(cause, example));
  if (cause.groups.size() > 1) text += "\n## What else it hits\n\n";
  for (std::size_t index = 1; index < cause.groups.size(); ++index) text += group_bullet(cause.groups[index]);
  return text;
}

std::string to_do_list(const std::vector<ListedCause>& causes) {
  std::string text = fmt::format(
      "# {}\n\nThe gravest come first. To accept one by its number N:\n\n"
      "```sh\nmetamorphic gate --accepted FILE --accept REASON --cause N\n```\n",
      counted(causes.size(), "likely cause"));
  std::string_view heading;
  for (const ListedCause& cause : causes) {
    if (heading != heading_over(cause)) {
      heading = heading_over(cause);
      text += fmt::format("\n## {}\n\n", heading);
    }
    text +=
        fmt::format("- [{}] **{}** [{}]({}/issue.md): {} in {}\n", cause.is_new() ? ' ' : 'x', cause.number,
                    title_in_markdown(cause), cause.folder, cause.counts.text(), rules_as_code(cause.rules));
  }
  return text;
}

std::string by_design_entries(const std::vector<ByDesign>& rules) {
  std::string text =
      "# These rules behave like ones that are meant to react to a rewrite, so they fail nothing.\n"
      "# Copy the entries that you agree with into metamorphic.toml. The next sweep replaces this file.\n";
  for (const ByDesign& rule : rules) {
    const auto comment = [&](const std::string& line) { text += "# " + inert_line(line) + "\n"; };
    text += '\n';
    comment(fmt::format("{} {}: {}", rule.analyzer, rule.code, counted(rule.differences, "difference")));
    for (const std::string& sentence : rule.evidence) comment(sentence);
    comment(fmt::format("In {}: {}", rule.file, rule.message));
    text += rule.entry;
  }
  return text;
}

void write_to_do(const Overview& overview, const std::string& out) {
  const std::vector<ListedCause>& causes = overview.causes;
  for (const ListedCause& cause : causes) {
    write_file(out + "/" + cause.issue_path(),
               cause_issue(cause, stored_issue(*cause.groups.front().group, out)));
  }
  if (!causes.empty()) write_file(fmt::format("{}/{}/README.md", out, causes_folder), to_do_list(causes));
  if (!overview.by_design.empty())
    write_file(out + "/" + by_design_file, by_design_entries(overview.by_design));
}

}  // namespace metamorphic
