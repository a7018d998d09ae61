#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "languages/c_family/syntax.hpp"

namespace metamorphic::c {

/// Where a tree declares each name, in whichever scope. The tree must outlive it.
struct DeclarationIndex {
  using Entries = std::unordered_multimap<std::string_view, Node>;
  enum class Depth : std::uint8_t { file_scope, everywhere };

  DeclarationIndex() = default;
  DeclarationIndex(const Tree& tree, Depth depth);

  /// The whole declarators of variables, parameters, functions, members and names of types.
  Entries declarators;
  /// The specifiers that define a tag, or declare it anew.
  Entries tags;
  /// Enumerators, aliases that `using` declares, namespaces and structured bindings.
  Entries other_names;

 private:
  void add(Node node, Depth depth);
};

void append_entries(const DeclarationIndex::Entries& entries, std::string_view name,
                    std::vector<Node>& nodes);
}  // namespace metamorphic::c
