#pragma once

#include "core/syntax/tree.hpp"

namespace metamorphic {

/// Where the first part of a node that did not parse begins.
inline Offset first_error_in(Node node) {
  for (const Node child : node.all_children()) {
    if (child.has_error()) return first_error_in(child);
  }
  return node.span().begin;
}

}  // namespace metamorphic
