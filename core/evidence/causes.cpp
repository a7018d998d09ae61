#include "core/evidence/causes.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "core/evidence/groups.hpp"

namespace metamorphic {
namespace {

/// With fewer, two triggers may break the same things by chance.
constexpr std::size_t least_shared_breaks = 3;
constexpr std::size_t least_shared_percent = 80;

bool is_failure(Kind kind) {
  return kind == Kind::crash || kind == Kind::timeout;
}

/// A crash that names its place is one fault, whatever leads there. So is each way in which a fix is broken.
std::string cause_name(const std::string& trigger, const std::string& transform, Kind kind,
                       const std::string& code) {
  if (is_of_fix(kind)) return fmt::format("{} ({})", name_of(kind), code);
  std::string own = trigger.empty() ? "the rewrite " + transform : trigger;
  if (!is_failure(kind)) return own;
  if (code != name_of(kind)) return fmt::format("{} ({})", name_of(kind), code);
  return fmt::format("{} on {}", name_of(kind), own);
}

int gravity_of(Kind kind, bool is_safe_fix) {
  if (is_of_fix(kind)) return is_safe_fix ? 0 : 2;
  if (is_failure(kind)) return 1;
  if (kind == Kind::rejected) return 3;
  return kind == Kind::lost ? 4 : 5;
}

/// The lower, the more a maintainer would care.
auto urgency_of(const Group& group, const std::vector<Member>& members) {
  const bool is_new = !members.empty() && members.front().finding->is_new();
  // A fix must not break any valid code.
  const bool is_contrived = !is_of_fix(group.kind) && std::ranges::all_of(members, [](const Member& member) {
    return member.finding->sites.front().is_contrived;
  });
  const bool is_safe_fix = !members.empty() && members.front().finding->difference().is_safe_fix;
  const bool is_vouched_for = !members.empty() && members.front().finding->validity == "valid";
  // The other kinds are bugs whether or not the variant means what its seed does.
  const bool lacks_proof = (group.kind == Kind::lost || group.kind == Kind::gained) &&
                           (members.empty() || !members.front().finding->proof.is_identical_code);
  return std::tuple(!is_new, is_contrived, lacks_proof, gravity_of(group.kind, is_safe_fix), !is_vouched_for,
                    group.lines == 0, group.lines);
}

using Urgency = decltype(urgency_of({}, {}));
/// A code of a seed that some step changes.
using Break = std::tuple<const FileRecord*, std::string, Kind>;

struct Cluster {
  Cause cause;
  /// Those that its triggers show, whichever is blamed for them.
  std::set<Break> breaks;
};

std::vector<Cluster> clusters_by_trigger(const SweepRecord& record,
                                         const std::vector<std::vector<Member>>& members) {
  std::map<std::pair<std::string, std::string>, Cluster> by_name;
  for (std::size_t index = 0; index < record.groups.size(); ++index) {
    const Group& group = record.groups[index];
    const std::string name = trigger_of(group);
    Cluster& cluster = by_name[{group.analyzer, name}];
    cluster.cause.analyzer = group.analyzer;
    cluster.cause.triggers = {name};
    cluster.cause.groups.push_back(index);
    if (is_failure(group.kind) || is_of_fix(group.kind)) continue;
    for (const Member& member : members[index]) cluster.breaks.emplace(member.file, group.code, group.kind);
  }
  std::vector<Cluster> clusters;
  clusters.reserve(by_name.size());
  for (auto& [name, cluster] : by_name) clusters.push_back(std::move(cluster));
  return clusters;
}

/// A sweep puts each trigger into the seeds of every other, so its findings tell whether two are alike.
bool break_the_same(const Cluster& one, const Cluster& other) {
  const std::size_t shared =
      std::ranges::count_if(one.breaks, [&](const Break& own) { return other.breaks.contains(own); });
  return one.cause.analyzer == other.cause.analyzer && shared >= least_shared_breaks &&
         shared * 100 >= std::max(one.breaks.size(), other.breaks.size()) * least_shared_percent;
}

std::vector<Cause> join_alike(std::vector<Cluster> clusters) {
  std::ranges::stable_sort(clusters, std::greater(), [](const Cluster& one) { return one.breaks.size(); });
  std::vector<Cluster> joined;
  for (Cluster& cluster : clusters) {
    const auto alike =
        std::ranges::find_if(joined, [&](const Cluster& other) { return break_the_same(cluster, other); });
    if (alike == joined.end()) {
      joined.push_back(std::move(cluster));
      continue;
    }
    std::ranges::copy(cluster.cause.groups, std::back_inserter(alike->cause.groups));
    alike->cause.triggers.push_back(cluster.cause.triggers.front());
  }
  std::vector<Cause> causes;
  causes.reserve(joined.size());
  for (Cluster& cluster : joined) causes.push_back(std::move(cluster.cause));
  return causes;
}

std::string title_of(const Cause& cause, const Group& group, const std::vector<Member>& members) {
  const Kind kind = group.kind;
  if (is_of_fix(kind)) {
    const bool is_safe = !members.empty() && members.front().finding->difference().is_safe_fix;
    return fmt::format("The {} fix of {} {}", is_safe ? "safe" : "unsafe", group.code, what_a_fix_does(kind));
  }
  const std::string& first = cause.triggers.front();
  if (is_failure(kind)) return "A " + first;
  if (cause.triggers.size() > 2)
    return fmt::format("Misled by {} and {} other changes alike", first, cause.triggers.size() - 1);
  return fmt::format("Misled by {}", fmt::join(cause.triggers, ", or by "));
}

}  // namespace

std::string_view what_a_fix_does(Kind kind) {
  if (kind == Kind::fix_invalid) return "makes valid code invalid";
  if (kind == Kind::fix_captures) return "binds a name wrongly";
  return kind == Kind::fix_loops ? "does not end its diagnostic" : "changes what the program does";
}

std::string trigger_of(const Finding& finding) {
  return cause_name(finding.sites.front().trigger, finding.transform, finding.difference().kind,
                    finding.code());
}

std::string trigger_of(const Group& group) {
  return cause_name(group.reduced_trigger.empty() ? group.trigger : group.reduced_trigger, group.transform,
                    group.kind, group.code);
}

std::vector<Cause> causes_of(const SweepRecord& record) {
  const std::vector<std::vector<Member>> members = members_of_groups(record);
  std::vector<Urgency> urgencies;
  urgencies.reserve(members.size());
  for (std::size_t index = 0; index < members.size(); ++index)
    urgencies.push_back(urgency_of(record.groups[index], members[index]));

  std::vector<Cause> causes = join_alike(clusters_by_trigger(record, members));
  for (Cause& cause : causes) {
    std::ranges::sort(cause.groups, {},
                      [&](std::size_t group) { return std::pair(urgencies[group], group); });
    const std::size_t first = cause.groups.front();
    cause.title = title_of(cause, record.groups[first], members[first]);
    cause.is_new = !std::get<0>(urgencies[first]);
    cause.is_contrived = std::get<1>(urgencies[first]);
  }
  std::ranges::stable_sort(causes, {}, [&](const Cause& cause) { return urgencies[cause.groups.front()]; });
  return causes;
}

}  // namespace metamorphic
