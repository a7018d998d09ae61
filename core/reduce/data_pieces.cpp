#include "core/reduce/data_pieces.hpp"

#include <algorithm>
#include <cstddef>
#include <set>

namespace metamorphic {
namespace {

void collect_data(const Datum& datum, Span within, const std::vector<Offset>& keep,
                  std::vector<Span>& pieces) {
  for (const Datum& part : datum.parts) {
    if (!part.span.overlaps(within)) continue;
    const bool is_piece =
        datum.is_collection() && (part.kind != Datum::Kind::field || part.parts.front().is_collection());
    const auto is_kept = [&](Offset offset) { return part.span.contains(offset); };
    if (is_piece && within.contains(part.span) && part.span != within &&
        std::ranges::none_of(keep, is_kept)) {
      pieces.push_back(part.span);
    } else {
      collect_data(part, within, keep, pieces);
    }
  }
}

}  // namespace

std::vector<Span> pieces_in(const Datum& root, Span within, const std::vector<Offset>& keep) {
  std::vector<Span> pieces;
  collect_data(root, within, keep, pieces);
  return pieces;
}

std::vector<Span> with_separators(const Datum& root, std::vector<Span> cuts) {
  const std::set<Span> pieces(cuts.begin(), cuts.end());
  visit_data(root, [&](const Datum& datum, const std::vector<const Datum*>& /*outer*/) {
    const std::vector<Datum>& parts = datum.parts;
    if (!datum.is_collection() || parts.empty()) return;
    bool has_kept = false;
    for (std::size_t index = 0; index < parts.size(); ++index) {
      // What lies before a part stays only between two that stay.
      const bool is_cut = pieces.contains(parts[index].span);
      if (index > 0 && (is_cut || !has_kept))
        cuts.push_back({parts[index - 1].span.end, parts[index].span.begin});
      has_kept |= !is_cut;
    }
    if (!has_kept) cuts.push_back({datum.span.begin + 1, datum.span.end - 1});
  });
  return cuts;
}

std::vector<std::vector<Span>> unwrappings(const Datum& root, Offset inside) {
  std::vector<std::vector<Span>> all;
  visit_data(root, [&](const Datum& list, const std::vector<const Datum*>& outer) {
    // Around it lie its field, the record of that, and the list which holds the record.
    if (list.kind != Datum::Kind::list || list.parts.empty() || !list.span.contains(inside) ||
        outer.size() < 3 || outer.back()->kind != Datum::Kind::field ||
        outer[outer.size() - 3]->kind != Datum::Kind::list)
      return;
    const Span holder = outer[outer.size() - 2]->span;
    all.push_back({{holder.begin, list.parts.front().span.begin}, {list.parts.back().span.end, holder.end}});
  });
  return all;
}

}  // namespace metamorphic
