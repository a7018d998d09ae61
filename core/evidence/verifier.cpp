#include "core/evidence/verifier.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/evidence/groups.hpp"
#include "core/evidence/idle_rules.hpp"
#include "core/evidence/since.hpp"
#include "core/evidence/totals.hpp"
#include "core/support/digest.hpp"
#include "core/support/paths.hpp"

namespace metamorphic {
namespace {

/// A count of a file, beside the sum of its objects' parts in it.
struct Share {
  std::string what;
  std::size_t of_file = 0;
  std::size_t of_objects = 0;
};

std::vector<Share> shares_of(const FileRecord& file) {
  const auto functions = static_cast<std::size_t>(std::ranges::count_if(
      file.objects, [](const CodeObject& object) { return object.key != top_level_key; }));
  std::vector<Share> shares{{"functions", file.functions, functions}};
  for (std::size_t index = 0; index < file.checks.size(); ++index) {
    const Check& check = file.checks[index];
    Share diagnostics{"diagnostics of " + check.analyzer, check.diagnostics, check.unattributed};
    Share steps{"steps under " + check.analyzer};
    for (const auto& [transform, counts] : check.transforms) steps.of_file += counts.steps;
    for (const CodeObject& object : file.objects) {
      diagnostics.of_objects += object.checks[index].diagnostics;
      for (const auto& [transform, evidence] : object.checks[index].transforms)
        steps.of_objects += evidence.counts.steps;
    }
    shares.insert(shares.end(), {diagnostics, steps});
  }
  return shares;
}

bool is_backed(Status status, const std::string& reason, std::size_t steps) {
  return status == Status::measured ? steps > 0 : !reason.empty();
}

bool is_backed(const auto& check, const auto& steps_of) {
  std::size_t steps = 0;
  for (const auto& [transform, entry] : check.transforms) steps += steps_of(entry);
  return is_backed(check.status, check.reason, steps);
}

bool are_statuses_backed(const CodeObject& object) {
  return std::ranges::all_of(object.checks, [](const ObjectCheck& check) {
    return is_backed(check, [](const Evidence& evidence) { return evidence.counts.steps; }) &&
           std::ranges::all_of(check.transforms, [](const auto& entry) {
             return is_backed(entry.second.status, entry.second.reason, entry.second.counts.steps);
           });
  });
}

void check_file_sums(const FileRecord& file, Level& level) {
  const auto unbacked = [&](const std::string& where) {
    level.fail("status",
               fmt::format("{} is measured without a step, or not measured without a reason", where));
  };
  for (const Check& check : file.checks) {
    if (!is_backed(check, [](const StepCounts& counts) { return counts.steps; })) unbacked(file.path);
    std::size_t fired = 0;
    for (const auto& [code, count] : check.fired) fired += count;
    if (fired != check.diagnostics) {
      level.fail("rule-sum", fmt::format("{} has {} diagnostics, and its rules fired {}", file.path,
                                         check.diagnostics, fired));
    }
  }
  std::set<std::string_view> keys;
  for (const CodeObject& object : file.objects) {
    if (!are_statuses_backed(object)) unbacked(file.path + ": " + object.key);
    if (!keys.insert(object.key).second)
      level.fail("key", fmt::format("{} has two entries with the key {}", file.path, object.key));
  }
  // Objects that fall short are missing ones, which is L3's to say.
  for (const Share& share : shares_of(file)) {
    if (share.of_objects <= share.of_file) continue;
    level.fail("object-sum", fmt::format("{} has {} {}, and its functions and top level add up to {}",
                                         file.path, share.of_file, share.what, share.of_objects));
  }
}

bool groups_fit_findings(const SweepRecord& record) {
  return std::ranges::equal(
      record.groups, group_findings(record), [](const Group& stated, const Group& made) {
        return same_group(stated, made) && stated.files == made.files && stated.sites == made.sites;
      });
}

void check_hash(const std::string& path, const std::string& hash, const Inputs& inputs, Level& level) {
  const std::optional<std::string> text = inputs.read(path);
  if (hash.empty()) {
    level.doubt("no-hash", fmt::format("the sweep did not read {}", path));
  } else if (!text) {
    level.fail("missing-input", fmt::format("{} cannot be read", path));
  } else if (sha256(*text) != hash) {
    level.fail("changed-input", fmt::format("{} is not the file that was swept", path));
  }
}

void check_files_listed(const SweepRecord& record, const Inputs& inputs, Level& level) {
  std::set<std::string> known;
  for (const FileRecord& file : record.files) known.insert(normal_path(file.path));
  for (const std::string& root : record.scope.roots) {
    for (const std::string& path : inputs.source_files(root, record.scope.excluded)) {
      if (known.insert(normal_path(path)).second)
        level.fail("missing-file", fmt::format("{} is neither swept nor excluded", path));
    }
  }
  for (const FileRecord& file : record.files) {
    const auto holds_it = [&](const std::string& root) { return is_within(file.path, root); };
    if (std::ranges::none_of(record.scope.roots, holds_it))
      level.fail("outside-scope", fmt::format("{} lies under none of the swept paths", file.path));
  }
}

/// Front ends and grammars may disagree on whether a function begins at its annotations, but not on its end.
void check_functions_listed(const FileRecord& file, const ListedFunctions& listed, Level& level) {
  std::multiset<std::uint32_t> ends;
  for (const CodeObject& object : file.objects) {
    if (object.key != top_level_key) ends.insert(object.last_line);
  }
  for (const auto& [first, last] : listed.lines) {
    if (const auto own = ends.find(last); own != ends.end()) {
      ends.erase(own);
    } else if (listed.is_whole) {
      level.fail("missing-object",
                 fmt::format("{}:{}: this function has no entry in the record", file.path, first));
    }
  }
  if (!listed.is_whole) {
    level.doubt("not-listed", fmt::format("the grammar alone cannot list all functions of {}", file.path));
  } else if (!ends.empty()) {
    level.fail("invented-object", fmt::format("{}:{}: no function ends here", file.path, *ends.begin()));
  }
}

void check_file_complete(const FileRecord& file, const Inputs* inputs, Level& level) {
  const auto is_foreign = [](const Check& check) { return check.reason == other_language; };
  const bool claims_nothing = std::ranges::count(file.checks, Status::measured, &Check::status) == 0;
  if (file.objects.empty() && claims_nothing) {
    if (!std::ranges::all_of(file.checks, is_foreign))
      level.doubt("not-read", fmt::format("the sweep could not divide {} into functions", file.path));
    return;
  }
  if (std::ranges::count(file.objects, top_level_key, &CodeObject::key) == 0)
    return level.fail("missing-object", fmt::format("{} has no entry for its top level", file.path));
  for (const Share& share : shares_of(file)) {
    if (share.of_objects >= share.of_file) continue;
    return level.fail("missing-object",
                      fmt::format("{} has {} {}, and its functions and top level account for {}", file.path,
                                  share.of_file, share.what, share.of_objects));
  }
  if (inputs == nullptr) return;
  const std::optional<std::string> text = inputs->read(file.path);
  if (text && sha256(*text) == file.sha256)
    return check_functions_listed(file, inputs->functions(file.path, *text), level);
  level.doubt("not-listed", fmt::format("{} is not at hand as it was swept", file.path));
}

}  // namespace

void Level::fail(std::string code, std::string text) {
  remarks.push_back({Result::failed, std::move(code), std::move(text)});
}

void Level::doubt(std::string code, std::string text) {
  remarks.push_back({Result::partial, std::move(code), std::move(text)});
}

Level::Result Level::result() const {
  return remarks.empty() ? Result::passed : std::ranges::max(remarks, {}, &Remark::result).result;
}

Level verify_intact(const StoredRecord& stored) {
  Level level;
  const SweepRecord& record = stored.record;
  if (stored.stated_digest != stored.digest) level.fail("digest", "it has changed since it was written");
  for (const auto& [name, stated, sum] : stored.wrong_totals)
    level.fail("total", fmt::format("the total '{}' is {}, and the files add up to {}", name, stated, sum));
  if (record.complete && !groups_fit_findings(record))
    level.fail("groups", "its groups are not those of its findings");
  if (!is_dated_properly(record))
    level.fail("since", "what it calls new, old or fixed does not fit its analyzers and findings");
  for (const FileRecord& file : record.files) check_file_sums(file, level);
  return level;
}

Level verify_bound(const SweepRecord& record, const Inputs* inputs) {
  if (inputs == nullptr)
    return {
        {{Level::Result::not_checked, "no-inputs", "--inputs names the folder that its paths start from"}}};
  if (record.files.empty()) return {{{Level::Result::not_checked, "no-seeds", "it names no seed"}}};
  Level level;
  std::set<std::pair<std::string_view, std::string_view>> checked;
  for (const FileRecord& file : record.files) {
    check_hash(file.path, file.sha256, *inputs, level);
    for (const auto& [path, hash] : file.includes) {
      if (checked.emplace(path, hash).second) check_hash(path, hash, *inputs, level);
    }
  }
  if (!record.tool.configuration_path.empty())
    check_hash(record.tool.configuration_path, record.tool.configuration, *inputs, level);
  return level;
}

Level verify_complete(const SweepRecord& record, const Inputs* inputs) {
  Level level;
  if (!record.complete) level.fail("stopped", "its sweep was stopped before the end");
  if (record.shard.count > 1) level.doubt("shard", "it is one shard of a sweep");
  if (record.files.empty()) level.doubt("no-seeds", "it names no seed");
  for (const std::string& sentence : idle_rules(record)) level.doubt("idle-rule", sentence);
  inputs != nullptr
      ? check_files_listed(record, *inputs, level)
      : level.doubt("no-inputs", "without --inputs, only its own counts can show what is missing");
  for (const FileRecord& file : record.files) check_file_complete(file, inputs, level);
  return level;
}

}  // namespace metamorphic
