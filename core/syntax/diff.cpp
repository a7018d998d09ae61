#include "core/syntax/diff.hpp"

#include <algorithm>
#include <vector>

#include <dtl/dtl.hpp>
#include <fmt/core.h>

#include "core/syntax/lines.hpp"

namespace metamorphic {
namespace {

constexpr std::size_t context_lines = 3;

struct DiffLine {
  char mark;
  std::string_view text;
};

std::vector<std::string_view> split_lines(std::string_view text) {
  const Lines lines(text);
  std::vector<std::string_view> result;
  for (std::uint32_t line = 1; line <= lines.count() && !text.empty(); ++line)
    result.push_back(lines.span_of(line).of(text));
  return result;
}

std::vector<DiffLine> compare_lines(std::string_view before, std::string_view after) {
  dtl::Diff<std::string_view> diff(split_lines(before), split_lines(after));
  diff.compose();
  std::vector<DiffLine> lines;
  for (const auto& [text, origin] : diff.getSes().getSequence()) {
    lines.push_back({origin.type == dtl::SES_COMMON ? ' ' : (origin.type == dtl::SES_ADD ? '+' : '-'), text});
  }
  // Readers expect what goes to come before what replaces it.
  for (auto run = lines.begin(); run != lines.end();) {
    const auto end = std::ranges::find(run, lines.end(), ' ', &DiffLine::mark);
    std::stable_partition(run, end, [](const DiffLine& line) { return line.mark == '-'; });
    run = end == lines.end() ? end : end + 1;
  }
  return lines;
}

}  // namespace

std::vector<Edit> line_edits(std::string_view before, std::string_view after) {
  const std::vector<DiffLine> lines = compare_lines(before, after);
  std::vector<Edit> edits;
  Offset at = 0;
  for (auto run = lines.begin(); run != lines.end();) {
    if (run->mark == ' ') {
      at += run++->text.size();
      continue;
    }
    const auto end = std::ranges::find(run, lines.end(), ' ', &DiffLine::mark);
    auto added = std::ranges::find(run, end, '+', &DiffLine::mark);
    const bool goes_by_lines = added - run == end - added;
    if (!goes_by_lines) edits.push_back({{at, at}, ""});
    for (const auto last = added; run != last; ++run) {
      if (goes_by_lines) edits.push_back({{at, at}, std::string(added++->text)});
      edits.back().target.end = at += run->text.size();
    }
    for (; added != end; ++added) edits.back().text += added->text;
    run = end;
  }
  return edits;
}

std::string unified_diff(std::string_view before, std::string_view after) {
  const std::vector<DiffLine> lines = compare_lines(before, after);
  std::vector<bool> shown(lines.size());
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (lines[index].mark == ' ') continue;
    const std::size_t end = std::min(lines.size(), index + context_lines + 1);
    for (std::size_t near = index - std::min(index, context_lines); near < end; ++near) shown[near] = true;
  }

  std::string result;
  std::size_t old_line = 1;
  std::size_t new_line = 1;
  for (std::size_t index = 0; index < lines.size(); ++index, ++old_line, ++new_line) {
    const std::size_t old_start = old_line;
    const std::size_t new_start = new_line;
    std::string body;
    for (; index < lines.size() && shown[index]; ++index) {
      const auto& [mark, text] = lines[index];
      body +=
          fmt::format("{}{}{}", mark, text, text.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
      old_line += mark != '+' ? 1 : 0;
      new_line += mark != '-' ? 1 : 0;
    }
    if (body.empty()) continue;
    result += fmt::format("@@ -{},{} +{},{} @@\n{}", old_start, old_line - old_start, new_start,
                          new_line - new_start, body);
  }
  return result;
}

}  // namespace metamorphic
