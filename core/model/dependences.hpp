#pragma once

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "core/model/model.hpp"

namespace metamorphic {

/// The dependence graph of a block. An edge says that one statement must stay before another, and why.
class Dependences {
 public:
  Dependences(const Model& model, const Block& block);
  Dependences(const Dependences&) = delete;
  Dependences& operator=(const Dependences&) = delete;
  ~Dependences();

  /// Why statement `index` must stay before the next one, or null if the two commute.
  [[nodiscard]] const Guard* between_neighbours(std::size_t index) const;
  /// Every edge, as the indices of its statements.
  [[nodiscard]] std::vector<std::pair<std::size_t, std::size_t>> edges() const;

 private:
  struct Graph;
  std::unique_ptr<Graph> graph_;
};

}  // namespace metamorphic
