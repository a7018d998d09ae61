// clang-tidy applies all fixes of a check at once, and they rely on that: only the first adds an include, or
// the colon before a list of initializers. So those of one check in one file are one fix here.

#include "drivers/run/exported_fixes.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <system_error>
#include <utility>

#include <re2/re2.h>

#include "drivers/readers/clang_export.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

/// Bytes before and after a fix, enough for the comments between two tokens.
constexpr Offset reach_of_cleanup = 2000;

std::size_t count_loose_separators(std::string_view text) {
  static const std::string gap = R"((?:\s|//[^\n]*\n|/\*(?:[^*]|\*+[^*/])*\*+/)*)";
  static const RE2 pair("[,:(]" + gap + ",|," + gap + "[){]|:" + gap + "[{=]", RE2::Latin1);
  re2::StringPiece rest(text.data(), text.size());
  std::size_t count = 0;
  while (RE2::FindAndConsume(&rest, pair)) ++count;
  return count;
}

/// `--fix` goes on to remove the commas and colons that a fix leaves loose, and the export does not say so.
bool needs_cleanup(std::string_view text, const std::vector<Edit>& sorted) {
  const Offset begin = std::max(sorted.front().target.begin, reach_of_cleanup) - reach_of_cleanup;
  std::string fixed;
  Offset done = begin;
  for (const Edit& edit : sorted) {
    fixed.append(Span{done, edit.target.begin}.of(text)).append(edit.text);
    done = edit.target.end;
  }
  fixed.append(text.substr(done, reach_of_cleanup));
  return count_loose_separators(fixed) >
         count_loose_separators(text.substr(begin, done - begin + reach_of_cleanup));
}

bool adds_include(const ExportedEdit& one) {
  return one.edit.target.size() == 0 && one.edit.text.find("#include") != std::string::npos;
}

/// Turns the exported fixes of one submission into its own.
class FixImporter {
 public:
  FixImporter(const FinishedRun& run, std::size_t submission, Analysis& analysis)
      : stage_(run.stage),
        submission_(submission),
        text_(run.files[submission].text),
        mark_(static_cast<Offset>(text_.size() - without_byte_order_mark(text_).size())),
        lines_(text_),
        analysis_(analysis) {}

  void add_check(const std::vector<ExportedDiagnostic>& diagnostics, bool is_safe) {
    std::vector<ExportedEdit> together;
    std::vector<ExportedEdit> includes;
    for (const ExportedDiagnostic& one : diagnostics) {
      std::ranges::copy(one.fix, std::back_inserter(together));
      for (const std::vector<ExportedEdit>& fix : one.fixes_of_notes)
        std::ranges::copy_if(fix, std::back_inserter(includes), adds_include);
    }
    std::ranges::copy_if(together, std::back_inserter(includes), adds_include);
    // The others may rely on the one that is gone.
    if (std::ranges::any_of(diagnostics, &ExportedDiagnostic::is_overlapped)) return;
    const auto first =
        std::ranges::find_if(diagnostics, [](const ExportedDiagnostic& one) { return !one.fix.empty(); });
    if (first != diagnostics.end()) add(*first, together, {.is_safe = is_safe});
    for (const ExportedDiagnostic& one : diagnostics) {
      for (std::vector<ExportedEdit> fix : one.fixes_of_notes) {
        fix.insert(fix.begin(), includes.begin(), includes.end());
        add(one, fix, {.is_safe = false, .is_alternative = true});
      }
    }
  }

 private:
  [[nodiscard]] bool is_own(const std::string& file) const {
    const Stage::Target target = stage_.locate(file);
    return target.is_submitted_file && target.submission == submission_;
  }

  /// Sorted, and empty if they are not all that the fix does to this file, or it edits another.
  [[nodiscard]] std::vector<Edit> edits_in_text(const std::vector<ExportedEdit>& exported) const {
    std::vector<Edit> edits;
    edits.reserve(exported.size());
    for (const auto& [file, edit] : exported) {
      // The export cuts a text off with this character where it is not UTF-8.
      if (!is_own(file) || edit.text.ends_with("\xEF\xBF\xBD") || edit.target.end < edit.target.begin ||
          edit.target.end > text_.size() - mark_)
        return {};
      edits.push_back({{edit.target.begin + mark_, edit.target.end + mark_}, edit.text});
    }
    std::ranges::stable_sort(edits, {}, &Edit::target);
    std::vector<Edit> distinct;
    for (Edit& edit : edits) {
      const auto at_its_place = std::ranges::equal_range(distinct, edit.target, {}, &Edit::target);
      // Two nested blocks may well be closed at one place, but a header is included once.
      if (edit.text.find("#include") != std::string::npos && std::ranges::count(at_its_place, edit) > 0)
        continue;
      if (!distinct.empty() && edit.target.begin < distinct.back().target.end) return {};
      distinct.push_back(std::move(edit));
    }
    return distinct;
  }

  void add(const ExportedDiagnostic& exported, const std::vector<ExportedEdit>& edits, Fix fix) {
    if (!is_own(exported.file) || exported.offset > text_.size() - mark_) return;
    const auto there = std::ranges::equal_range(
        analysis_.diagnostics, lines_.place_of(exported.offset + mark_), {}, &Diagnostic::place);
    const auto diagnostic = std::ranges::find(there, exported.code, &Diagnostic::code);
    fix.edits = edits_in_text(edits);
    if (diagnostic == there.end() || fix.edits.empty() || needs_cleanup(text_, fix.edits)) return;
    fix.diagnostic = *diagnostic;
    analysis_.fixes.push_back(std::move(fix));
  }

  const Stage& stage_;
  std::size_t submission_;
  std::string_view text_;
  /// The size of the byte-order mark, which is not staged.
  Offset mark_;
  Lines lines_;
  Analysis& analysis_;
};

/// None is written for a run without diagnostics.
std::string text_of_export(const std::string& path) {
  try {
    return read_file(path, max_output_bytes);
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::too_many_files_open || error.code() == std::errc::not_enough_memory) throw;
    return "";
  }
}

}  // namespace

void add_exported_fixes(const FinishedRun& run, std::vector<Analysis>& analyses) {
  const std::vector<FixFormat>& formats = run.profile.report.fixes;
  if (formats.empty() || !formats.front().fields.contains("export")) return;
  const std::map<std::string, std::string>& settings = formats.front().fields;
  const RE2 safe_rules(settings.contains("safe-rules") ? settings.at("safe-rules") : "");
  std::vector<std::map<std::string, std::vector<ExportedDiagnostic>>> by_check(analyses.size());
  for (ExportedDiagnostic& one :
       read_clang_export(text_of_export(run.stage.root() + "/" + settings.at("export")))) {
    if (one.fix.empty() && one.fixes_of_notes.empty() && !one.is_overlapped) continue;
    if (const std::optional<std::size_t> index = run.stage.locate(one.file).submission) {
      std::vector<ExportedDiagnostic>& of_check = by_check[*index][one.code];
      of_check.push_back(std::move(one));
    }
  }
  for (std::size_t index = 0; index < analyses.size(); ++index) {
    if (analyses[index].outcome != Outcome::analysed) continue;
    FixImporter importer(run, index, analyses[index]);
    for (const auto& [code, diagnostics] : by_check[index])
      importer.add_check(diagnostics, RE2::FullMatch(code, safe_rules));
    std::ranges::stable_sort(analyses[index].fixes, {}, &Fix::diagnostic);
  }
}

}  // namespace metamorphic
