#include "core/evidence/since.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace metamorphic {
namespace {

std::vector<FixedFinding> settled_fixed(const SweepRecord& record) {
  // The cases of a test file have one path, and only their lines tell them apart.
  std::map<std::pair<std::string_view, std::string_view>, const Check*> checks;
  for (const FileRecord& file : record.files) {
    if (!file.origin.file.empty()) continue;
    for (const Check& check : file.checks) checks[{file.path, check.analyzer}] = &check;
  }
  const auto key = [](const FixedFinding& one) {
    return std::tie(one.analyzer, one.file, one.transform, one.code, one.kind, one.line);
  };
  std::vector<FixedFinding> all = record.fixed;
  std::ranges::stable_sort(all, {}, key);
  std::vector<FixedFinding> kept;
  for (FixedFinding& one : all) {
    const auto check = checks.find({one.file, one.analyzer});
    const bool is_file = check != checks.end();
    if (is_file && may_have_finding(*check->second, one.transform, one.code, one.kind)) continue;
    if (!kept.empty()) {
      FixedFinding like_last = kept.back();
      if (is_file) like_last.line = one.line;
      if (key(like_last) == key(one)) continue;
    }
    kept.push_back(std::move(one));
  }
  return kept;
}

}  // namespace

bool may_have_finding(const Check& check, std::string_view transform, std::string_view code, Kind kind) {
  return std::ranges::any_of(check.findings, [&](const Finding& finding) {
    return finding.transform == transform && finding.difference().is(kind, code) &&
           (finding.stands() || finding.confirmation == Confirmation::out_of_time);
  });
}

void settle_fixed(SweepRecord& record) {
  record.fixed = settled_fixed(record);
}

bool is_dated_properly(const SweepRecord& record) {
  for (const FileRecord& file : record.files) {
    for (std::size_t index = 0; index < file.checks.size(); ++index) {
      const bool has_previous = !record.analyzers[index].against.empty();
      for (const Finding& finding : file.checks[index].findings) {
        const bool is_dated = finding.since == since_new || finding.since == since_old;
        if (finding.stands() && (has_previous ? !is_dated : !finding.since.empty())) return false;
      }
    }
  }
  return settled_fixed(record).size() == record.fixed.size();
}

}  // namespace metamorphic
