#pragma once

#include <cstdint>
#include <unordered_map>
#include <utility>

#include "languages/common/descent.hpp"
#include "languages/common/grammar.hpp"

namespace metamorphic {

/// Remembers an answer for each node, such as its type. The search for one may follow names to other nodes.
template <typename Answer>
class NodeCache {
 public:
  /// The cautious answer is the one for no node, in a circle such as `var x = x;`, and past a chain of names
  /// that is too long.
  explicit NodeCache(Answer cautious = {}) : cautious_(std::move(cautious)) {}

  /// The reference stays valid.
  template <typename Find>
  const Answer& get(Node node, const Find& find) {
    if (!node) return cautious_;
    const auto [entry, is_new] = known_.try_emplace(node.index(), cautious_);
    Answer& answer = entry->second;
    const Descent descent;
    if (is_new && descent.may_go_on(max_tree_depth)) answer = find();
    return answer;
  }

 private:
  Answer cautious_;
  std::unordered_map<std::uint32_t, Answer> known_;
};

}  // namespace metamorphic
