#include "core/model/effects.hpp"

#include <algorithm>

namespace metamorphic {

void Effects::add(const Effects& other) {
  reads.insert(reads.end(), other.reads.begin(), other.reads.end());
  writes.insert(writes.end(), other.writes.begin(), other.writes.end());
  opaque |= other.opaque;
  leaves |= other.leaves;
  breaks |= other.breaks;
  continues |= other.continues;
  has_label |= other.has_label;
  has_case |= other.has_case;
  positional |= other.positional;
}

void Effects::compact() {
  for (std::vector<BindingId>* bindings : {&reads, &writes}) {
    std::ranges::sort(*bindings);
    bindings->erase(std::unique(bindings->begin(), bindings->end()), bindings->end());
  }
}

}  // namespace metamorphic
