#include "core/syntax/edit.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace metamorphic {

PositionMap::PositionMap(std::vector<Segment> segments)
    : by_variant_(std::move(segments)), by_seed_(by_variant_) {
  std::ranges::sort(by_seed_, {}, &Segment::seed);
}

const PositionMap::Segment* PositionMap::segment_at(Offset in_variant) const {
  const auto after = std::ranges::upper_bound(by_variant_, in_variant, {},
                                              [](const Segment& segment) { return segment.variant.begin; });
  return after != by_variant_.begin() ? &*(after - 1) : nullptr;
}

Offset PositionMap::to_seed(Offset in_variant) const {
  const Segment* segment = segment_at(in_variant);
  if (segment == nullptr) return in_variant;
  return segment->seed.begin + (segment->copied ? in_variant - segment->variant.begin : 0);
}

bool PositionMap::is_own_text(Offset in_variant) const {
  const Segment* segment = segment_at(in_variant);
  return segment != nullptr && segment->is_own;
}

bool PositionMap::is_copied(Offset in_variant) const {
  const Segment* segment = segment_at(in_variant);
  return segment != nullptr && segment->copied;
}

std::optional<Offset> PositionMap::to_variant(Offset in_seed) const {
  const auto after = std::ranges::upper_bound(by_seed_, in_seed, {},
                                              [](const Segment& segment) { return segment.seed.begin; });
  if (after == by_seed_.begin() || !(after - 1)->seed.contains(in_seed)) return std::nullopt;
  const Segment& segment = *(after - 1);
  return segment.variant.begin + (segment.copied ? in_seed - segment.seed.begin : 0);
}

Rewritten apply_edits(std::string_view seed, std::vector<Edit> edits) {
  std::ranges::stable_sort(edits, {}, &Edit::target);
  std::string text;
  text.reserve(seed.size());
  std::vector<PositionMap::Segment> segments;
  const auto append = [&](std::string_view part, Span source, bool copied, bool is_own = false) {
    if (part.empty()) return;
    const auto begin = static_cast<Offset>(text.size());
    text += part;
    segments.push_back({{begin, static_cast<Offset>(text.size())}, source, copied, is_own});
  };

  Offset done = 0;
  for (const Edit& edit : edits) {
    if (edit.target.begin < done || edit.target.end > seed.size())
      throw std::invalid_argument("edits overlap");
    const Span kept{done, edit.target.begin};
    append(kept.of(seed), kept, true);
    const auto size = static_cast<Offset>(edit.text.size());
    append(edit.text, edit.origin ? Span{*edit.origin, *edit.origin + size} : edit.target,
           edit.origin.has_value(), edit.is_own);
    done = edit.target.end;
  }
  append(seed.substr(done), {done, static_cast<Offset>(seed.size())}, true);
  return {std::move(text), PositionMap(std::move(segments))};
}

}  // namespace metamorphic
