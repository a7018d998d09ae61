#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "core/syntax/span.hpp"

namespace metamorphic {

struct CDirective {
  /// From the `#` to the start of the next line.
  Span span;
  /// Its identifiers and numbers. The first is its name.
  std::vector<std::string_view> words;

  [[nodiscard]] bool is_conditional() const;
};

/// What a preprocessor would make of a text, active or not. The text outlives it.
struct CScan {
  std::vector<CDirective> directives;
  /// All that stand outside comments and literals.
  std::set<std::string_view> words;
  /// Where a brace, a closing parenthesis or a semicolon stands outside those and directives.
  std::vector<Offset> signs;
};

CScan scan_c_text(std::string_view text);

/// The lines of each branch of each `#if`, in the order in which they begin.
std::vector<Span> branches_in(std::string_view text);

}  // namespace metamorphic
