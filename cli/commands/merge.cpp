#include "core/evidence/merge.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "cli/catalog.hpp"
#include "cli/commands/commands.hpp"
#include "cli/finding_folder.hpp"
#include "cli/output_folder.hpp"
#include "cli/render/findings.hpp"
#include "cli/render/summary.hpp"
#include "core/evidence/groups.hpp"
#include "core/evidence/report_json.hpp"
#include "core/support/errors.hpp"
#include "drivers/files.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

ShardRecord read_shard(const std::string& given) {
  const std::string path = fs::is_directory(given) ? (fs::path(given) / "report.json").string() : given;
  try {
    return {path, from_report_json(read_file(path))};
  } catch (const std::runtime_error& error) {
    throw UsageError(fmt::format("cannot read the shard {}: {}", path, error.what()));
  }
}

/// Takes the folder from the shard that had the group's smallest finding, as one sweep would have chosen it.
void adopt_folder(Group& group, const Member& smallest, const std::vector<ShardRecord>& shards,
                  const std::string& out) {
  for (const ShardRecord& shard : shards) {
    const std::vector<Group>& groups = shard.record.groups;
    const auto own =
        std::ranges::find_if(groups, [&](const Group& other) { return same_group(group, other); });
    if (own == groups.end()) continue;
    const std::vector<Member> members = members_of_groups(shard.record)[own - groups.begin()];
    if (members.empty() || members[0].file->path != smallest.file->path ||
        members[0].finding->sites[0].rank != smallest.finding->sites[0].rank) {
      continue;
    }
    std::tie(group.reduced, group.lines, group.steps, group.diff) =
        std::tie(own->reduced, own->lines, own->steps, own->diff);
    const std::string folder = "findings/" + folder_name(group);
    const fs::path source = fs::path(shard.name).parent_path() / folder;
    if (!fs::is_directory(source)) return;
    group.folder = folder;
    fs::create_directories(fs::path(out) / folder);
    fs::copy(source, fs::path(out) / folder, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    return;
  }
}

}  // namespace

int run_merge(const Arguments& arguments) {
  if (arguments.paths.empty()) throw UsageError("give the output folder of each shard");
  std::vector<ShardRecord> shards;
  for (const std::string& path : arguments.paths) {
    const std::string report = shards.emplace_back(read_shard(path)).name;
    if (lies_in(report, arguments.out + "/report.json") || lies_in(report, arguments.out + "/findings")) {
      throw UsageError(fmt::format("the merge would replace {}; give another --out", report));
    }
  }
  SweepRecord record = merge_shards(shards);

  prepare_output_folder(arguments.out, {"report.json", "findings"});
  const std::vector<std::vector<Member>> members = members_of_groups(record);
  for (std::size_t index = 0; index < members.size(); ++index)
    adopt_folder(record.groups[index], members[index].front(), shards, arguments.out);
  const std::string report = arguments.out + "/report.json";
  write_file(report, to_report_json(record));
  print_findings(record, Catalog(arguments).transforms(), arguments.out);
  return print_summary(record, arguments.allow_unverifiable, report);
}

}  // namespace metamorphic
