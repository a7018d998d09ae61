#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/analyzer.hpp"
#include "core/fixes/fix_tester.hpp"
#include "core/model/model.hpp"

namespace metamorphic {

/// The diagnosed text. Without an end, it is the rest of the line.
Span diagnosed_span(const Diagnostic& diagnostic, const Lines& lines);

/// Unlike `overlaps`, it counts an empty span, and one that ends where the other begins.
constexpr bool touches(Span one, Span other) {
  return one.begin <= other.end && other.begin <= one.end;
}

/// With the line before it and the line after it.
Span with_lines_around(const Lines& lines, Span span);

/// Nothing, unless all of the text parses.
std::optional<Model> model_in_place_of(const Staging& staging, std::string_view text);

/// An analysed file whose fixes are tested.
struct FixTarget {
  FixTarget(const Submission& submitted, Analysis& its_analysis, std::vector<Fix> reported = {})
      : file(submitted), analysis(its_analysis), offered(std::move(reported)), lines(file.text) {}

  [[nodiscard]] Span span_of(const Diagnostic& diagnostic) const { return diagnosed_span(diagnostic, lines); }
  /// Null, unless all of it parses.
  const Model* model();

  Submission file;
  Analysis& analysis;
  std::vector<Fix> offered;
  Lines lines;
  // Each is found out when it is first needed.
  std::optional<std::optional<Model>> parsed;
  std::optional<bool> compiles;
  std::optional<ProgramRun> behaviour;
};

/// What is wrong with a trial, or in one that is not final, what may be.
struct Flaw {
  Kind kind = Kind::fix_invalid;
  /// The number of the fix, if the check can tell.
  std::optional<std::size_t> fix;
  std::string why;
};

/// An edit, with its places before and after.
struct PlacedEdit {
  Span before;
  Span after;
  std::size_t fix = 0;
};

/// Some fixes, applied together. Those of a fix mode are the lines that it changed.
struct FixTrial {
  /// Throws std::invalid_argument if edits overlap.
  FixTrial(FixTarget& of, std::vector<Fix> own, std::optional<FixMode> run_as = std::nullopt);

  [[nodiscard]] std::vector<Edit> all_edits() const;
  [[nodiscard]] bool has(Kind kind) const;
  /// The diagnosed text of a reported fix, and the lines of a fix mode's.
  [[nodiscard]] Span region_of(std::size_t fix) const;
  /// Counts a fix as tested, and notes where it is.
  void conclude(std::size_t fix);

  FixTarget* target;
  std::vector<Fix> fixes;
  std::optional<FixMode> mode;
  /// Whether it cannot be split, so that suspicions must be followed up.
  bool is_final;
  Rewritten fixed;
  /// In the order of the text.
  std::vector<PlacedEdit> edits;

  std::vector<Flaw> flaws;
  /// For each fix, those that it brings in.
  std::vector<std::vector<std::string>> names;
  /// Of the fixed text.
  Analysis after;
  bool was_run = false;
};

/// Where a span is after some edits, which are in order. It takes in the new text that touches it.
Span span_after(Span span, const std::vector<Edit>& edits);

/// What a fix mode did to a text: a fix for each line or run of lines, without a diagnostic.
std::vector<Fix> changes_between(std::string_view before, std::string_view after, bool is_safe);

}  // namespace metamorphic
