#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/syntax/tree.hpp"

struct TSLanguage;

namespace metamorphic {

/// Deeper trees are refused, so that the front ends may recurse.
inline constexpr std::size_t max_tree_depth = 1000;

/// A tree-sitter grammar. Several threads may parse with it at once.
class Grammar {
 public:
  explicit Grammar(const TSLanguage* language);

  /// Throws Unverifiable if the tree is too deep.
  [[nodiscard]] std::shared_ptr<const Tree> parse(std::string text) const;
  /// Parses `disguise`, which has the length of `text`, and makes the result a tree over `text`.
  [[nodiscard]] std::shared_ptr<const Tree> parse(std::string text, std::string_view disguise) const;

  [[nodiscard]] const TSLanguage* language() const { return language_; }

 private:
  const TSLanguage* language_;
  std::vector<Symbol> kinds_;
  std::vector<Symbol> fields_;
};

}  // namespace metamorphic
