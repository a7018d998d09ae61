#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/syntax/tree.hpp"

namespace metamorphic::reference {

/// A local pointer or a temporary.
using Variable = std::size_t;
/// Stands for every place and value that the checker does not follow.
inline constexpr Variable elsewhere = 0;

enum class Action : std::uint8_t {
  nothing,
  /// `variable` gets a resource that the function must release.
  acquire,
  /// `variable` gets a resource that is the caller's.
  borrow,
  /// `variable` gets what `source` holds.
  copy,
  use,
  release,
  /// Goes on only if `variable` is null.
  assume_null,
  leave_function,
  /// Drops all knowledge. Only a planted fault does this.
  forget,
};

struct Operation {
  Action action = Action::nothing;
  Variable variable = elsewhere;
  Variable source = elsewhere;
  /// Where to report.
  Node node;
  std::vector<std::size_t> successors;
};

/// One function, reduced to what it does with resources. It starts at the first operation.
struct FlowGraph {
  std::vector<Operation> operations{{}};
  /// For each variable, whether only this function's own assignments can change it.
  std::vector<bool> followed{false};
};

}  // namespace metamorphic::reference
