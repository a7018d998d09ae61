#pragma once

#include <cstdint>

#include "core/model/guard.hpp"
#include "core/syntax/span.hpp"

namespace metamorphic {

/// The place between two tokens, where nothing stands but white space, if that.
struct TokenGap {
  Span left;
  Span right;
  /// Equal for gaps between the same kinds of token in the same kind of node.
  std::uint64_t kind = 0;
  /// Why it must stay as it is. If null, the program means the same with a blank or a comment in it, and with
  /// more lines where it has a line end already.
  const Guard* pin = nullptr;
  /// Whether the program means the same with a line end in it.
  bool takes_line_end = true;

  [[nodiscard]] Span span() const { return {left.end, right.begin}; }
};

namespace guards {

inline constexpr Guard one_token{"one-token", "two tokens touch, and a compiler may read them as one"};
inline constexpr Guard line_end{"line-end",
                                "a line end there may end the statement, or change how it is read"};

}  // namespace guards
}  // namespace metamorphic
