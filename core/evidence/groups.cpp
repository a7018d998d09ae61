#include "core/evidence/groups.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace metamorphic {
namespace {

using GroupKey = std::tuple<std::string, std::string, Kind, std::string, std::string, std::string>;

GroupKey key_of(const Group& group) {
  return {group.analyzer, group.code, group.kind, group.transform, group.moved_to, group.trigger};
}

bool is_gain_of_a_move(const Check& check, const Finding& finding) {
  const Difference& gain = finding.difference();
  return gain.kind == Kind::gained && std::ranges::any_of(check.findings, [&](const Finding& loss) {
           return loss.stands() && loss.transform == finding.transform &&
                  loss.difference().is(Kind::lost, gain.counterpart) &&
                  loss.difference().counterpart == finding.code();
         });
}

std::map<GroupKey, std::vector<Member>> members_by_group(const SweepRecord& record) {
  std::map<GroupKey, std::vector<Member>> groups;
  for (const FileRecord& file : record.files) {
    for (const Check& check : file.checks) {
      for (const Finding& finding : check.findings) {
        if (!finding.stands() || is_gain_of_a_move(check, finding)) continue;
        const Difference& difference = finding.difference();
        const std::string moved_to = difference.kind == Kind::lost ? difference.counterpart : "";
        groups[{check.analyzer, finding.code(), difference.kind, finding.transform, moved_to,
                finding.sites.front().trigger}]
            .push_back({&file, &check, &finding});
      }
    }
  }
  for (auto& [key, members] : groups) {
    std::ranges::stable_sort(members, {}, [](const Member& member) {
      const Site& site = member.finding->sites.front();
      return std::tuple(!member.finding->is_new(), !site.difference.is_safe_fix, site.earlier.size(),
                        site.steps.size() > 1, site.is_contrived, !member.finding->proof.is_identical_code,
                        member.file->bytes);
    });
  }
  return groups;
}

}  // namespace

std::vector<Group> group_findings(const SweepRecord& record) {
  std::vector<Group> groups;
  for (const auto& [key, members] : members_by_group(record)) {
    Group& group = groups.emplace_back();
    std::tie(group.analyzer, group.code, group.kind, group.transform, group.moved_to, group.trigger) = key;
    for (const Member& member : members) {
      group.files.push_back(member.file->shown_path());
      group.sites += member.finding->sites.size();
    }
  }
  return groups;
}

std::vector<std::vector<Member>> members_of_groups(const SweepRecord& record) {
  auto by_key = members_by_group(record);
  std::vector<std::vector<Member>> members;
  members.reserve(record.groups.size());
  for (const Group& group : record.groups) members.push_back(std::move(by_key[key_of(group)]));
  return members;
}

void list_members(SweepRecord& record) {
  const std::vector<std::vector<Member>> members = members_of_groups(record);
  for (std::size_t index = 0; index < members.size(); ++index) {
    std::vector<std::string>& files = record.groups[index].files;
    files.clear();
    for (const Member& member : members[index]) files.push_back(member.file->shown_path());
  }
}

bool same_group(const Group& left, const Group& right) {
  return key_of(left) == key_of(right);
}

}  // namespace metamorphic
