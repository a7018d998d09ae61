#pragma once

#include <string_view>
#include <vector>

#include "core/syntax/lines.hpp"
#include "core/toolchain.hpp"
#include "drivers/toolchains/c_line_table.hpp"

namespace metamorphic {

/// Where the parts of a seed in C or C++ lie that may have no code.
struct CLayout {
  Lines lines;
  /// The outermost braces that follow parentheses: functions, and little else. In the order of the text.
  std::vector<LineRange> bodies;
  /// Inactive branches; and everything, if `#line` makes line tables useless.
  std::vector<Span> unseen;
  /// Any use of one may have no code.
  std::vector<Span> macros;

  CLayout(std::string_view text, const std::vector<Branch>& branches);
};

/// The lines in which a variant differs from its seed. Equal code proves something only if they have a part
/// in it.
class CChange {
 public:
  CChange(const CLayout& layout, std::string_view seed, std::string_view variant);

  [[nodiscard]] bool touches_unseen_text() const { return touches_unseen_text_; }
  /// It also changes a line that is in no function.
  [[nodiscard]] bool touches_declarations() const { return touches_declarations_; }
  /// Whether each function that it changes was compiled, unlike a template that nothing uses.
  [[nodiscard]] bool is_compiled(const LineTable& unoptimised) const;
  /// Whether the optimiser has left the changed lines, what surrounds them and every call, and has set no
  /// trap.
  [[nodiscard]] bool survives(const LineTable& unoptimised, const LineTable& optimised) const;

 private:
  /// For an insertion, `lines` is empty, and begins with the line that follows.
  struct Hunk {
    LineRange lines;
    LineRange body;
  };

  std::vector<Hunk> hunks_;
  bool touches_unseen_text_ = false;
  bool touches_declarations_ = false;
};

}  // namespace metamorphic
