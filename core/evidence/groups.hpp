#pragma once

#include <vector>

#include "core/evidence/record.hpp"

namespace metamorphic {

/// A finding, and where in a record it stands.
struct Member {
  const FileRecord* file;
  const Check* check;
  const Finding* finding;
};

/// The groups of a record's findings, with their files and sites but no folder yet. Both halves of a move are
/// one.
std::vector<Group> group_findings(const SweepRecord& record);

/// The findings of each group of a record, the new before the accepted, then the smallest seed
/// first. Of a move, only the loss.
std::vector<std::vector<Member>> members_of_groups(const SweepRecord& record);

/// Lists the files of each group anew, since their order depends on which findings are new.
void list_members(SweepRecord& record);

bool same_group(const Group& left, const Group& right);

}  // namespace metamorphic
