#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "languages/c_family/preprocessor/lexer.hpp"

namespace metamorphic::c_tests {

using c::text_at;
using c::Token;
using Tokens = std::span<const Token>;

/// The tokens of a file of C++, with the macros that it defines itself expanded. A token from a macro's body
/// begins where the macro is used. The text outlives it.
class ExpandedCode {
 public:
  /// Throws Unverifiable if the macros grow without measure.
  explicit ExpandedCode(const c::Lexed& lexed);

  [[nodiscard]] Tokens tokens() const { return tokens_; }
  /// The bracket that closes the one at `open`, or else `open`.
  [[nodiscard]] std::size_t closer_of(std::size_t open) const { return closers_[open]; }
  /// What commas part inside the bracket at `open`.
  [[nodiscard]] std::vector<Tokens> list_at(std::size_t open) const;

 private:
  std::deque<std::string> quoted_;
  std::vector<Token> tokens_;
  std::vector<std::size_t> closers_;
};

bool says(Tokens tokens, std::string_view word);

}  // namespace metamorphic::c_tests
