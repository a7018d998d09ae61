#pragma once

#include <cstdint>
#include <vector>

#include "core/syntax/tree.hpp"
#include "selftest/reference/flow_graph.hpp"

namespace metamorphic::reference {

struct Defect {
  enum class Kind : std::uint8_t { leak, double_release, use_after_release };

  Kind kind = Kind::leak;
  Node node;
};

/// Follows each resource along every path, to a fixpoint. A leak is reported where the resource is acquired.
///
/// States are never merged, so statements that commute in C commute here. For the same reason the limits on
/// the work are computed beforehand, from counts that no swap or rename changes.
std::vector<Defect> find_defects(const FlowGraph& graph);

}  // namespace metamorphic::reference
