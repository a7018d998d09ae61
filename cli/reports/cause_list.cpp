#include "cli/reports/cause_list.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "cli/render/text.hpp"
#include "core/evidence/causes.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

constexpr std::size_t max_slug_bytes = 16;
constexpr std::size_t max_analyzer_bytes = 40;

/// Each half of a move is a finding of its own, and one may be accepted while the other is new.
std::vector<Member> with_gains_of_moves(const std::vector<Member>& members) {
  std::vector<Member> all;
  for (const Member& member : members) {
    all.push_back(member);
    const Difference& loss = member.finding->difference();
    if (loss.kind != Kind::lost || loss.counterpart.empty()) continue;
    for (const Finding& gain : member.check->findings) {
      if (gain.stands() && gain.transform == member.finding->transform &&
          gain.difference().is(Kind::gained, loss.counterpart) &&
          gain.difference().counterpart == loss.diagnostic.code) {
        all.push_back({member.file, member.check, &gain});
      }
    }
  }
  std::ranges::stable_partition(all, &Finding::is_new, &Member::finding);
  return all;
}

/// In lower case, and with a hyphen for all but letters and digits.
std::string hyphenated(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char byte) {
    return static_cast<char>(std::isalnum(byte) != 0 ? std::tolower(byte) : '-');
  });
  return text;
}

/// The first words of a title that say something.
std::string slug_of(const std::string& title) {
  static const std::set<std::string_view> fillers{"a",   "also",   "an", "by",      "in",
                                                  "is",  "misled", "of", "rewrite", "that",
                                                  "the", "which",  "on", "or",      "with"};
  const std::string words = hyphenated(title);
  std::string slug;
  for (const std::string_view word : split(words, '-')) {
    if (fillers.contains(word)) continue;
    if (!slug.empty() && slug.size() + word.size() > max_slug_bytes) break;
    slug += fmt::format("-{}", word.substr(0, max_slug_bytes));
  }
  return slug;
}

std::vector<std::string> rules_hit_by(const ListedCause& cause) {
  std::vector<std::string> rules;
  std::set<std::string_view> known;
  for (const ListedGroup& group : cause.groups) {
    for (const Member& member : group.members) {
      if (member.finding->is_new() == cause.is_new() && known.insert(member.finding->code()).second)
        rules.push_back(member.finding->code());
    }
  }
  return rules;
}

}  // namespace

Standing standing_of(const Finding& finding) {
  if (!finding.accepted.empty()) return Standing::accepted;
  return finding.is_new() ? Standing::new_ : Standing::old;
}

std::string_view name_of(Standing standing) {
  constexpr std::array<std::string_view, 3> names{"new", "old", "accepted"};
  return names.at(static_cast<std::size_t>(standing));
}

void Standings::add(const Finding& finding) {
  const Standing standing = standing_of(finding);
  ++(standing == Standing::new_ ? fresh : (standing == Standing::old ? old : accepted));
}

std::string Standings::text() const {
  if (fresh == all()) return counted(fresh, "finding");
  std::string text;
  for (const auto& [count, name] :
       {std::pair(fresh, "new"), std::pair(old, "old"), std::pair(accepted, "accepted")}) {
    if (count == 0) continue;
    text += text.empty() ? counted(count, fmt::format("{} finding", name))
                         : fmt::format(", {} {}", figure(count), name);
  }
  return text;
}

const std::string& ListedCause::example_diff() const {
  const Group& group = *groups.front().group;
  const std::string& reduced = is_of_fix(group.kind) ? group.fix_diff : group.diff;
  return reduced.empty() ? example().finding->diff : reduced;
}

std::string ListedCause::issue_path() const {
  return fmt::format("{}/{}/issue.md", causes_folder, folder);
}

std::vector<ListedCause> list_causes(const SweepRecord& record) {
  const std::vector<std::vector<Member>> members = members_of_groups(record);
  std::vector<ListedCause> listed;
  std::size_t number = 0;
  for (const Cause& cause : causes_of(record)) {
    ++number;
    ListedCause own{
        .number = number,
        .title = cause.title,
        .analyzer = cause.analyzer,
        .folder = fmt::format("{}-{}{}", number, hyphenated(cause.analyzer.substr(0, max_analyzer_bytes)),
                              slug_of(cause.title)),
        .is_contrived = cause.is_contrived};
    for (const std::size_t index : cause.groups) {
      // A stored record may name a group that it has no finding of.
      if (members[index].empty()) continue;
      ListedGroup group{index, &record.groups[index], with_gains_of_moves(members[index]), {}};
      for (const Member& member : group.members) {
        group.counts.add(*member.finding);
        own.counts.add(*member.finding);
      }
      own.groups.push_back(std::move(group));
    }
    if (own.groups.empty()) continue;
    std::ranges::stable_partition(own.groups, [](const ListedGroup& one) { return one.counts.fresh > 0; });
    own.rules = rules_hit_by(own);
    listed.push_back(std::move(own));
  }
  std::ranges::stable_partition(listed, &ListedCause::is_new);
  return listed;
}

Standings standings_of(const SweepRecord& record) {
  Standings counts;
  for (const FileRecord& file : record.files) {
    for (const Check& check : file.checks) {
      for (const Finding& finding : check.findings) {
        if (finding.stands()) counts.add(finding);
      }
    }
  }
  return counts;
}

bool has_previous_build(const SweepRecord& record) {
  return std::ranges::any_of(record.analyzers,
                             [](const AnalyzerRecord& analyzer) { return !analyzer.against.empty(); });
}

}  // namespace metamorphic
