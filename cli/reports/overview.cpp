#include "cli/reports/overview.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "cli/render/findings.hpp"
#include "cli/render/text.hpp"
#include "cli/reports/inert_text.hpp"
#include "core/evidence/idle_rules.hpp"
#include "core/evidence/since.hpp"
#include "core/support/digest.hpp"
#include "drivers/files.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

std::vector<std::string> obstacles_of(const Overview& overview) {
  const SweepRecord& record = overview.record;
  std::vector<std::string> found;
  if (!record.complete) found.emplace_back("The sweep was stopped before its end.");
  if (record.analyzers.empty()) found.emplace_back("No analyzer ran.");
  for (const AnalyzerRecord& analyzer : record.analyzers) {
    if (!analyzer.problem.empty()) {
      found.push_back(fmt::format("{} could not be used: {}", analyzer.name, analyzer.problem));
    } else if (!measured_something(record, analyzer) && !is_spared(record, analyzer)) {
      found.push_back(fmt::format("{} measured nothing.", analyzer.name));
    }
  }
  // Where a sweep or an analyzer failed, that a rule did not fire is no news.
  if (found.empty()) {
    for (const std::string& sentence : idle_rules(record))
      found.push_back((record.named_rules.empty() ? "In this sweep, " : "Under --rule, ") + sentence);
  }
  if (const std::size_t count = unconfirmed_differences(record); count > 0)
    found.push_back("The time ran out with " + counted(count, "difference") + " not confirmed.");
  if (!overview.tolerates_unverifiable)
    found.push_back(counted(overview.totals.files_unverifiable, "seed") + " could not be checked.");
  return found;
}

std::vector<std::string> cautions_of(const Overview& overview) {
  const Totals& totals = overview.totals;
  const Shard& shard = overview.record.shard;
  std::vector<std::string> found;
  if (shard.count > 1) found.push_back(fmt::format("This is only shard {} of {}.", shard.index, shard.count));
  if (totals.files_measured > 0 && totals.diagnostics == 0)
    found.emplace_back("No diagnostic appeared in any seed, so none could be lost.");
  if (totals.not_reached > 0)
    found.push_back("The time ran out with " + counted(totals.not_reached, "step") + " left.");
  if (totals.files_not_reached > 0)
    found.push_back("The time ran out with " + counted(totals.files_not_reached, "file") + " left.");
  if (totals.passed_over > 0)
    found.push_back("The samples of large seeds passed over " + counted(totals.passed_over, "step") + ".");
  if (overview.tolerates_unverifiable && totals.files_unverifiable > 0)
    found.push_back(counted(totals.files_unverifiable, "seed") + " could not be checked, as is tolerated.");
  return found;
}

}  // namespace

Overview::Overview(const SweepRecord& sweep, std::size_t unverifiable_allowed,
                   std::optional<TeethRecord> teeth_record)
    : record(sweep),
      teeth(std::move(teeth_record)),
      totals(totals_of(sweep)),
      conclusion(conclusion_of(sweep, unverifiable_allowed)),
      tolerated_seeds(unverifiable_allowed),
      tolerates_unverifiable(totals.files_unverifiable <= unverifiable_allowed) {
  obstacles = obstacles_of(*this);
  cautions = cautions_of(*this);
  causes = list_causes(record);
  by_design = probably_by_design(record);
  counts = standings_of(record);
}

std::string_view Overview::verdict() const {
  if (conclusion == Conclusion::findings) return "FAILED";
  return conclusion == Conclusion::held ? "HELD" : "NO PASS";
}

std::string Overview::headline() const {
  std::string rest;
  for (const auto& [count, name] : {std::pair(counts.old, "old"), std::pair(record.fixed.size(), "fixed"),
                                    std::pair(counts.accepted, "accepted")}) {
    if (count > 0) rest += fmt::format(", {} {}", figure(count), name);
  }
  if (counts.fresh > 0) {
    return fmt::format("{} of {}{}", counted(std::ranges::count_if(causes, &ListedCause::is_new), "cause"),
                       counted(counts.fresh, "new finding"), rest);
  }
  if (!obstacles.empty()) return "the sweep did not check all that it should";
  if (nothing_changed(record)) return "no seed has changed";
  return "no new finding in " + counted(totals.steps, "step") + rest;
}

std::string title_of(const Member& member) {
  const Difference& difference = member.finding->difference();
  const Group alone{.code = difference.diagnostic.code,
                    .kind = difference.kind,
                    .moved_to = difference.kind == Kind::lost ? difference.counterpart : ""};
  return fmt::format("{} {} under {}", member.check->analyzer, what_happens(alone),
                     member.finding->transform);
}

std::string title_of(const ListedCause& cause) {
  return fmt::format("Cause {}: {}{}", cause.number, cause.title,
                     cause.is_contrived ? " (it needs code that nobody writes)" : "");
}

std::vector<std::string> account_of(const Member& member) {
  const Finding& finding = *member.finding;
  const Site& site = finding.sites.front();
  std::vector<std::string> lines = {title_of(member), "message: " + site.difference.diagnostic.message,
                                    "step: " + describe(site.steps)};
  if (!site.earlier.empty()) lines.push_back("after: " + counted(site.earlier.size(), "other transform"));
  if (finding.proof.is_identical_code) lines.push_back(proof_line(finding));
  if (finding.confirmation != Confirmation::confirmed) lines.emplace_back("note: not confirmed");
  if (finding.validity == "seed-invalid") lines.emplace_back("note: the compiler rejects the seed itself");
  if (!finding.transform_origin.empty())
    lines.push_back("note: this rests on a user's transform, from " + finding.transform_origin);
  if (!finding.since.empty()) {
    lines.emplace_back(finding.since == since_old ? "since: old, as the previous build shows it too"
                                                  : "since: new in this build");
  }
  if (!finding.accepted.empty()) lines.push_back("accepted: " + finding.accepted);
  for (std::string& line : lines) line = inert_line(line);
  return lines;
}

Place place_in_seed(const Site& site) {
  return site.difference.diagnostic.place.line > 0 ? site.difference.diagnostic.place : site.place;
}

std::string line_of(const Member& member) {
  return fmt::format("{}:{}", member.file->shown_path(),
                     member.file->shown(place_in_seed(member.finding->sites.front())).line);
}

std::string why_unchecked(const Check& check) {
  return fmt::format("could not be checked by {} [{}]: {}", check.analyzer, check.reason, check.detail);
}

std::size_t EditorColumns::of(const FileRecord& file, Place place) {
  if (place.line == 0 || place.column == 0) return 0;
  const auto [entry, is_first] = sources_.try_emplace(file.path);
  std::optional<Source>& source = entry->second;
  if (is_first) {
    try {
      const std::string text = read_file(file.path, file.bytes);
      if (sha256(text) == file.sha256) source = {text, Lines(text)};
    } catch (const std::system_error&) {
      return 0;
    }
  }
  if (!source || place.line > source->lines.count()) return 0;
  const Span before{source->lines.span_of(place.line).begin, source->lines.offset_of(place)};
  return utf16_length(without_byte_order_mark(before.of(source->text))) + 1;
}

}  // namespace metamorphic
