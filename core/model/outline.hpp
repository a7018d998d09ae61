#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <utility>
#include <vector>

#include "core/model/construct.hpp"
#include "core/model/phrasebook.hpp"
#include "core/model/synonym.hpp"
#include "core/model/token_gap.hpp"

namespace metamorphic {

/// What code just before a statement may do with a variable, on every path that leads there.
struct Permit {
  BindingId binding = 0;
  Access access = Access::none;
};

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
  /// In the order of the text, inside functions and outside.
  std::vector<TokenGap> gaps;
  /// The end of the last code that can observe its line number. No line may be added or removed before it.
  Offset lines_observed_until = 0;
  /// By the index of a statement, for some of the variables whose names are visible there.
  std::multimap<std::uint32_t, Permit> permits;
  /// By the index of a construct.
  std::multimap<std::uint32_t, Synonym> synonyms;

  void vouch(const Construct& site, Synonym synonym) { synonyms.emplace(site.index, std::move(synonym)); }
};

}  // namespace metamorphic
