#include "core/evidence/objects.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/evidence/totals.hpp"

namespace metamorphic {
namespace {

using Standing = std::pair<Status, std::string>;

/// Why steps that a transform offered were not tried.
std::string why_left_out(const Check& check, const std::string& transform) {
  const auto counts = check.transforms.find(transform);
  const bool had_time = counts != check.transforms.end() && counts->second.not_reached == 0;
  if (!had_time) return std::string(out_of_time);
  return counts->second.passed_over > 0 ? "passed-over" : "other-shard";
}

Standing standing_of(const CodeObject& object, const ObjectCheck& own, const Check& of_file,
                     const std::string& transform) {
  const StepCounts& counts = own.transforms.at(transform).counts;
  if (own.status == Status::nondeterministic) return {own.status, "nondeterministic"};
  // That the results of another object vary says nothing of this one.
  if (of_file.status == Status::unverifiable && of_file.reason != "nondeterministic")
    return {Status::unverifiable, of_file.reason};
  if (!object.problem.empty()) return {Status::unverifiable, object.problem};
  if (counts.steps > 0) return {Status::measured, ""};
  if (counts.failed_check > 0) return {Status::unverifiable, "failed-check"};
  if (const std::string& told = own.transforms.at(transform).reason; told == not_read || told == "turned-off")
    return {Status::not_applicable, told};
  if (object.offered.contains(transform)) return {Status::not_applicable, why_left_out(of_file, transform)};
  return {Status::not_applicable, object.refusals.contains(transform) ? "refused" : "no-site"};
}

/// The less, the more it says of the object as a whole.
auto vagueness(const Standing& standing) {
  return std::tuple(standing.first != Status::measured, standing.first == Status::not_applicable,
                    standing.second == "turned-off", standing.second == "no-site",
                    standing.second == "refused");
}

void settle(const CodeObject& object, ObjectCheck& own, const Check& of_file,
            const std::vector<std::string>& transforms) {
  if (of_file.reason == other_language) {
    own.reason = other_language;
    return;
  }
  Standing best{Status::not_applicable, "no-site"};
  for (const std::string& transform : transforms) {
    Evidence& evidence = own.transforms[transform];
    const Standing standing = standing_of(object, own, of_file, transform);
    std::tie(evidence.status, evidence.reason) = standing;
    if (vagueness(standing) < vagueness(best)) best = standing;
  }
  std::tie(own.status, own.reason) = best;
}

}  // namespace

void settle_objects(SweepRecord& record) {
  for (FileRecord& file : record.files) {
    for (CodeObject& object : file.objects) {
      for (std::size_t index = 0; index < object.checks.size(); ++index)
        settle(object, object.checks[index], file.checks.at(index), record.transforms);
    }
  }
}

void add_object(CodeObject& into, const CodeObject& more) {
  for (std::size_t index = 0; index < into.checks.size(); ++index) {
    ObjectCheck& own = into.checks[index];
    const ObjectCheck& other = more.checks.at(index);
    if (other.status == Status::nondeterministic) own.status = other.status;
    own.diagnostics = std::max(own.diagnostics, other.diagnostics);
    for (const auto& [transform, evidence] : other.transforms)
      own.transforms[transform].counts += evidence.counts;
  }
}

}  // namespace metamorphic
