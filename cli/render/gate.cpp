#include "cli/render/gate.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>

#include <fmt/format.h>

#include "cli/render/text.hpp"
#include "core/evidence/groups.hpp"

namespace metamorphic {
namespace {

void print_row(std::string_view label, const std::string& text) {
  fmt::print("{}: {}\n", label, printable(text));
}

std::string text_of(const Gap& gap) {
  if (gap.of == Gap::Of::rule) return fmt::format("{}: the rule {} {}", gap.analyzer, gap.subject, gap.text);
  return fmt::format("{}: {}:{}: {} {}", gap.analyzer, gap.file, gap.line,
                     gap.subject.empty() ? "the file" : gap.subject, gap.text);
}

std::string text_of(const Breach& breach) {
  switch (breach.of) {
    case Breach::Of::missing_analyzer:
      return "it has floors, and is not in this sweep";
    case Breach::Of::missing_floors:
      return "it has no floors; --update writes today's values";
    case Breach::Of::floor:
      return fmt::format("{} is {}, below its floor of {}", breach.measure, breach.value.value_or(0),
                         breach.limit);
    default:
      return breach.value ? fmt::format("{} is {}, above its ceiling of {}", breach.measure, *breach.value,
                                        breach.limit)
                          : fmt::format("{} has a ceiling, and could not be counted", breach.measure);
  }
}

std::string text_of(const AcceptedFinding& entry) {
  if (!entry.trigger.empty()) return fmt::format("{}: the cause '{}'", entry.analyzer, entry.trigger);
  const std::string where =
      entry.functions.empty() ? "" : fmt::format(" in {}", fmt::join(entry.functions, ", "));
  return fmt::format("{}: {}: {} {} [{}]{}", entry.analyzer, entry.file, entry.code, name_of(entry.kind),
                     entry.transform, where);
}

}  // namespace

void print_gaps(const std::vector<Gap>& gaps, bool all) {
  constexpr std::size_t max_of_a_kind = 10;
  constexpr std::array<std::string_view, 3> nouns{"more rule", "more function", "more file"};
  std::map<std::pair<std::string, Gap::Of>, std::size_t> counts;
  for (const Gap& gap : gaps) {
    if (++counts[{gap.analyzer, gap.of}] <= max_of_a_kind || all) print_row("gap", text_of(gap));
  }
  for (const auto& [key, count] : counts) {
    if (all || count <= max_of_a_kind) continue;
    print_row("gap",
              fmt::format("{}: {} with --all-gaps", key.first,
                          counted(count - max_of_a_kind, nouns.at(static_cast<std::size_t>(key.second)))));
  }
  if (!gaps.empty()) fmt::print("\n");
}

void print_measures(const Floors& floors, const Floors& today) {
  for (const auto& [analyzer, values] : today) {
    std::size_t steps = 0;
    for (const auto& [transform, count] : values.steps) steps += count;
    std::vector<std::string> parts{fmt::format("steps {}", steps)};
    for (const Counts* counts : {&values.at_least, &values.at_most}) {
      for (const auto& [name, count] : *counts) parts.push_back(fmt::format("{} {}", name, count));
    }
    print_row("measured", fmt::format("{}: {}", analyzer, fmt::join(parts, ", ")));
    const auto limits = floors.find(analyzer);
    if (limits == floors.end()) continue;
    for (const auto member : {&Measures::version, &Measures::platform}) {
      const std::string& then = limits->second.*member;
      if (then.empty() || then == values.*member) continue;
      print_row("note", fmt::format("{}: the floors were measured with '{}', and this sweep with '{}'",
                                    analyzer, then, values.*member));
    }
  }
}

void print_breaches(const std::vector<Breach>& breaches) {
  for (const Breach& breach : breaches) {
    const std::string silent =
        breach.silent.empty() ? "" : fmt::format("; silent now: {}", fmt::join(breach.silent, ", "));
    print_row("broken", breach.analyzer + ": " + text_of(breach) + silent);
  }
}

void print_new_findings(const SweepRecord& record, const std::vector<Cause>& causes) {
  constexpr std::size_t max_of_a_cause = 3;
  const std::vector<std::vector<Member>> members = members_of_groups(record);
  for (std::size_t index = 0; index < causes.size(); ++index) {
    std::vector<Member> fresh;
    for (const std::size_t group : causes[index].groups)
      std::ranges::copy_if(members[group], std::back_inserter(fresh), &Finding::is_new, &Member::finding);
    if (fresh.empty()) continue;
    print_row(fmt::format("cause {}", index + 1),
              fmt::format("{}: {}, with {}", causes[index].analyzer, causes[index].title,
                          counted(fresh.size(), "new finding")));
    fresh.resize(std::min(fresh.size(), max_of_a_cause));
    for (const auto& [file, check, finding] : fresh)
      print_row("new", text_of(entry_for(*file, *check, *finding)));
  }
}

void print_stale_entries(const std::vector<AcceptedFinding>& entries, const std::string& path) {
  for (const AcceptedFinding& entry : entries)
    print_row("stale", fmt::format("{} no longer occurs; remove it from {}", text_of(entry), path));
}

}  // namespace metamorphic
