#include "cli/render/findings.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include "cli/render/text.hpp"
#include "cli/reports/inert_text.hpp"
#include "core/evidence/causes.hpp"
#include "core/toolchain.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

std::string diff_text(std::string_view diff, const ExampleSize& size) {
  const Lines lines(diff);
  // The last line takes no more room than would saying that it is left out.
  const std::size_t shown = lines.count() <= size.diff_lines + 1 ? lines.count() : size.diff_lines;
  std::string text;
  for (std::uint32_t number = 1; number <= shown; ++number) {
    std::string_view line = lines.span_of(number).of(diff);
    line = line.substr(0, line.find_last_not_of("\r\n") + 1);
    text +=
        fmt::format("    {}\n", styled(line.starts_with('+') ? "32" : (line.starts_with('-') ? "31" : "0"),
                                       clipped(printable(line), size.line_bytes)));
  }
  if (lines.count() > shown) text += fmt::format("    and {} more\n", counted(lines.count() - shown, "line"));
  return text;
}

std::string place_of(const Member& member) {
  const Site& site = member.finding->sites.front();
  const Place place = member.file->shown(
      site.difference.diagnostic.place.line > 0 ? site.difference.diagnostic.place : site.place);
  return fmt::format("{}:{}:{}", printable(member.file->shown_path()), place.line,
                     std::max(place.column, 1U));
}

std::string other_places(const ListedGroup& listed, std::size_t most) {
  if (most == 0) return "";
  // The other half of a move is at the same place.
  const Member& first = listed.members.front();
  std::vector<Member> others;
  std::ranges::copy_if(listed.members, std::back_inserter(others), [&](const Member& member) {
    return member.file != first.file && member.finding->is_new() &&
           member.finding->difference().kind == first.finding->difference().kind;
  });
  const std::size_t more_here = first.finding->sites.size() - 1;
  std::string text =
      more_here > 0 ? fmt::format("  also: {} in this file\n", counted(more_here, "more step")) : "";
  for (std::size_t index = 0; index < std::min(others.size(), most); ++index) {
    text += fmt::format("  also: {}: {}\n", place_of(others[index]),
                        printable(describe(others[index].finding->sites.front().steps)));
  }
  if (others.size() > most)
    text += fmt::format("  also: {} in the report\n", counted(others.size() - most, "more file"));
  return text;
}

std::string caveats(const Group& group, const Finding& finding) {
  std::string text;
  if (!finding.transform_origin.empty())
    text += fmt::format("  note: this rests on a user's transform, from {}; check-transform tests it\n",
                        printable(finding.transform_origin));
  if (finding.confirmation != Confirmation::confirmed)
    text += "  note: not confirmed, as --no-confirm was given\n";
  if (group.out_of_time)
    text += fmt::format("  note: not reduced{}, as the time ran out; the same command goes on from there\n",
                        group.reduced ? " to the end" : "");
  if (finding.validity == "seed-invalid" && !finding.proof.is_identical_code)
    text += "  note: the compiler rejects the seed itself, so it could not vouch for the variant\n";
  return text;
}

std::string replay_command(const Group& group, const ScreenSetting& setting) {
  const std::string folder = setting.out + "/" + group.folder;
  std::vector<std::string> replay = setting.replay_options;
  if (!group.case_arguments.empty()) {
    auto dashes = std::ranges::find(replay, "--");
    if (dashes == replay.end()) dashes = replay.insert(dashes, "--");
    for (const std::string& word : group.case_arguments)
      dashes = replay.insert(dashes + 1, replace_all(word, CaseArguments::folder, folder));
  }
  if (group.kind == Kind::fix_changes_behaviour) replay.insert(replay.begin(), "--run");
  replay.insert(replay.begin(), {"metamorphic", "replay", folder});
  return printable(shell_command(replay));
}

}  // namespace

std::string what_happens(const Group& group) {
  if (is_of_fix(group.kind))
    return fmt::format("has a fix for {} that {}", group.code, what_a_fix_does(group.kind));
  switch (group.kind) {
    case Kind::lost:
      if (group.moved_to == group.code) return "changes the message id of " + group.code;
      return group.moved_to.empty() ? "loses " + group.code
                                    : fmt::format("changes {} to {}", group.code, group.moved_to);
    case Kind::gained:
      return "gains " + group.code;
    case Kind::rejected:
      return fmt::format("rejects valid code ({})", group.code);
    case Kind::crash:
      return group.code == "crash" ? "crashes" : fmt::format("crashes ({})", group.code);
    default:
      return "hangs";
  }
}

std::string proof_line(const Finding& finding) {
  return "proof: the whole seed and its variant have the same " + finding.proof.method;
}

std::string headline(const FileRecord& file, const std::string& analyzer, const Finding& finding) {
  return printable(fmt::format("{}: {} {} [{}]", place_of({&file, nullptr, &finding}), analyzer,
                               what_happens({.code = finding.code(), .kind = finding.difference().kind}),
                               finding.transform));
}

std::string title_of(const FixedFinding& fixed) {
  return fmt::format("{} no longer {} under {}", fixed.analyzer,
                     what_happens({.code = fixed.code, .kind = fixed.kind}), fixed.transform);
}

std::string group_text(const ListedGroup& listed, const ExampleSize& size, const ScreenSetting& setting) {
  const Group& group = *listed.group;
  const Finding& finding = *listed.members.front().finding;
  std::string text = fmt::format(
      "{}: {} [{}]\n  message: {}\n  step: {}\n", styled("1", place_of(listed.members.front())),
      styled("1;31", printable(group.analyzer + " " + what_happens(group))), printable(group.transform),
      clipped(printable(finding.difference().diagnostic.message), size.line_bytes),
      clipped(printable(describe(finding.sites.front().steps)), size.line_bytes));
  for (const std::vector<Step>& link : finding.sites.front().earlier)
    text +=
        fmt::format("  after: {} of {}\n", counted(link.size(), "step"), printable(link.front().transform));
  if (group.reduced) {
    text += fmt::format("  in a seed reduced to {}{}\n", counted(group.lines, "line"),
                        is_of_fix(group.kind) ? "" : ":");
  }
  // The lines before a fix show the step too.
  const std::string& reduced = is_of_fix(group.kind) ? group.fix_diff : group.diff;
  if (const std::string& diff = reduced.empty() ? finding.diff : reduced; !diff.empty())
    text += (is_of_fix(group.kind) ? "  the fix:\n" : "") + diff_text(diff, size);
  const auto transform = std::ranges::find(setting.transforms, group.transform,
                                           [](const Transform* one) { return one->info().name; });
  if (transform != setting.transforms.end() && !is_of_fix(group.kind))
    text += fmt::format("  sound: {}\n", printable((*transform)->info().soundness));
  if (finding.proof.is_identical_code) text += fmt::format("  {}\n", printable(proof_line(finding)));
  text += caveats(group, finding) + other_places(listed, size.other_places);
  if (!group.folder.empty()) text += fmt::format("  reproduce: {}\n", replay_command(group, setting));
  return text;
}

}  // namespace metamorphic
