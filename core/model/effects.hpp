#pragma once

#include <cstdint>
#include <vector>

#include "core/model/names.hpp"

namespace metamorphic {

/// What a piece of code may do when it runs. Every field errs on the side of "may".
struct Effects {
  std::vector<BindingId> reads;
  std::vector<BindingId> writes;
  /// It may fault, throw, never return, or read and write whatever is shared.
  bool opaque = false;
  /// Control may leave it other than through its end or an exception.
  bool leaves = false;
  bool breaks = false;
  bool continues = false;
  /// Control may enter it other than at its start.
  bool has_label = false;
  bool has_case = false;
  /// It depends on where it stands: a line number, a directive.
  bool positional = false;

  [[nodiscard]] bool jumps() const { return leaves || breaks || continues; }
  void add(const Effects& other);
  /// Drops repeated bindings.
  void compact();
};

}  // namespace metamorphic
