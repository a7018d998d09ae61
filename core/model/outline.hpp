#pragma once

#include <deque>
#include <vector>

#include "core/model/construct.hpp"
#include "core/model/phrasebook.hpp"

namespace metamorphic {

/// The expressions and statements of a file, with what its front end vouches for. Constructs point to each
/// other, so an outline is shared and never copied.
struct Outline {
  Outline() = default;
  Outline(const Outline&) = delete;
  Outline& operator=(const Outline&) = delete;
  ~Outline() = default;

  /// Each comes before its children. The first is the file.
  std::deque<Construct> constructs;
  Phrasebook phrases;
  /// Text whose lines must stay as they are, such as a string of several lines. Sorted and disjoint.
  std::vector<Span> verbatim;
  /// The end of the last code that can observe its line number. No line may be added or removed before it.
  Offset lines_observed_until = 0;
};

}  // namespace metamorphic
