#pragma once

#include <vector>

#include "selftest/reference/flow_graph.hpp"

namespace metamorphic::reference {

/// A graph for each function of a `.own` file. It shares only the grammar with the front end that it tests.
std::vector<FlowGraph> lower_own(Node root);

}  // namespace metamorphic::reference
