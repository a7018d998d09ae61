#include "core/model/datum.hpp"

#include <algorithm>

#include "core/model/equivalence.hpp"
#include "core/support/digest.hpp"

namespace metamorphic {
namespace {

void visit_from(const Datum& datum, std::vector<const Datum*>& outer, const DatumVisit& visit) {
  visit(datum, outer);
  outer.push_back(&datum);
  for (const Datum& part : datum.parts) visit_from(part, outer, visit);
  outer.pop_back();
}

/// Hashes data, so that two which mean the same get the same number.
class DataHasher {
 public:
  /// With a map, the text that it calls a transform's own is left out.
  explicit DataHasher(const PositionMap* map) : map_(map) {}

  [[nodiscard]] std::uint64_t hash(const Datum& datum) const {
    std::vector<std::uint64_t> parts;
    for (const Datum* part : kept_parts(datum)) add(*part, parts);
    return combine(datum, parts);
  }

 private:
  [[nodiscard]] std::vector<const Datum*> kept_parts(const Datum& datum) const {
    std::vector<const Datum*> kept;
    for (const Datum& part : datum.parts) {
      if (map_ == nullptr || !map_->is_own_text(part.span.begin)) kept.push_back(&part);
    }
    return kept;
  }

  /// A divisible record counts as one record for each member that it could give away.
  void add(const Datum& datum, std::vector<std::uint64_t>& hashes) const {
    const Datum* members = datum.divisible.empty() ? nullptr : datum.value_of(datum.divisible);
    if (members == nullptr || members->pin != nullptr || kept_parts(*members).empty())
      return hashes.push_back(hash(datum));
    std::vector<std::uint64_t> others;
    for (const Datum& field : datum.parts) {
      if (field.text != datum.divisible) others.push_back(hash(field));
    }
    const std::uint64_t shared = combine(datum, others);
    std::vector<std::uint64_t> shares;
    for (const Datum* member : kept_parts(*members)) add(*member, shares);
    for (const std::uint64_t share : shares) hashes.push_back(stable_hash(std::to_string(share), shared));
  }

  static std::uint64_t combine(const Datum& datum, std::vector<std::uint64_t>& parts) {
    if (datum.pin == nullptr && datum.kind != Datum::Kind::list) std::ranges::sort(parts);
    const std::string& text = datum.other_arm.empty() ? datum.text : std::min(datum.text, datum.other_arm);
    std::uint64_t hash =
        stable_hash(text, (static_cast<std::uint64_t>(datum.kind) * 2) + (datum.pin != nullptr ? 1 : 0));
    for (const std::uint64_t part : parts) hash = stable_hash(std::to_string(part), hash);
    return hash;
  }

  const PositionMap* map_;
};

}  // namespace

const Datum* Datum::value_of(std::string_view key) const {
  if (kind != Kind::record) return nullptr;
  const auto found = std::ranges::find(parts.rbegin(), parts.rend(), key, &Datum::text);
  return found != parts.rend() ? &found->parts.front() : nullptr;
}

void visit_data(const Datum& root, const DatumVisit& visit) {
  std::vector<const Datum*> outer;
  visit_from(root, outer, visit);
}

bool same_data(const ModelPair& pair) {
  return pair.seed.data && pair.variant.data &&
         DataHasher(nullptr).hash(*pair.seed.data) == DataHasher(&pair.map).hash(*pair.variant.data);
}

}  // namespace metamorphic
