#include "core/sweep/history.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "core/evidence/totals.hpp"
#include "core/support/digest.hpp"

namespace metamorphic {
namespace {

// Beyond these, the oldest go.
constexpr std::size_t max_past_sweeps = 32;
constexpr std::ptrdiff_t max_past_sites = 3;

bool reached_all_steps(const Check& check) {
  return check.reason != out_of_time && std::ranges::all_of(check.transforms, [](const auto& entry) {
           return entry.second.not_reached == 0;
         });
}

}  // namespace

void add_past_finding(PastSweeps& past, const Finding& finding) {
  const Site& site = finding.sites.front();
  if (!finding.stands() || !site.earlier.empty()) return;
  PastFinding fresh{finding.transform, finding.code(), finding.difference().kind, site.steps};
  const auto is_namesake = [&](const PastFinding& other) { return other.name() == fresh.name(); };
  const auto choice = [](const Step& step) { return std::tie(step.site, step.argument); };
  const bool is_known = std::ranges::any_of(past.findings, [&](const PastFinding& other) {
    return is_namesake(other) && std::ranges::equal(other.steps, fresh.steps, {}, choice, choice);
  });
  if (is_known) return;
  if (std::ranges::count_if(past.findings, is_namesake) >= max_past_sites)
    past.findings.erase(std::ranges::find_if(past.findings, is_namesake));
  past.findings.push_back(std::move(fresh));
}

std::string History::key_of(const FileRecord& file) const {
  return digest_of(
      {cached_values_version, "past sweeps", sweep_.analyzers[analyzer_].name, file.language, file.sha256});
}

std::string History::mark_of(const AnalyzerIdentity& build, Shard shard) const {
  return digest_of(
      {build.digest, build.version, sweep_.settings, fmt::format("{}/{}", shard.index, shard.count)});
}

PastSweeps History::recall(const FileRecord& file) const {
  const auto bytes = cache_ != nullptr ? cache_->find(key_of(file)) : std::nullopt;
  return (bytes ? decode_past_sweeps(*bytes) : std::nullopt).value_or(PastSweeps());
}

bool History::covers(const PastSweeps& past, const AnalyzerIdentity& build) const {
  return std::ranges::count(past.marks, mark_of(build, {})) > 0 ||
         std::ranges::count(past.marks, mark_of(build, sweep_.shard)) > 0;
}

void History::remember(const AnalyzerIdentity& build) const {
  if (cache_ == nullptr) return;
  std::vector<Cache::Entry> entries;
  for (const FileRecord& file : sweep_.files) {
    const Check& check = file.checks[analyzer_];
    if (file.sha256.empty() || check.reason == other_language) continue;
    PastSweeps past = recall(file);
    const std::string before = encode(past);
    for (const Finding& finding : check.findings) add_past_finding(past, finding);
    if (reached_all_steps(check) && !covers(past, build)) past.marks.push_back(mark_of(build, sweep_.shard));
    if (past.marks.size() > max_past_sweeps) past.marks.erase(past.marks.begin());
    if (std::string after = encode(past); after != before)
      entries.emplace_back(key_of(file), std::move(after));
  }
  if (!entries.empty()) cache_->store(entries);
}

}  // namespace metamorphic
