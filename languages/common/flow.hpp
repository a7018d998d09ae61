#pragma once

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "core/model/names.hpp"

namespace metamorphic {

/// A small set of bindings.
class BindingSet {
 public:
  [[nodiscard]] bool contains(BindingId id) const { return std::ranges::binary_search(ids_, id); }

  void insert(BindingId id) {
    const auto place = std::ranges::lower_bound(ids_, id);
    if (place == ids_.end() || *place != id) ids_.insert(place, id);
  }

  void erase(BindingId id) {
    const auto place = std::ranges::lower_bound(ids_, id);
    if (place != ids_.end() && *place == id) ids_.erase(place);
  }

  void join(const BindingSet& other) {
    if (other.ids_.empty()) return;
    std::vector<BindingId> both;
    std::ranges::set_union(ids_, other.ids_, std::back_inserter(both));
    ids_ = std::move(both);
  }

 private:
  std::vector<BindingId> ids_;
};

/// What may be true at one point of a function, over all the paths that reach it.
struct Flow {
  bool reachable = true;
  /// Reading one of these is a fault.
  BindingSet unassigned;

  static Flow unreachable() { return {.reachable = false}; }

  void join(const Flow& other) {
    reachable |= other.reachable;
    unassigned.join(other.unassigned);
  }
};

}  // namespace metamorphic
