#pragma once

#include <functional>

#include "core/language.hpp"

namespace metamorphic {

/// The nodes for which `is_function` holds. It also learns whether the node lies in a function.
Listing list_nodes(const Tree& tree, const std::function<bool(Node node, bool in_function)>& is_function);

}  // namespace metamorphic
