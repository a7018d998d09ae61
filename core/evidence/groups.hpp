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
std::vector<Group> group_findings(const Record& record);

/// The findings of a group, the smallest seed first. Of a move, only the loss.
std::vector<Member> members_of(const Record& record, const Group& group);

bool same_group(const Group& left, const Group& right);

}  // namespace metamorphic
