#include "drivers/run/outcomes.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <map>
#include <set>

#include <fmt/core.h>
#include <re2/re2.h>

#include "drivers/run/crash_message.hpp"
#include "drivers/run/exported_fixes.hpp"
#include "drivers/run/fix_edits.hpp"
#include "drivers/text.hpp"
#include "drivers/worker/protocol.hpp"

namespace metamorphic {
namespace {

using Ending = ProcessResult::Ending;

/// A record, and what it says about the file that it concerns.
struct Entry {
  Record record;
  Outcome says = Outcome::analysed;
  Stage::Target target;
};

Outcome meaning_of(const Profile& profile, const Record& record) {
  if (record.says == Outcome::crashed || matches_any(profile.crash_codes, record.code))
    return Outcome::crashed;
  // What no rule reports is a complaint about the file itself.
  if (record.code.empty() || matches_any(profile.rejection_codes, record.code)) return Outcome::rejected;
  return record.says;
}

void trim_codes(std::vector<Record>& records, const Pattern& surplus) {
  const RE2 expression(surplus.expression());
  for (Record& record : records) RE2::GlobalReplace(&record.code, expression, "");
}

class Judge {
 public:
  explicit Judge(const FinishedRun& run) : run_(run), profile_(run.profile), process_(run.process) {
    lines_.reserve(run.files.size());
    for (const Submission& file : run.files) lines_.emplace_back(without_byte_order_mark(file.text));
  }

  std::vector<Analysis> outcomes() {
    if (process_.ending == Ending::timed_out) {
      return for_all(Outcome::timed_out, {.code = "timeout", .message = ending()});
    }
    if (process_.ending != Ending::exited) return crash(ending());
    if (profile_.crash_pattern && profile_.crash_pattern->found_in(process_.err)) {
      return crash(profile_.info.name + " reported an internal error");
    }
    read();
    const std::string trouble = trouble_with_run();
    if (trouble.empty()) return per_file();

    // A run that stopped early tells nothing about the other files of a batch.
    const auto failure = std::ranges::max_element(entries_, {}, &Entry::says);
    if (run_.files.size() > 1 || failure == entries_.end() || failure->says == Outcome::analysed)
      return crash(trouble);
    // A complaint about no file is one about the options.
    if (stopped_early_ && !failure->target.submission) return crash(trouble);
    return for_all(failure->says, diagnostic_of(*failure));
  }

 private:
  [[nodiscard]] std::string ending() const { return profile_.info.name + " " + process_.describe_ending(); }

  [[nodiscard]] std::vector<Analysis> for_all(Outcome outcome, const Diagnostic& failure) const {
    return {run_.files.size(), Analysis{.outcome = outcome, .failure = failure}};
  }

  [[nodiscard]] std::vector<Analysis> crash(const std::string& cause) const {
    const std::string said = last_words(run_.stage.scrub(process_.err), run_.stage.scrub(process_.out));
    return for_all(Outcome::crashed,
                   {.code = "crash", .message = run_.stage.scrub(cause) + (said.empty() ? "" : ": " + said)});
  }

  void add(Record record, Outcome says) {
    const auto [known, is_new] = targets_.try_emplace(record.file);
    if (is_new) known->second = run_.stage.locate(record.file);
    Stage::Target target = known->second;
    // A result of SARIF need not have a location.
    if (record.file.empty() && (!profile_.report.names_files() || profile_.report.syntax == Syntax::sarif)) {
      if (run_.files.size() == 1) target = {.submission = 0, .is_submitted_file = true};
      if (run_.files.size() > 1) says = std::max(says, Outcome::rejected);
    }
    if (target.is_missing && says == Outcome::analysed) {
      record.message = "the report names a file that was not given: " + record.message;
      says = Outcome::crashed;
    }
    entries_.push_back({std::move(record), says, target});
  }

  [[nodiscard]] Reading read_main_report() const {
    if (!run_.report) return {.fault = "it is missing"};
    if (profile_.is_worker) return read_reply(*run_.report, run_.stage.absolute_files());
    return read_report(profile_.report, *run_.report);
  }

  void read() {
    Reading reading = read_main_report();
    fault_ = reading.fault;
    has_records_ = !reading.records.empty() || reading.skipped > 0;
    if (profile_.code_trim) trim_codes(reading.records, *profile_.code_trim);
    stopped_early_ =
        !profile_.sentinel.empty() && std::ranges::none_of(reading.records, [&](const Record& record) {
          return run_.stage.scrub(record.file) == profile_.sentinel;
        });
    for (Record& record : reading.records) {
      // What was reported is what stopped the run.
      if (stopped_early_) record.says = std::max(record.says, Outcome::rejected);
      const Outcome says = meaning_of(profile_, record);
      if (says != Outcome::analysed || !matches_any(profile_.ignored_codes, record.code))
        add(std::move(record), says);
    }
    if (profile_.rejections) {
      for (Record& record : read_again(*profile_.rejections)) {
        has_records_ = true;
        add(std::move(record), Outcome::rejected);
      }
    }
    if (profile_.receipts) reject_those_passed_over(read_again(*profile_.receipts));
  }

  [[nodiscard]] std::vector<Record> read_again(const ReportFormat& format) {
    // Plain text may come on either stream, whatever the format of the report.
    const bool is_plain = format.syntax == Syntax::lines;
    std::string printed;
    if (is_plain) {
      printed.reserve(process_.out.size() + process_.err.size() + 2);
      printed.append(process_.out).append("\n").append(process_.err).append("\n");
    }
    Reading reading = read_report(format, is_plain ? printed : run_.report.value_or(""));
    if (fault_.empty()) fault_ = reading.fault;
    return std::move(reading.records);
  }

  void reject_those_passed_over(const std::vector<Record>& receipts) {
    // A run that failed passed over its files for that reason.
    if (!trouble_with_run().empty()) return;
    std::set<std::optional<std::size_t>> named;
    for (const Record& receipt : receipts) named.insert(run_.stage.locate(receipt.file).submission);
    for (std::size_t index = 0; index < run_.files.size(); ++index) {
      if (named.contains(index)) continue;
      add({.file = run_.stage.files()[index],
           .message = profile_.info.name + " passed over the file; its configuration may exclude it"},
          Outcome::rejected);
    }
  }

  /// What standard error holds from each mention of this file to the next mention of another.
  [[nodiscard]] std::string complaints_about(std::size_t submission) const {
    static const RE2 folder(R"(\b(v\d{3}/))", RE2::Latin1);
    std::string complaints;
    bool is_about_it = run_.files.size() == 1;
    for (const std::string_view line : split(process_.err, '\n')) {
      if (std::string name; RE2::PartialMatch({line.data(), line.size()}, folder, &name))
        is_about_it = run_.stage.files()[submission].starts_with(name);
      if (is_about_it) complaints.append(line).append("\n");
    }
    return run_.stage.scrub(complaints);
  }

  /// Why the run as a whole cannot be trusted, or nothing.
  [[nodiscard]] std::string trouble_with_run() const {
    const std::vector<int>& statuses = profile_.exit_statuses;
    if (!statuses.empty() && std::ranges::count(statuses, process_.status) == 0) return ending();
    if (!fault_.empty())
      return fmt::format("the report of {} cannot be trusted, as {}", profile_.info.name, fault_);
    if (process_.status != 0 && !has_records_) return ending() + " and reported nothing";
    if (stopped_early_)
      return fmt::format("{} reported nothing in {}, a file with a known defect", profile_.info.name,
                         profile_.sentinel);
    for (const Entry& entry : entries_) {
      if (entry.says != Outcome::analysed && !entry.target.submission) {
        return fmt::format("{} failed on one of the files ({})", profile_.info.name,
                           diagnostic_of(entry).message);
      }
      // clang-tidy tells of an error in a shared header once, in the first folder that links to it.
      if (entry.says != Outcome::analysed && run_.files.size() > 1 && !entry.target.is_submitted_file &&
          !entry.target.is_missing)
        return fmt::format("{} failed on a file that others may include too", profile_.info.name);
      // Pylint tells the cause of only the first crash in a run, so the others need runs of their own.
      if (entry.says == Outcome::crashed && run_.files.size() > 1 && is_banner(diagnostic_of(entry).message))
        return fmt::format("{} failed on several of the files", profile_.info.name);
    }
    const auto spans_lines = [](const std::string& file) { return file.find('\n') != std::string::npos; };
    if (profile_.report.syntax == Syntax::lines && std::ranges::any_of(run_.stage.files(), spans_lines)) {
      return fmt::format("the report of {} cannot name a file with a line break in its name",
                         profile_.info.name);
    }
    return "";
  }

  [[nodiscard]] Diagnostic diagnostic_of(const Entry& entry) const {
    const Record& record = entry.record;
    Diagnostic diagnostic{.code = record.code.empty() ? "rejected" : record.code, .id = record.id};
    const bool is_here = entry.target.is_submitted_file;
    diagnostic.message =
        run_.stage.scrub(is_here || record.file.empty()
                             ? record.message
                             : fmt::format("{}:{}: {}", record.file, record.place.line, record.message));
    if (entry.says == Outcome::crashed && entry.target.submission)
      diagnostic.message = crash_message(diagnostic.message, complaints_about(*entry.target.submission));
    if (!is_here || record.place.line == 0) return diagnostic;

    const std::size_t index = entry.target.submission.value_or(0);
    diagnostic.place = place_in(index, record.place, record.unit);
    diagnostic.end =
        record.end.line != 0 ? place_in(index, record.end, record.unit) : end_by_length(index, record);
    // A range that a macro spreads over two files may seem to end before it starts.
    const Place end = diagnostic.end;
    if (end.line < diagnostic.place.line || (end.column != 0 && end < diagnostic.place)) diagnostic.end = {};
    return diagnostic;
  }

  /// In bytes of the submitted text, from a place in the staged one.
  [[nodiscard]] Place place_in(std::size_t index, Place reported, ColumnUnit unit) const {
    const std::string_view whole = run_.files[index].text;
    const std::string_view text = without_byte_order_mark(whole);
    const Span line = lines_[index].span_of(reported.line);
    Place place{reported.line, byte_column(text.substr(line.begin, line.size()), reported.column, unit)};
    if (place.line == 1 && place.column != 0)
      place.column += static_cast<std::uint32_t>(whole.size() - text.size());
    return place;
  }

  [[nodiscard]] Place end_by_length(std::size_t index, const Record& record) const {
    if (record.length == 0 || record.place.column == 0) return {};
    const std::string_view text = without_byte_order_mark(run_.files[index].text);
    const Span line = lines_[index].span_of(record.place.line);
    const std::size_t end = std::size_t{line.begin} + record.length +
                            byte_column(line.of(text), record.place.column, record.unit) - 1;
    if (end > text.size()) return {};
    return place_in(index, lines_[index].place_of(static_cast<Offset>(end)), ColumnUnit::bytes);
  }

  void add_fixes(const Entry& entry, Analysis& analysis) const {
    const std::size_t index = *entry.target.submission;
    for (const RecordedFix& fix : entry.record.fixes) {
      if (std::optional<std::vector<Edit>> edits = edits_of(fix, run_.files[index].text, lines_[index]))
        analysis.fixes.push_back(
            {analysis.diagnostics.back(), std::move(*edits), fix.is_safe, fix.is_alternative});
    }
  }

  [[nodiscard]] std::vector<Analysis> per_file() const {
    std::vector<Analysis> analyses = for_all(Outcome::analysed, {});
    for (const Entry& entry : entries_) {
      if (!entry.target.submission) continue;
      Analysis& analysis = analyses[*entry.target.submission];
      if (entry.says > analysis.outcome) {
        analysis = {.outcome = entry.says, .failure = diagnostic_of(entry)};
      } else if (analysis.outcome == Outcome::analysed && entry.target.is_submitted_file) {
        analysis.diagnostics.push_back(diagnostic_of(entry));
        add_fixes(entry, analysis);
      }
    }
    for (Analysis& analysis : analyses) {
      std::ranges::sort(analysis.diagnostics);
      std::ranges::stable_sort(analysis.fixes, {}, &Fix::diagnostic);
    }
    return analyses;
  }

  const FinishedRun& run_;
  const Profile& profile_;
  const ProcessResult& process_;
  std::vector<Lines> lines_;
  std::map<std::string, Stage::Target> targets_;
  std::vector<Entry> entries_;
  std::string fault_;
  bool has_records_ = false;
  bool stopped_early_ = false;
};

/// What sets a file apart that analyzers often fail on, and seldom name.
std::string likely_cause(const Submission& file) {
  // A folder keeps its name, since includes and imports may spell it.
  if (const std::string& path = file.staging->staged_path; plain_name(path) != path)
    return fmt::format("; if a character in '{}' is the cause, rename the folder", path);
  if (const std::size_t line = first_line_not_utf8(file.text))
    return fmt::format("; line {} is not UTF-8, which may be the cause", line);
  return "";
}

// The worst that is said of a file decides.
static_assert(Outcome::analysed < Outcome::rejected && Outcome::rejected < Outcome::crashed &&
              Outcome::crashed < Outcome::timed_out);

}  // namespace

std::vector<Analysis> outcomes_of(const FinishedRun& run) {
  std::vector<Analysis> analyses = Judge(run).outcomes();
  add_exported_fixes(run, analyses);
  for (std::size_t index = 0; index < analyses.size(); ++index) {
    if (analyses[index].outcome == Outcome::rejected || analyses[index].outcome == Outcome::crashed)
      analyses[index].failure.message += likely_cause(run.files[index]);
    // A fix mode reports only what it left, and at places in another text.
    if (analyses[index].outcome >= Outcome::crashed || run.stage.still_holds(index, run.files[index].text))
      continue;
    const std::string message =
        run.profile.info.name + " changed or removed the file that it was given; turn off its fix mode";
    analyses[index] = {.outcome = Outcome::crashed, .failure = {.code = "crash", .message = message}};
  }
  return analyses;
}

bool may_be_the_machines_fault(const ProcessResult& process) {
  using Ending = ProcessResult::Ending;
  static const Pattern shortage(
      "(?i)out ?of ?memory|cannot allocate|insufficient memory|bad_alloc|MemoryError|no space left|quota "
      "exceeded|too many open|temporarily unavailable|unable to create");
  constexpr std::array from_outside{SIGKILL, SIGTERM, SIGINT, SIGHUP, SIGXFSZ, SIGXCPU, SIGBUS};
  // A shell passes a child's signal on as a status.
  const int signal = process.ending == Ending::signalled
                         ? process.status
                         : (process.ending == Ending::exited ? process.status - 128 : 0);
  return process.ending == Ending::not_started || std::ranges::count(from_outside, signal) > 0 ||
         shortage.found_in(process.err) || shortage.found_in(process.out);
}

}  // namespace metamorphic
