#pragma once

#include <string>
#include <vector>

#include "core/evidence/record.hpp"

namespace metamorphic {

struct ShardRecord {
  /// Where it came from, for messages.
  std::string name;
  SweepRecord record;
};

/// The record that one sweep would have written, without the folders of its groups. Throws UsageError unless
/// the records are all the shards of one sweep, once each.
SweepRecord merge_shards(const std::vector<ShardRecord>& shards);

/// Whether the records of two shards are about one seed.
bool is_same_seed(const FileRecord& one, const FileRecord& other);

}  // namespace metamorphic
