#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/syntax/span.hpp"

namespace metamorphic {

/// Replaces some bytes of the seed.
struct Edit {
  Span target;
  std::string text;
  /// Where in the seed the text comes from, if it is moved and not new.
  std::optional<Offset> origin;
  /// Whether it is code of the transform's own, so that a diagnostic about it says nothing of the seed.
  bool is_own = false;

  static Edit move(std::string_view seed, Span from, Span to) {
    return {to, std::string(from.of(seed)), from.begin};
  }
  friend bool operator==(const Edit&, const Edit&) = default;
};

/// Relates the offsets of a variant to those of its seed.
class PositionMap {
 public:
  /// A run of the variant, and the run of the seed that it copies or replaces.
  struct Segment {
    Span variant;
    Span seed;
    bool copied = false;
    bool is_own = false;
  };

  PositionMap() = default;
  explicit PositionMap(std::vector<Segment> segments);

  /// An offset in new text maps to the start of what the text replaced.
  [[nodiscard]] Offset to_seed(Offset in_variant) const;
  [[nodiscard]] bool is_own_text(Offset in_variant) const;
  /// Whether the byte comes from the seed, and is not new.
  [[nodiscard]] bool is_copied(Offset in_variant) const;
  /// Nothing, if the byte was deleted.
  [[nodiscard]] std::optional<Offset> to_variant(Offset in_seed) const;
  [[nodiscard]] const std::vector<Segment>& segments() const { return by_variant_; }

 private:
  [[nodiscard]] const Segment* segment_at(Offset in_variant) const;

  std::vector<Segment> by_variant_;
  std::vector<Segment> by_seed_;
};

struct Rewritten {
  std::string text;
  PositionMap map;
};

/// Applies edits, leaving all other bytes as they are. Throws std::invalid_argument if two overlap.
Rewritten apply_edits(std::string_view seed, std::vector<Edit> edits);

}  // namespace metamorphic
