#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/oracle/diagnostic.hpp"
#include "core/syntax/edit.hpp"

namespace metamorphic {

/// What makes two analyses equal.
enum class Key : std::uint8_t {
  /// The multiset of codes. A sound rewrite moves lines, and messages quote names.
  codes,
  /// The multiset of codes, each with the line of the seed that it is about.
  site,
};

/// One way in which the analysis of a variant differs from that of its seed.
struct Difference {
  Kind kind = Kind::lost;
  /// The diagnostic that was lost or gained, or the failure. Its place is in the seed.
  Diagnostic diagnostic;
  /// For one half of a move: the code that the diagnostic at this place changed to, or came from.
  std::string counterpart;
  /// Whether it was gained in code that the transform wrote.
  bool in_own_text = false;
  /// Of a broken fix: whether the analyzer calls it safe, and what it does to the variant. A record that was
  /// read back has no edits.
  bool is_safe_fix = false;
  std::vector<Edit> fix;

  [[nodiscard]] bool is(Kind other_kind, std::string_view code) const {
    return kind == other_kind && diagnostic.code == code;
  }
};

/// A seed that was analysed, and one of its variants.
struct Comparison {
  const Lines& seed_lines;
  const Analysis& seed;
  const Rewritten& rewritten;
  const Analysis& variant;
};

/// One difference for each diagnostic too many or too few. A variant that was not analysed has one: its
/// failure. And one for each broken fix of a kind and a code that the seed has not, or for all of them if the
/// variant is the seed itself.
std::vector<Difference> differences(const Comparison& comparison, Key key);

/// A diagnostic of a variant, with its place in the seed and without its end.
Diagnostic moved_to_seed(const Diagnostic& diagnostic, const Rewritten& variant, const Lines& seed_lines);

/// The diagnostics that only one of two analyses of the same text has. Messages do not count.
std::vector<Diagnostic> disagreements(const Analysis& one, const Analysis& other);

/// Marks a loss and a gain as one move if they are the only ones on their line.
void pair_moves(std::vector<Difference>& found);

}  // namespace metamorphic
