#include "core/evidence/merge.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include <fmt/core.h>

#include "core/evidence/groups.hpp"
#include "core/evidence/objects.hpp"
#include "core/evidence/since.hpp"
#include "core/support/errors.hpp"

namespace metamorphic {
namespace {

/// Under `--tests` each shard harvests into a folder of its own. There a case's folder is named by its
/// content.
std::string_view place_in_harvest(const FileRecord& file) {
  const std::string_view path = file.path;
  const std::size_t start = file.origin.file.empty() ? std::string_view::npos : path.rfind("/tests/cases/");
  return start == std::string_view::npos ? path : path.substr(start);
}

/// What the two records disagree on, or nothing.
std::string mismatch(const SweepRecord& left, const SweepRecord& right) {
  if (left.shard.count != right.shard.count) return "the number of shards";
  if (left.settings != right.settings) return "the options, or the version of metamorphic";
  const auto same_analyzer = [](const AnalyzerRecord& one, const AnalyzerRecord& other) {
    return std::tie(one.name, one.version, one.digest) == std::tie(other.name, other.version, other.digest);
  };
  if (!std::ranges::equal(left.analyzers, right.analyzers, same_analyzer))
    return left.analyzers.empty() || left.analyzers.front().against.empty()
               ? "the analyzer, its version or its arguments"
               : "the analyzer, its arguments or its previous build";
  if (!std::ranges::equal(left.files, right.files, is_same_seed)) return "the list of seeds";
  for (std::size_t index = 0; index < left.files.size(); ++index) {
    const FileRecord& one = left.files[index];
    const FileRecord& other = right.files[index];
    // A seed that a shard had no time to read has no digest.
    const bool differs = !one.sha256.empty() && !other.sha256.empty() && one.sha256 != other.sha256;
    const bool includes_alike = one.path == other.path
                                    ? one.includes == other.includes
                                    : std::ranges::equal(one.includes, other.includes, {},
                                                         &IncludedFile::sha256, &IncludedFile::sha256);
    if (!one.objects.empty() && !other.objects.empty() && !includes_alike)
      return "what " + one.path + " includes";
    const bool other_objects =
        !one.objects.empty() && !other.objects.empty() && one.objects.size() != other.objects.size();
    if (differs || other_objects || one.checks.size() != other.checks.size())
      return "the content of " + one.path;
  }
  return "";
}

std::map<std::size_t, const ShardRecord*> in_order(const std::vector<ShardRecord>& shards) {
  std::map<std::size_t, const ShardRecord*> ordered;
  for (const ShardRecord& shard : shards) {
    if (!shard.record.complete)
      throw UsageError(fmt::format("{} is of a sweep that was stopped", shard.name));
    if (const std::string what = mismatch(shards.front().record, shard.record); !what.empty()) {
      throw UsageError(fmt::format("{} and {} are not of one sweep: they differ in {}", shards.front().name,
                                   shard.name, what));
    }
    const auto [known, is_new] = ordered.emplace(shard.record.shard.index, &shard);
    if (!is_new)
      throw UsageError(
          fmt::format("{} and {} are both shard {}", known->second->name, shard.name, known->first));
  }
  const std::size_t count = shards.at(0).record.shard.count;
  for (std::size_t index = 1; index <= count; ++index) {
    if (!ordered.contains(index)) throw UsageError(fmt::format("shard {}/{} is missing", index, count));
  }
  return ordered;
}

void add_file(FileRecord& into, const FileRecord& more) {
  if (into.sha256.empty()) {
    std::tie(into.sha256, into.functions, into.not_understood, into.refusals, into.objects, into.includes) =
        std::tie(more.sha256, more.functions, more.not_understood, more.refusals, more.objects,
                 more.includes);
  } else {
    for (std::size_t index = 0; index < std::min(into.objects.size(), more.objects.size()); ++index)
      add_object(into.objects[index], more.objects[index]);
  }
  for (std::size_t index = 0; index < into.checks.size(); ++index) into.checks[index].add(more.checks[index]);
}

}  // namespace

bool is_same_seed(const FileRecord& one, const FileRecord& other) {
  return one.origin == other.origin && place_in_harvest(one) == place_in_harvest(other);
}

SweepRecord merge_shards(const std::vector<ShardRecord>& shards) {
  const auto ordered = in_order(shards);
  SweepRecord merged = ordered.at(1)->record;
  merged.shard = {};
  for (const auto& [number, shard] : ordered) {
    if (number == 1) continue;
    merged.timing.milliseconds += shard->record.timing.milliseconds;
    for (std::size_t index = 0; index < merged.analyzers.size(); ++index)
      merged.analyzers[index].runs += shard->record.analyzers[index].runs;
    for (std::size_t index = 0; index < merged.files.size(); ++index)
      add_file(merged.files[index], shard->record.files[index]);
    merged.fixed.insert(merged.fixed.end(), shard->record.fixed.begin(), shard->record.fixed.end());
  }
  settle_objects(merged);
  settle_fixed(merged);
  merged.groups = group_findings(merged);
  return merged;
}

}  // namespace metamorphic
