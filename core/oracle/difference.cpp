#include "core/oracle/difference.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <stdexcept>
#include <tuple>
#include <utility>

namespace metamorphic {
namespace {

/// Indentation stays where it is when a statement moves, so a place in it stands for the first word of its
/// line.
Offset offset_in_variant(const Diagnostic& diagnostic, const std::string& text, const Lines& variant_lines) {
  const Span line = variant_lines.span_of(diagnostic.place.line);
  const auto first_word =
      static_cast<Offset>(std::min<std::size_t>(text.find_first_not_of(" \t", line.begin), line.end));
  return std::max(variant_lines.offset_of(diagnostic.place), first_word);
}

Diagnostic moved_to_seed(const Diagnostic& diagnostic, const Rewritten& variant, const Lines& seed_lines,
                         const Lines& variant_lines) {
  if (diagnostic.place.line == 0) return diagnostic;
  const Offset offset = offset_in_variant(diagnostic, variant.text, variant_lines);
  return {seed_lines.place_of(variant.map.to_seed(offset)),
          diagnostic.code,
          diagnostic.message,
          {},
          diagnostic.id};
}

/// Diagnostics that are on one line and have one code and id.
struct OnOneLine {
  std::vector<Diagnostic> in_seed;
  std::vector<Diagnostic> in_variant;
  std::vector<Diagnostic> in_own_text;
};

/// Tells the diagnostics that are about what a transform added: its own code, or a further copy of the
/// seed's.
class AddedText {
 public:
  AddedText(const Rewritten& variant, const Lines& lines) : variant_(variant), lines_(lines) {}

  bool holds(const Diagnostic& diagnostic) {
    if (diagnostic.place.line == 0) return false;
    const Offset offset = offset_in_variant(diagnostic, variant_.text, lines_);
    if (variant_.map.is_own_text(offset)) return true;
    if (!variant_.map.is_copied(offset)) return false;
    return first_copy_.try_emplace({diagnostic.code, variant_.map.to_seed(offset)}, offset).first->second !=
           offset;
  }

 private:
  const Rewritten& variant_;
  const Lines& lines_;
  /// By code and offset in the seed: where in the variant it was first reported.
  std::map<std::pair<std::string_view, Offset>, Offset> first_copy_;
};

void add_surplus(std::vector<Diagnostic>& more, const std::vector<Diagnostic>& fewer, Kind kind,
                 std::vector<Difference>& found) {
  // Those that have no twin in the same column are the likeliest to be the ones that changed.
  std::ranges::stable_partition(more, [&](const Diagnostic& own) {
    return std::ranges::count(fewer, own.place, &Diagnostic::place) > 0;
  });
  for (std::size_t index = fewer.size(); index < more.size(); ++index) found.push_back({kind, more[index]});
}

/// A loss and a gain of one code and id cancel. Of the gains, those in own text are the first to stay.
void cancel_within_codes(std::vector<Difference>& found) {
  std::ranges::stable_partition(found, &Difference::in_own_text);
  std::map<std::pair<std::string, std::string>, long> balance;
  for (const Difference& difference : found)
    balance[{difference.diagnostic.code, difference.diagnostic.id}] +=
        difference.kind == Kind::gained ? 1 : -1;
  std::erase_if(found, [&](const Difference& difference) {
    long& left = balance[{difference.diagnostic.code, difference.diagnostic.id}];
    const long sign = difference.kind == Kind::gained ? 1 : -1;
    if (left * sign <= 0) return true;
    left -= sign;
    return false;
  });
}

bool is_seed_itself(const Comparison& comparison) {
  const Span whole{0, comparison.seed_lines.span_of(comparison.seed_lines.count()).end};
  const std::vector<PositionMap::Segment>& segments = comparison.rewritten.map.segments();
  return segments.size() == 1 && segments[0].copied && segments[0].seed == whole;
}

void add_broken_fixes(const Comparison& comparison, const Lines& variant_lines,
                      std::vector<Difference>& found) {
  for (const FixFault& fault : comparison.variant.fix_results.faults) {
    const auto is_alike = [&](const FixFault& other) {
      return other.kind == fault.kind && other.diagnostic.code == fault.diagnostic.code;
    };
    if (!is_seed_itself(comparison) && std::ranges::any_of(comparison.seed.fix_results.faults, is_alike))
      continue;
    found.push_back({.kind = fault.kind,
                     .diagnostic = moved_to_seed(fault.diagnostic, comparison.rewritten,
                                                 comparison.seed_lines, variant_lines),
                     .is_safe_fix = fault.is_safe,
                     .fix = fault.edits});
  }
}

}  // namespace

Diagnostic moved_to_seed(const Diagnostic& diagnostic, const Rewritten& variant, const Lines& seed_lines) {
  return moved_to_seed(diagnostic, variant, seed_lines, Lines(variant.text));
}

std::vector<Diagnostic> disagreements(const Analysis& one, const Analysis& other) {
  if (one.outcome != other.outcome) return {{.code = "whether it can be analysed"}};
  const auto by_site = [](const Diagnostic& left, const Diagnostic& right) {
    return std::tie(left.place, left.code) < std::tie(right.place, right.code);
  };
  std::vector<Diagnostic> found;
  std::ranges::set_symmetric_difference(one.diagnostics, other.diagnostics, std::back_inserter(found),
                                        by_site);
  return found;
}

std::string_view name_of(Kind kind) {
  constexpr std::array<std::string_view, all_kinds.size()> names{
      "lost",         "gained",    "rejected",
      "crash",        "timeout",   "fix-invalid",
      "fix-captures", "fix-loops", "fix-changes-behaviour"};
  return names.at(static_cast<std::size_t>(kind));
}

std::vector<Difference> differences(const Comparison& comparison, Key key) {
  if (comparison.seed.outcome != Outcome::analysed)
    throw std::logic_error("a seed that was not analysed cannot be compared");
  const Lines variant_lines(comparison.rewritten.text);
  if (const Outcome outcome = comparison.variant.outcome; outcome != Outcome::analysed) {
    const Kind kind = outcome == Outcome::rejected
                          ? Kind::rejected
                          : (outcome == Outcome::crashed ? Kind::crash : Kind::timeout);
    return {{kind, moved_to_seed(comparison.variant.failure, comparison.rewritten, comparison.seed_lines,
                                 variant_lines)}};
  }

  std::map<std::tuple<std::string_view, std::string_view, std::uint32_t>, OnOneLine> sites;
  for (const Diagnostic& diagnostic : comparison.seed.diagnostics) {
    sites[{diagnostic.code, diagnostic.id, std::min(diagnostic.place.line, comparison.seed_lines.count())}]
        .in_seed.push_back(diagnostic);
  }
  AddedText added(comparison.rewritten, variant_lines);
  for (const Diagnostic& diagnostic : comparison.variant.diagnostics) {
    Diagnostic moved = moved_to_seed(diagnostic, comparison.rewritten, comparison.seed_lines, variant_lines);
    OnOneLine& site = sites[{diagnostic.code, diagnostic.id, moved.place.line}];
    (added.holds(diagnostic) ? site.in_own_text : site.in_variant).push_back(std::move(moved));
  }

  std::vector<Difference> found;
  for (auto& [where, site] : sites) {
    // A diagnostic may follow an expression into the declaration that a transform made for it.
    for (const Diagnostic& own : site.in_own_text) {
      site.in_seed.size() > site.in_variant.size() ? site.in_variant.push_back(own)
                                                   : found.push_back({Kind::gained, own, "", true});
    }
    if (site.in_seed.size() > site.in_variant.size())
      add_surplus(site.in_seed, site.in_variant, Kind::lost, found);
    if (site.in_seed.size() < site.in_variant.size())
      add_surplus(site.in_variant, site.in_seed, Kind::gained, found);
  }
  if (key == Key::codes) cancel_within_codes(found);
  add_broken_fixes(comparison, variant_lines, found);
  return found;
}

void pair_moves(std::vector<Difference>& found) {
  std::map<std::uint32_t, std::vector<Difference*>> by_line;
  for (Difference& difference : found) {
    if (!is_of_fix(difference.kind)) by_line[difference.diagnostic.place.line].push_back(&difference);
  }
  for (const auto& [line, here] : by_line) {
    if (line == 0 || here.size() != 2 || here[0]->kind == here[1]->kind) continue;
    here[0]->counterpart = here[1]->diagnostic.code;
    here[1]->counterpart = here[0]->diagnostic.code;
  }
}

}  // namespace metamorphic
