#include "core/evidence/acceptance.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <tuple>

#include "core/evidence/fix_totals.hpp"
#include "core/evidence/groups.hpp"
#include "core/support/paths.hpp"
#include "core/support/pattern.hpp"

namespace metamorphic {
namespace {

using FindingKey = std::tuple<std::string, std::string, std::string, std::string, Kind>;

FindingKey identity_of(const AcceptedFinding& entry) {
  return {entry.analyzer, normal_path(entry.file), entry.transform, entry.code, entry.kind};
}

bool covers(const AcceptedFinding& entry, const std::string& function) {
  return entry.functions.empty() || std::ranges::count(entry.functions, function) > 0;
}

void for_each_finding(auto& record, const auto& visit, bool with_unconfirmed = false) {
  for (auto& file : record.files) {
    for (auto& check : file.checks) {
      for (auto& finding : check.findings) {
        if (finding.stands() || (with_unconfirmed && finding.confirmation == Confirmation::out_of_time))
          visit(finding, entry_for(file, check, finding));
      }
    }
  }
}

const AcceptedFinding* accepted_cause(const std::string& trigger, const std::string& analyzer,
                                      const std::vector<AcceptedFinding>& accepted) {
  const auto found = std::ranges::find_if(accepted, [&](const AcceptedFinding& entry) {
    return entry.trigger == trigger && entry.analyzer == analyzer;
  });
  return found != accepted.end() ? &*found : nullptr;
}

/// A reduction may find that a plainer trigger is to blame for a group than its findings name.
void accept_reduced_causes(SweepRecord& record, const std::vector<AcceptedFinding>& accepted) {
  const std::vector<std::vector<Member>> members = members_of_groups(record);
  std::map<const Finding*, std::string> reasons;
  for (std::size_t index = 0; index < members.size(); ++index) {
    const Group& group = record.groups[index];
    const AcceptedFinding* entry = accepted_cause(trigger_of(group), group.analyzer, accepted);
    if (entry == nullptr) continue;
    for (const Member& member : members[index]) reasons[member.finding] = entry->reason;
  }
  for_each_finding(record, [&](Finding& finding, const AcceptedFinding& /*own*/) {
    if (finding.accepted.empty()) finding.accepted = reasons[&finding];
  });
}

/// A crash or a rejection counts whatever `--rule` says.
bool was_compared(const AcceptedFinding& entry, const std::vector<std::string>& named_rules) {
  if (named_rules.empty() || (entry.kind > Kind::gained && !is_of_fix(entry.kind))) return true;
  return std::ranges::any_of(named_rules,
                             [&](const std::string& rule) { return matches_glob(rule, entry.code); });
}

bool was_looked_for(const AcceptedFinding& entry, const SweepRecord& record,
                    const std::map<std::string, const FileRecord*>& files) {
  const auto analyzer = std::ranges::find(record.analyzers, entry.analyzer, &AnalyzerRecord::name);
  if (analyzer == record.analyzers.end() || std::ranges::count(record.transforms, entry.transform) == 0)
    return false;
  if (is_of_fix(entry.kind) &&
      (entry.kind == Kind::fix_changes_behaviour ? analyzer->fixes != fixes_run : analyzer->fixes.empty()))
    return false;
  const auto file = files.find(normal_path(entry.file));
  if (file == files.end()) {
    const auto holds_it = [&](const std::string& path) { return is_within(entry.file, path); };
    return std::ranges::any_of(record.scope.roots, holds_it) &&
           std::ranges::none_of(record.scope.excluded, holds_it, &Exclusion::path);
  }
  const Check& check = file->second->checks.at(analyzer - record.analyzers.begin());
  const auto counts = check.transforms.find(entry.transform);
  return check.status != Status::unverifiable && counts != check.transforms.end() &&
         counts->second.not_reached == 0 && counts->second.passed_over == 0;
}

}  // namespace

AcceptedFinding entry_for(const FileRecord& file, const Check& check, const Finding& finding) {
  std::set<std::string> functions;
  for (const Site& site : finding.sites) functions.insert(site.object);
  return {check.analyzer, normal_path(file.shown_path()), finding.transform,
          finding.code(), finding.difference().kind,      {functions.begin(), functions.end()}};
}

bool is_accepted(const Finding& finding, const std::string& path, const std::string& analyzer,
                 const std::vector<AcceptedFinding>& accepted) {
  if (accepted_cause(trigger_of(finding), analyzer, accepted) != nullptr) return true;
  return std::ranges::any_of(accepted, [&](const AcceptedFinding& entry) {
    return entry.code == finding.code() && covers(entry, finding.sites.front().object) &&
           identity_of(entry) ==
               identity_of({analyzer, path, finding.transform, finding.code(), finding.difference().kind});
  });
}

void apply_acceptance(SweepRecord& record, const std::vector<AcceptedFinding>& accepted) {
  std::map<FindingKey, std::vector<AcceptedFinding>> by_identity;
  for (const AcceptedFinding& entry : accepted) by_identity[identity_of(entry)].push_back(entry);
  for_each_finding(
      record,
      [&](Finding& finding, const AcceptedFinding& own) {
        const std::vector<AcceptedFinding>& entries = by_identity[identity_of(own)];
        const auto entry_of = [&](const Site& site) {
          return std::ranges::find_if(
              entries, [&](const AcceptedFinding& entry) { return covers(entry, site.object); });
        };
        const bool is_covered = std::ranges::all_of(
            finding.sites, [&](const Site& site) { return entry_of(site) != entries.end(); });
        const AcceptedFinding* entry = is_covered
                                           ? &*entry_of(finding.sites.front())
                                           : accepted_cause(trigger_of(finding), own.analyzer, accepted);
        finding.accepted = entry != nullptr ? entry->reason : "";
      },
      true);
  accept_reduced_causes(record, accepted);
  list_members(record);
}

std::vector<AcceptedFinding> no_longer_found(const SweepRecord& record,
                                             const std::vector<AcceptedFinding>& accepted) {
  if (!record.complete || record.shard.count > 1) return {};
  std::map<FindingKey, const Finding*> found;
  for_each_finding(record, [&](const Finding& finding, const AcceptedFinding& own) {
    found[identity_of(own)] = &finding;
  });
  std::map<std::string, const FileRecord*> files;
  for (const FileRecord& file : record.files) files[normal_path(file.shown_path())] = &file;

  std::vector<AcceptedFinding> gone;
  for (const AcceptedFinding& entry : accepted) {
    if (!entry.trigger.empty()) continue;
    const Finding* finding = found[identity_of(entry)];
    const bool occurs = finding != nullptr && std::ranges::any_of(finding->sites, [&](const Site& site) {
                          return covers(entry, site.object);
                        });
    if (!occurs && was_compared(entry, record.named_rules) && was_looked_for(entry, record, files))
      gone.push_back(entry);
  }
  return gone;
}

std::vector<AcceptedFinding> entries_for_new_findings(const SweepRecord& record, const std::string& reason) {
  std::vector<AcceptedFinding> entries;
  for_each_finding(record, [&](const Finding& finding, const AcceptedFinding& own) {
    if (finding.is_new()) entries.emplace_back(own).reason = reason;
  });
  return entries;
}

std::vector<AcceptedFinding> entries_for_cause(const Cause& cause,
                                               const std::vector<AcceptedFinding>& accepted,
                                               const std::string& reason) {
  std::vector<AcceptedFinding> entries;
  for (const std::string& trigger : cause.triggers) {
    if (accepted_cause(trigger, cause.analyzer, accepted) == nullptr)
      entries.push_back({.analyzer = cause.analyzer, .reason = reason, .trigger = trigger});
  }
  return entries;
}

std::vector<AcceptedFinding> causes_not_found(const SweepRecord& record,
                                              const std::vector<AcceptedFinding>& accepted) {
  std::set<std::pair<std::string, std::string>> found;
  for_each_finding(record, [&](const Finding& finding, const AcceptedFinding& own) {
    found.emplace(own.analyzer, trigger_of(finding));
  });
  for (const Group& group : record.groups) found.emplace(group.analyzer, trigger_of(group));
  std::vector<AcceptedFinding> gone;
  std::ranges::copy_if(accepted, std::back_inserter(gone), [&](const AcceptedFinding& entry) {
    return !entry.trigger.empty() && !found.contains({entry.analyzer, entry.trigger}) &&
           std::ranges::count(record.analyzers, entry.analyzer, &AnalyzerRecord::name) > 0;
  });
  return gone;
}

}  // namespace metamorphic
