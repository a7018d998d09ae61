#include "cli/render/summary.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include <fmt/format.h>

#include "cli/render/findings.hpp"
#include "cli/render/text.hpp"
#include "cli/reports/cause_list.hpp"
#include "cli/reports/inert_text.hpp"
#include "cli/reports/to_do.hpp"
#include "core/evidence/fix_totals.hpp"
#include "core/evidence/idle_rules.hpp"
#include "core/evidence/silent_rules.hpp"
#include "core/evidence/totals.hpp"

namespace metamorphic {
namespace {

constexpr std::size_t max_named = 5;
constexpr std::size_t label_columns = 11;

using Tally = std::map<std::string, std::size_t>;

/// " (jump 12, layout 3)", the commonest first, and after the first only as many as fit in `room`.
std::string breakdown(const Tally& tally, std::size_t room) {
  std::vector<std::pair<std::string, std::size_t>> entries(tally.begin(), tally.end());
  std::erase_if(entries, [](const auto& entry) { return entry.second == 0; });
  std::ranges::stable_sort(entries, std::greater(), [](const auto& entry) { return entry.second; });
  std::string best;
  std::string parts;
  for (std::size_t index = 0; index < std::min(entries.size(), max_named); ++index) {
    parts += fmt::format("{}{} {}", index > 0 ? ", " : "", entries[index].first, entries[index].second);
    const std::string text = fmt::format(" ({}{})", parts, index + 1 < entries.size() ? ", ..." : "");
    if (index == 0 || text.size() <= room) best = text;
  }
  return best;
}

std::string count_row(std::string_view label, const std::string& text) {
  return fmt::format("{:<{}}{}\n", label, label_columns, printable(text));
}

std::string count_row(std::string_view label, const std::string& before, const Tally& tally,
                      const std::string& after = "") {
  const std::size_t used = std::min(label_columns + before.size() + after.size(), screen_columns);
  return count_row(label, before + breakdown(tally, screen_columns - used) + after);
}

struct Details {
  Tally skipped;
  Tally steps;
  Tally refusals;
  Tally expected;
  Tally learned;
  Tally discarded;
  std::vector<std::string> not_understood;
  std::vector<std::string> unverifiable;
  std::map<std::string, std::string> notes;
  std::size_t functions_measured = 0;

  void add(const FileRecord& file, const Check& check) {
    if (check.status == Status::unverifiable && check.reason != "analyzer-broken") {
      unverifiable.push_back(fmt::format(
          "{}: not checked by {} [{}]: {}",
          file.origin.file.empty() ? file.path : fmt::format("{}:{}", file.origin.file, file.origin.line),
          check.analyzer, check.reason, check.detail));
    }
    for (const auto& [transform, counts] : check.transforms) steps[transform] += counts.steps;
    for (const ExpectedDifference& entry : check.expected) {
      (entry.is_learned ? learned : expected)[entry.code] += entry.count;
      if (!entry.is_note) continue;
      // One line for each rule, with the first file that shows it.
      notes.try_emplace(
          fmt::format("{} {} {} [{}]: {}", check.analyzer, entry.kind == Kind::lost ? "loses" : "gains",
                      entry.code, entry.transform, entry.reason),
          file.shown_path());
    }
    for (const Finding& finding : check.findings) {
      if (!finding.stands() && finding.confirmation != Confirmation::out_of_time)
        ++discarded[std::string(name_of(finding.confirmation))];
    }
  }

  /// A file that one analyzer does not read may be measured by another.
  void add_if_skipped(const FileRecord& file) {
    std::string reason(other_language);
    for (const Check& check : file.checks) {
      if (check.status != Status::not_applicable) return;
      if (check.reason != other_language) reason = check.reason;
    }
    ++skipped[reason];
  }

  explicit Details(const SweepRecord& record) {
    for (const FileRecord& file : record.files) {
      for (const Check& check : file.checks) add(file, check);
      add_if_skipped(file);
      functions_measured += std::ranges::count_if(file.objects, [](const CodeObject& object) {
        return object.key != top_level_key &&
               std::ranges::count(object.checks, Status::measured, &ObjectCheck::status) > 0;
      });
      for (const auto& [transform, guards] : file.refusals) {
        for (const auto& [guard, count] : guards) refusals[guard] += count;
      }
      for (const FunctionProblem& problem : file.not_understood) {
        not_understood.push_back(fmt::format("{}:{}: {} is left alone [{}]", file.shown_path(),
                                             file.shown({problem.line}).line, problem.function,
                                             problem.reason));
      }
    }
  }
};

/// `rows` are those of one entry where the list is shortened most.
std::string list_text(const std::vector<std::string>& entries, Brevity brevity, std::size_t rows = 1) {
  if (entries.empty()) return "";
  if (brevity == Brevity::most) {
    const std::string more =
        entries.size() > 1 ? fmt::format(" (and {} more in the report)", figure(entries.size() - 1)) : "";
    return clipped(printable(entries.front()), (rows * screen_columns) - more.size() - 1) + more + "\n";
  }
  const std::size_t most = brevity == Brevity::none ? 10 : 3;
  const std::size_t shown = entries.size() <= most + 1 ? entries.size() : most;
  std::string text;
  for (std::size_t index = 0; index < shown; ++index) text += printable(entries[index]) + "\n";
  if (entries.size() > shown)
    text += fmt::format("and {} more in the report\n", figure(entries.size() - shown));
  return text + "\n";
}

std::string lists_text(const SweepRecord& record, const Details& details, Brevity brevity) {
  std::vector<std::string> fixed;
  fixed.reserve(record.fixed.size());
  for (const FixedFinding& one : record.fixed)
    fixed.push_back(fmt::format("{}:{}: fixed: {}", one.file, std::max(one.line, 1U), title_of(one)));
  std::vector<std::string> notes;
  notes.reserve(details.notes.size());
  for (const auto& [note, path] : details.notes) notes.push_back(fmt::format("{}: note: {}", path, note));
  // An unverifiable seed may be why the sweep is no pass, so its reason gets more room.
  const std::string text = list_text(fixed, brevity) + list_text(notes, brevity, 2) +
                           list_text(details.not_understood, brevity) +
                           list_text(details.unverifiable, brevity, 3);
  return brevity == Brevity::most && !text.empty() ? text + "\n" : text;
}

std::string extent_rows(const SweepRecord& record, const Totals& totals, const Details& details) {
  std::string text;
  for (const AnalyzerRecord& analyzer : record.analyzers) {
    text +=
        count_row("analyzer", fmt::format("{}: {}{}", analyzer.name,
                                          analyzer.problem.empty() ? analyzer.version : analyzer.problem,
                                          analyzer.against.empty() ? "" : ", against " + analyzer.against));
  }
  if (record.shard.count > 1)
    text += count_row("shard", fmt::format("{} of {}", record.shard.index, record.shard.count));
  text += count_row("files", fmt::format("{} of {} measured, {} unverifiable{}{}", totals.files_measured,
                                         totals.files, totals.files_unverifiable,
                                         details.skipped.empty() ? "" : ", the others not applicable",
                                         breakdown(details.skipped, screen_columns)));
  if (!record.scope.excluded.empty())
    text += count_row("excluded", counted(record.scope.excluded.size(), "path"));
  text += count_row("functions", fmt::format("{} of {} understood, {} measured", totals.functions_understood,
                                             totals.functions, details.functions_measured));
  text += count_row("steps", counted(totals.steps, "step"), details.steps,
                    fmt::format(" in {} and {}", counted(totals.variants, "variant"),
                                counted(totals.analyzer_runs, "analyzer run")));
  for (const AnalyzerRecord& analyzer : record.analyzers) {
    if (analyzer.fixes.empty()) continue;
    const FixTotals fixes = fix_totals_of(record, analyzer);
    text += count_row("fixes", fmt::format("{} of {} tested ({} in seeds){}", figure(fixes.all().tested),
                                           analyzer.name, figure(fixes.in_seeds.tested),
                                           analyzer.fixes == fixes_run
                                               ? fmt::format(", {} of them run", figure(fixes.all().run))
                                               : ""));
  }
  if (totals.not_reached + totals.files_not_reached > 0) {
    text += count_row("no time",
                      fmt::format("{} not reached, and {} not measured", counted(totals.not_reached, "step"),
                                  counted(totals.files_not_reached, "file")));
  }
  if (const std::size_t count = unconfirmed_differences(record); count > 0)
    text += count_row("no time", counted(count, "difference") + " seen, and not confirmed");
  if (const auto count = std::ranges::count(record.groups, true, &Group::out_of_time); count > 0)
    text += count_row("no time", counted(count, "group") + " not reduced to the end");
  if (totals.passed_over > 0)
    text += count_row("sampled", counted(totals.passed_over, "step") +
                                     " of large seeds passed over; --all-steps tries them");
  text += count_row("refused", counted(totals.refusals, "step"), details.refusals);
  if (totals.failed_check > 0)
    text +=
        count_row("stopped", counted(totals.failed_check, "step") + " that failed the check of the variant");
  return text;
}

/// The differences that fail nothing.
std::string set_aside_rows(const SweepRecord& record, const Totals& totals, const Details& details,
                           const std::string& out) {
  std::size_t expected = 0;
  for (const auto& [code, count] : details.expected) expected += count;
  std::string text = count_row("expected", counted(expected, "difference"), details.expected);
  if (const std::size_t rules = probably_by_design(record).size(); rules > 0) {
    text += count_row("by design", "probably " + counted(rules, "rule"), details.learned);
    text += count_row("", fmt::format("the evidence and the entries are in {}/{}", out, by_design_file));
  }
  for (const std::string& sentence : describe_silent_rules(record))
    text += count_row("rules", clipped(printable(sentence), (2 * screen_columns) - label_columns));
  if (totals.files_measured > 0 && !record.named_rules.empty()) {
    for (const std::string& sentence : idle_rules(record)) text += count_row("--rule", sentence);
  }
  const Standings counts = standings_of(record);
  if (counts.accepted > 0) text += count_row("accepted", counted(counts.accepted, "finding"));
  if (has_previous_build(record)) {
    text += count_row("since", fmt::format("{}, {} old, {} fixed", counted(counts.fresh, "new finding"),
                                           figure(counts.old), figure(record.fixed.size())));
  }
  if (!details.discarded.empty())
    text += count_row("discarded", "differences that did not confirm", details.discarded);
  return text;
}

}  // namespace

std::string summary_text(const SweepRecord& record, const std::string& out, Brevity brevity) {
  const Totals totals = totals_of(record);
  const Details details(record);
  std::string text = lists_text(record, details, brevity) + extent_rows(record, totals, details) +
                     set_aside_rows(record, totals, details, out) +
                     count_row("report", out + "/report.json") + "\n";
  if (totals.files_measured > 0 && totals.diagnostics == 0)
    text +=
        "WARNING: no diagnostic appeared in any seed, so none could be lost. Sweep seeds that have "
        "defects.\n";
  return text;
}

}  // namespace metamorphic
