#include <algorithm>

#include <fmt/format.h>

#include "cli/render/findings.hpp"
#include "cli/render/text.hpp"
#include "cli/reports/formats.hpp"
#include "cli/reports/markdown_text.hpp"
#include "cli/reports/to_do.hpp"
#include "core/evidence/gaps.hpp"

namespace metamorphic {
namespace {

// A pull request's reader looks at one page.
constexpr std::size_t max_summary_examples = 3;
constexpr std::size_t max_summary_items = 10;
constexpr std::size_t max_summary_rules = 3;

/// The first few, as a list.
template <typename Item, typename Describe>
std::string bullets(const std::vector<Item>& items, const Describe& text_of) {
  std::string list;
  for (std::size_t index = 0; index < std::min(items.size(), max_summary_items); ++index)
    list += "- " + text_of(items[index]) + "\n";
  if (items.size() > max_summary_items)
    list += fmt::format("- and {} more\n", items.size() - max_summary_items);
  return items.empty() ? "" : list + "\n";
}

std::string place_span(const std::string& path, std::uint32_t line) {
  return code_span(fmt::format("{}:{}", path, line));
}

std::string folded(const std::string& label, const std::string& text) {
  return fmt::format("<details><summary>{}</summary>\n\n{}</details>\n\n", label, text);
}

std::string counts_section(const Overview& overview) {
  const Totals& totals = overview.totals;
  std::vector<std::pair<std::string_view, std::string>> columns{
      {"Files measured", fmt::format("{} of {}", totals.files_measured, totals.files)},
      {"Functions understood", fmt::format("{} of {}", totals.functions_understood, totals.functions)},
      {"Steps", figure(totals.steps)},
      {"Expected differences", figure(totals.expected)},
      {"New findings", figure(overview.counts.fresh)},
      {"Accepted", figure(overview.counts.accepted)}};
  if (has_previous_build(overview.record)) {
    columns.emplace_back("Old", figure(overview.counts.old));
    columns.emplace_back("Fixed", figure(overview.record.fixed.size()));
  }
  std::string heads = "|";
  std::string rules = "|";
  std::string cells = "|";
  for (const auto& [head, cell] : columns) {
    heads += fmt::format(" {} |", head);
    rules += "--:|";
    cells += fmt::format(" {} |", cell);
  }
  return fmt::format("{}\n{}\n{}\n\n", heads, rules, cells) +
         bullets(overview.record.analyzers, [](const AnalyzerRecord& analyzer) {
           return "Analyzer: " + code_span(analyzer.name) + " " + code_span(analyzer.version) +
                  (analyzer.against.empty() ? "" : ", against " + code_span(analyzer.against));
         });
}

/// "12 findings in `memleak`, `nullPointer` and 3 more".
std::string extent_of(const ListedCause& cause) {
  std::string text = cause.counts.text() + " in ";
  for (std::size_t index = 0; index < std::min(cause.rules.size(), max_summary_rules); ++index)
    text += (index > 0 ? ", " : "") + code_span(cause.rules[index]);
  if (cause.rules.size() > max_summary_rules)
    text += fmt::format(" and {} more", cause.rules.size() - max_summary_rules);
  return cause.is_contrived ? text + "; it needs code that nobody writes" : text;
}

std::string cause_span(const ListedCause& cause) {
  return fmt::format("Cause {}: {}", cause.number, code_span(cause.analyzer + ": " + cause.title));
}

std::string cause_bullet(const ListedCause* cause) {
  return cause_span(*cause) + ", with " + extent_of(*cause);
}

std::string new_causes_section(const Overview& overview) {
  std::string text;
  std::size_t examples = 0;
  std::vector<const ListedCause*> further;
  for (const ListedCause& cause : overview.causes) {
    if (!cause.is_new()) break;
    if (++examples > max_summary_examples) {
      further.push_back(&cause);
      continue;
    }
    const Member& example = cause.example();
    text += fmt::format("#### {}\n\n{}. In the smallest, {}:\n\n- {} {}\n\n{}", cause_span(cause),
                        extent_of(cause), code_span(title_of(example)), code_span(line_of(example)),
                        code_span(example.finding->difference().diagnostic.message),
                        code_block("diff", cause.example_diff()));
    if (const Proof& proof = example.finding->proof; proof.is_identical_code)
      text +=
          fmt::format("Proof: the whole seed and its variant have the same {}.\n\n", code_span(proof.method));
  }
  if (examples == 0) return "";
  if (!further.empty()) text += "#### Further causes\n\n" + bullets(further, cause_bullet);
  return fmt::format("### Causes of new findings\n\n{}The output folder has them all, in `{}/README.md`.\n\n",
                     text, causes_folder);
}

/// The findings that fail nothing.
std::string known_section(const Overview& overview) {
  std::vector<const ListedCause*> old;
  std::vector<Member> accepted;
  for (const ListedCause& cause : overview.causes) {
    if (cause.counts.old > 0) old.push_back(&cause);
    for (const ListedGroup& group : cause.groups) {
      for (const Member& member : group.members) {
        if (standing_of(*member.finding) == Standing::accepted) accepted.push_back(member);
      }
    }
  }
  std::string text;
  if (!overview.record.fixed.empty()) {
    text += "### Fixed\n\n" + bullets(overview.record.fixed, [](const FixedFinding& fixed) {
              return place_span(fixed.file, fixed.line) + " " + code_span(title_of(fixed));
            });
  }
  if (!old.empty()) {
    text += "### Old findings\n\n" +
            folded(counted(overview.counts.old, "finding") + " that the previous build shows too",
                   bullets(old, cause_bullet));
  }
  if (accepted.empty()) return text;
  return text + "### Accepted findings\n\n" +
         folded(counted(accepted.size(), "finding"), bullets(accepted, [](const Member& member) {
                  return fmt::format("{} in {}, because {}", code_span(title_of(member)),
                                     code_span(member.file->shown_path()),
                                     code_span(member.finding->accepted));
                }));
}

std::string by_design_section(const std::vector<ByDesign>& rules) {
  if (rules.empty()) return "";
  std::string text;
  for (std::size_t index = 0; index < std::min(rules.size(), max_summary_items); ++index) {
    const ByDesign& rule = rules[index];
    text +=
        fmt::format("{}, with {}. In {} it says {}.\n\n{}{}", code_span(rule.analyzer + " " + rule.code),
                    counted(rule.differences, "difference"), code_span(rule.file), code_span(rule.message),
                    bullets(rule.evidence, code_span), code_block("toml", rule.entry));
  }
  return "### Probably by design\n\n" +
         folded(counted(rules.size(), "rule"),
                text + fmt::format("The output folder has all entries, in `{}`.\n\n", by_design_file));
}

std::string gaps_section(const SweepRecord& record) {
  const std::vector<Gap> gaps = gaps_of(record);
  std::string text;
  for (const auto& [of, noun] : {std::pair(Gap::Of::file, "file"), std::pair(Gap::Of::function, "function"),
                                 std::pair(Gap::Of::rule, "rule")}) {
    std::vector<Gap> own;
    for (const Gap& gap : gaps) {
      if (gap.of == of) own.push_back(gap);
    }
    if (own.empty()) continue;
    text += folded(counted(own.size(), noun), bullets(own, [](const Gap& gap) {
                     return fmt::format(
                         "{} {}", gap.file.empty() ? code_span(gap.analyzer) : place_span(gap.file, gap.line),
                         code_span(gap.subject.empty() ? gap.text : gap.subject + " " + gap.text));
                   }));
  }
  return text.empty() ? "" : "### Gaps\n\n" + text;
}

std::string teeth_section(const TeethRecord& teeth) {
  const TeethCounts counts = teeth.counts();
  std::string text = "### Mutation score\n\n";
  if (teeth.status != "MEASURED")
    text += code_span(fmt::format("{} [{}]: {}", teeth.status, teeth.reason, teeth.detail)) + "\n\n";
  if (const std::optional<double> score = teeth.score()) text += fmt::format("Score: **{}%**. ", *score);
  text += fmt::format(
      "{} caught, {} missed, {} unviable, {} timed out, {} unverifiable, as judged by {}.\n\n", counts.caught,
      counts.missed, counts.unviable, counts.timed_out, counts.unverifiable, code_span(teeth.judge));
  std::vector<const MutantRecord*> survivors;
  for (const MutantRecord& mutant : teeth.mutants) {
    if (mutant.outcome == MutantOutcome::missed) survivors.push_back(&mutant);
  }
  return text + bullets(survivors, [](const MutantRecord* mutant) {
           return "Missed: " + place_span(mutant->file, mutant->place.line) + " " +
                  code_span(mutant->description);
         });
}

}  // namespace

std::string markdown_summary(const Overview& overview) {
  return fmt::format("## metamorphic: {}, {}\n\n", overview.verdict(), overview.headline()) +
         bullets(overview.obstacles,
                 [](const std::string& text) { return "**No pass:** " + code_span(text); }) +
         bullets(overview.cautions, [](const std::string& text) { return text; }) + counts_section(overview) +
         new_causes_section(overview) + known_section(overview) + by_design_section(overview.by_design) +
         gaps_section(overview.record) + (overview.teeth ? teeth_section(*overview.teeth) : "");
}

}  // namespace metamorphic
