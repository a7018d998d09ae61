#include "core/evidence/merge.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "cli/catalog.hpp"
#include "cli/commands/commands.hpp"
#include "cli/finding_folder.hpp"
#include "cli/output_folder.hpp"
#include "cli/record_file.hpp"
#include "cli/results.hpp"
#include "core/evidence/groups.hpp"
#include "core/support/errors.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

struct MergeArguments {
  std::vector<std::string> paths;
  std::string out = default_out;
  Publishing publishing;
  std::optional<std::string> config;

  void declare(Options& options) {
    options.operands("SHARD", "The output folder, or the report, of each shard", paths);
    declare_findings_folder(options, out);
    publishing.declare(options);
    declare_config(options, config);
  }
};

/// The merge gets a new digest, which must not vouch for a shard that was changed.
SweepRecord read_intact_record(const std::string& path) {
  StoredRecord stored = read_stored_record(path, "shard");
  if (stored.stated_digest != stored.digest)
    throw UsageError(fmt::format("the shard {} has changed since it was written", path));
  return std::move(stored.record);
}

/// Takes the folder from the shard that had the group's smallest finding, as one sweep would have chosen it.
void adopt_folder(Group& group, const std::string& name, const Member& smallest,
                  const std::vector<ShardRecord>& shards, const std::string& out) {
  for (const ShardRecord& shard : shards) {
    const std::vector<Group>& groups = shard.record.groups;
    const auto own =
        std::ranges::find_if(groups, [&](const Group& other) { return same_group(group, other); });
    if (own == groups.end()) continue;
    const std::vector<Member> members = members_of_groups(shard.record)[own - groups.begin()];
    if (members.empty() || !is_same_seed(*members[0].file, *smallest.file) ||
        members[0].finding->sites[0].rank != smallest.finding->sites[0].rank) {
      continue;
    }
    Group shown = *own;
    std::tie(shown.files, shown.sites, shown.folder) = std::tie(group.files, group.sites, group.folder);
    group = std::move(shown);
    const std::string folder = "findings/" + name;
    const fs::path source =
        fs::path(shard.name).parent_path() / "findings" / folder_name(groups, own - groups.begin());
    if (!fs::is_directory(source)) return;
    group.folder = folder;
    fs::create_directories(fs::path(out) / folder);
    fs::copy(source, fs::path(out) / folder, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    return;
  }
}

int run_merge(const MergeArguments& arguments, const Extensions& extensions) {
  if (arguments.paths.empty()) throw UsageError("give the output folder of each shard");
  std::vector<ShardRecord> shards;
  for (const std::string& path : arguments.paths) {
    const std::string report = record_path(path);
    shards.push_back({report, read_intact_record(report)});
    if (lies_in(report, arguments.out + "/report.json") || lies_among_findings(report, arguments.out)) {
      throw UsageError(fmt::format("the merge would replace {}; give another --out", report));
    }
  }
  SweepRecord record = merge_shards(shards);
  const Catalog catalog({extensions, arguments.config});
  const Results results(arguments.out, arguments.publishing, {.configuration = arguments.config}, catalog);
  const auto& accepted = results.accepted();
  if (accepted) apply_acceptance(record, *accepted);
  const std::vector<std::vector<Member>> members = members_of_groups(record);
  for (std::size_t index = 0; index < members.size(); ++index)
    adopt_folder(record.groups[index], folder_name(record.groups, index), members[index].front(), shards,
                 arguments.out);
  // What the reductions found to blame may be accepted too.
  if (accepted) apply_acceptance(record, *accepted);
  return results.publish(record);
}

}  // namespace

Command merge_command() {
  return make_command("merge", "Join the shards of a sweep", run_merge);
}

}  // namespace metamorphic
