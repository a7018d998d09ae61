#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/model/datum.hpp"
#include "core/transform.hpp"

namespace metamorphic {

/// What a transform works with at one datum, its site.
struct DataSite {
  const Model& model;
  const Datum& datum;
  /// The data around it, the outermost first.
  const std::vector<const Datum*>& outer;
  Proposal& proposal;

  /// Completes the step, which needs an argument, a description and edits. At a pinned site it is refused.
  void offer(Step step) const;
  /// The site as a description shows it: "`deps` at line 4".
  [[nodiscard]] std::string shown() const;
  /// What stands between a part of a collection and a new neighbour: a comma, and the blanks before the part.
  [[nodiscard]] std::string separator_at(const Datum& part) const;
  /// Offers to put the parts of the site into some other orders.
  void offer_orders(const std::string& what) const;
};

/// A transform that visits each datum. It claims that the variant holds the same data, and that what it
/// inserted declares no name of the seed.
std::unique_ptr<Transform> make_data_rewrite(TransformInfo info, std::function<void(const DataSite&)> visit);

}  // namespace metamorphic
