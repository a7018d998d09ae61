#include "cli/render/screen.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "cli/render/findings.hpp"
#include "cli/render/progress.hpp"
#include "cli/render/summary.hpp"
#include "cli/render/text.hpp"
#include "cli/reports/cause_list.hpp"
#include "cli/reports/inert_text.hpp"

namespace metamorphic {
namespace {

constexpr std::size_t screen_rows = 45;
/// Up to this many causes may each have an example, and up to this many groups are a small sweep.
constexpr std::size_t few = 3;
constexpr std::size_t least_cause_rows = 3;
constexpr std::size_t least_title_bytes = 30;

constexpr ExampleSize whole_example{.diff_lines = 40, .other_places = 5};
constexpr ExampleSize short_example{
    .diff_lines = 11, .other_places = 0, .line_bytes = 2 * screen_columns - 20};

using CauseSpan = std::span<const ListedCause>;

/// "memleak, nullPointer +3", with the names that fit in `room`, or "5 rules" if none does.
std::string rules_within(const std::vector<std::string>& rules, std::size_t room) {
  std::string best = counted(rules.size(), "rule");
  std::string names;
  std::size_t rest = rules.size();
  for (const std::string& rule : rules) {
    const std::string more = names + (names.empty() ? "" : ", ") + printable(rule);
    std::string text = rest > 1 ? fmt::format("{} +{}", more, rest - 1) : more;
    if (text.size() > room) continue;
    best = std::move(text);
    names = more;
    --rest;
  }
  return best;
}

std::size_t room_after(std::size_t used, std::size_t all = screen_columns) {
  return all - std::min(used, all);
}

std::string cause_heading(const ListedCause& cause) {
  return styled("1", fmt::format("cause {}: {}", cause.number, printable(cause.title))) +
         (cause.is_contrived ? " (it needs code that nobody writes)\n" : "\n");
}

std::string issue_row(const ListedCause& cause, const ScreenSetting& setting) {
  return fmt::format("  issue: {}\n\n", printable(setting.out + "/" + cause.issue_path()));
}

std::string with_example(const ListedCause& cause, const ExampleSize& size, const ScreenSetting& setting) {
  std::string text = cause_heading(cause) + group_text(cause.groups.front(), size, setting);
  std::size_t shown = 1;
  for (; shown < std::min(cause.groups.size(), size.other_places + 1); ++shown) {
    const auto& [file, check, finding] = cause.groups[shown].members.front();
    if (!finding->is_new()) break;
    text += fmt::format("  also: {}\n", headline(*file, check->analyzer, *finding));
  }
  if (cause.counts.fresh > 1 && (cause.groups.size() > 1 || size.other_places == 0)) {
    const std::string start = fmt::format("  in all: {} in ", counted(cause.counts.fresh, "finding"));
    text += start + rules_within(cause.rules, room_after(start.size())) + "\n";
  }
  return text + issue_row(cause, setting);
}

std::string with_every_group(const ListedCause& cause, const ScreenSetting& setting) {
  std::string text = cause_heading(cause) + issue_row(cause, setting);
  for (const ListedGroup& group : cause.groups) {
    if (group.counts.fresh > 0) text += group_text(group, whole_example, setting) + "\n";
  }
  return text;
}

std::string cause_row(const ListedCause& cause, std::size_t folder_width) {
  const std::string start = fmt::format("  {:<{}}  ", cause.folder, folder_width);
  const std::string count = fmt::format(": {} in ", figure(cause.counts.fresh));
  const std::size_t used = start.size() + count.size();
  const std::size_t title_room = room_after(used + counted(cause.rules.size(), "rule").size() + 1);
  const std::string title = clipped(printable(cause.title), std::max(title_room, least_title_bytes));
  return start + title + count + rules_within(cause.rules, room_after(used + title.size())) + "\n";
}

/// A line for each, as far as `rows` go, and where the rest is.
std::string further_causes(CauseSpan causes, std::size_t rows, const ScreenSetting& setting) {
  if (causes.empty()) return "";
  const std::string folder = printable(setting.out + "/" + causes_folder);
  // The heading, that of the contrived ones, the last line and the empty one.
  const bool is_any_contrived = std::ranges::any_of(causes, &ListedCause::is_contrived);
  const std::size_t room = std::max(room_after(is_any_contrived ? 4 : 3, rows), least_cause_rows);
  const CauseSpan shown = causes.first(std::min(causes.size(), room));
  std::size_t width = 0;
  for (const ListedCause& cause : shown) width = std::max(width, cause.folder.size());

  std::string text =
      fmt::format("further causes with their findings and rules, each with an issue.md in {}/\n", folder);
  bool is_among_contrived = false;
  for (const ListedCause& cause : shown) {
    if (cause.is_contrived && !is_among_contrived) text += "these need code that nobody writes:\n";
    is_among_contrived = cause.is_contrived;
    text += cause_row(cause, width);
  }
  const CauseSpan rest = causes.subspan(shown.size());
  if (rest.empty()) return text + "\n";
  const auto contrived = std::ranges::count_if(rest, &ListedCause::is_contrived);
  return text + fmt::format("and {} more in {}/README.md{}\n\n", figure(rest.size()), folder,
                            contrived > 0 ? fmt::format(" ({} in code that nobody writes)", contrived) : "");
}

template <typename Render>
std::string text_of_each(CauseSpan causes, const Render& render) {
  std::string text;
  for (const ListedCause& cause : causes) text += render(cause);
  return text;
}

}  // namespace

Screen screen_of(const Overview& overview, const ScreenSetting& setting) {
  std::vector<ListedCause> causes = overview.causes;
  std::erase_if(causes, [](const ListedCause& cause) { return !cause.is_new(); });
  const auto summary = [&](Brevity brevity) { return summary_text(overview.record, setting.out, brevity); };
  if (setting.is_verbose) {
    return {text_of_each(causes, [&](const ListedCause& cause) { return with_every_group(cause, setting); }),
            summary(Brevity::none)};
  }

  // The announcements stand above, and the last line or two below.
  const std::size_t rows =
      room_after(std::min(causes.size(), max_announcements) + setting.other_rows + 2, screen_rows);
  const auto fits = [&](const Screen& screen) { return rows_of(screen.causes + screen.summary) <= rows; };
  const auto examples = [&](const ExampleSize& size) {
    return text_of_each(causes, [&](const ListedCause& cause) { return with_example(cause, size, setting); });
  };
  if (causes.size() <= few) {
    std::size_t groups = 0;
    for (const ListedCause& cause : causes)
      groups += std::ranges::count_if(cause.groups, [](const auto& one) { return one.counts.fresh > 0; });
    Screen screen{examples(whole_example), summary(Brevity::none)};
    if (fits(screen)) return screen;
    screen.summary = summary(Brevity::some);
    if (fits(screen) || groups <= few) return screen;
    screen = {examples(short_example), summary(Brevity::most)};
    if (fits(screen)) return screen;
  }
  Screen screen{with_example(causes.front(), short_example, setting), summary(Brevity::most)};
  screen.causes += further_causes(CauseSpan(causes).subspan(1),
                                  room_after(rows_of(screen.causes + screen.summary), rows), setting);
  return screen;
}

}  // namespace metamorphic
