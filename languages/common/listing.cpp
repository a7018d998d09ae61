#include "languages/common/listing.hpp"

#include <algorithm>

namespace metamorphic {

Listing list_nodes(const Tree& tree, const std::function<bool(Node, bool)>& is_function) {
  Listing listing{.is_whole = !tree.root().has_error()};
  Offset covered = 0;
  for (const Node node : tree.root().descendants()) {
    if (!is_function(node, node.span().begin < covered)) continue;
    listing.functions.push_back(node.code_span());
    covered = std::max(covered, node.span().end);
  }
  return listing;
}

}  // namespace metamorphic
