#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/oracle/fix_counts.hpp"
#include "core/oracle/kind.hpp"
#include "core/syntax/edit.hpp"
#include "core/syntax/lines.hpp"

namespace metamorphic {

/// One report of an analyzer about the file that it was given.
struct Diagnostic {
  Place place;
  std::string code;
  std::string message;
  /// Where the text that it is about ends, if the analyzer says so.
  Place end;
  /// Which of its rule's messages it is, if the analyzer has stable names for them.
  std::string id;

  friend auto operator<=>(const Diagnostic&, const Diagnostic&) = default;
};

/// What an analyzer offers to do about a diagnostic.
struct Fix {
  Diagnostic diagnostic;
  /// In bytes of the submitted text.
  std::vector<Edit> edits;
  /// Whether the analyzer says that it keeps the behaviour.
  bool is_safe = true;
  /// It is one of several things that a user may want, and need not end the diagnostic.
  bool is_alternative = false;
  /// It may be written for a later version of the language than the compiler knows.
  bool may_be_newer = false;
};

/// A fix that is broken.
struct FixFault {
  Kind kind = Kind::fix_invalid;
  /// The place and the code are those of the diagnostic that it is for. The message says what is wrong.
  Diagnostic diagnostic;
  /// Empty if the analyzer gave up its fix.
  std::vector<Edit> edits;
  bool is_safe = true;
};

/// Where a seed has a fix, for the transforms that aim at fixes.
struct FixSite {
  /// Around the diagnosed text.
  Span span;
  std::string code;
  /// Those that the fix brings in, such as a built-in function's.
  std::vector<std::string> names;
};

/// What testing the fixes of one file showed.
struct FixResults {
  /// Those of safe fixes come first.
  std::vector<FixFault> faults;
  FixCounts counts;
  // The rest is filled only if all fixes were tested, as in a seed.
  std::vector<FixSite> sites;
  /// Sorted. A fix with one of these shapes need not be tested again in a variant.
  std::vector<std::uint64_t> shapes;
  /// How often the text has each of the names that its fixes bring in.
  std::map<std::string, std::size_t> names;
};

enum class Outcome : std::uint8_t {
  analysed,
  /// The analyzer said that it does not accept the file.
  rejected,
  /// The run failed in any other way, or its output cannot be trusted.
  crashed,
  timed_out,
};

/// What an analyzer made of one file.
struct Analysis {
  Outcome outcome = Outcome::crashed;
  /// Sorted, and meaningful only if the file was analysed.
  std::vector<Diagnostic> diagnostics;
  /// Why the file was not analysed. A rejection has the analyzer's own code and place, where it gives them.
  Diagnostic failure;
  /// From the report, if the analyzer was asked for them. Testing takes them out.
  std::vector<Fix> fixes;
  FixResults fix_results;
};

}  // namespace metamorphic
