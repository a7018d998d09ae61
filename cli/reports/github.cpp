#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/format.h>

#include "cli/reports/formats.hpp"
#include "cli/reports/inert_text.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

/// The runner undoes these escapes. No CR is left in inert text.
std::string command_data(std::string_view text) {
  return replace_all(replace_all(inert_lines(text), "%", "%25"), "\n", "%0A");
}

std::string command_property(std::string_view text) {
  return replace_all(replace_all(command_data(inert_line(text)), ":", "%3A"), ",", "%2C");
}

std::string file_property(const FileRecord& file) {
  return "file=" + command_property(std::filesystem::path(file.shown_path()).lexically_normal().string());
}

std::string annotation_of(const Member& member, const ListedCause& cause, EditorColumns& columns) {
  const Place place = member.file->shown(place_in_seed(member.finding->sites.front()));
  const std::size_t column = columns.of(*member.file, place);
  return fmt::format("::{} {},line={}{},title={}::{}\n", member.finding->is_new() ? "error" : "notice",
                     file_property(*member.file), std::max(place.line, 1U),
                     column > 0 ? fmt::format(",col={}", column) : "", command_property(title_of(cause)),
                     command_data(fmt::format("{}", fmt::join(account_of(member), "\n"))));
}

}  // namespace

std::string github_annotations(const Overview& overview) {
  std::string commands;
  for (const std::string& text : overview.obstacles)
    commands += fmt::format("::error title=No pass::{}\n", command_data(inert_line(text)));
  for (const std::string& text : overview.cautions)
    commands += fmt::format("::warning title=metamorphic::{}\n", command_data(text));

  // GitHub shows only the first few of a step, so each cause has its turn before any has a second, and then
  // each group.
  EditorColumns columns;
  std::array<std::string, 3> turns;
  for (const ListedCause& cause : overview.causes) {
    for (const ListedGroup& group : cause.groups) {
      const std::size_t first_turn = &group == &cause.groups.front() ? 0 : 1;
      for (const Member& member : group.members) {
        const bool leads = &member == &group.members.front() && member.finding->is_new();
        turns.at(leads ? first_turn : 2) += annotation_of(member, cause, columns);
      }
    }
  }
  for (const std::string& turn : turns) commands += turn;

  for (const FileRecord& file : overview.record.files) {
    for (const Check& check : file.checks) {
      if (check.status != Status::unverifiable) continue;
      commands += fmt::format("::warning {},title=Not checked::{}\n", file_property(file),
                              command_data(inert_line(why_unchecked(check))));
    }
  }
  return commands;
}

}  // namespace metamorphic
