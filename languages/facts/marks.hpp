#pragma once

#include <map>

#include "core/facts_description.hpp"
#include "core/model/datum.hpp"

namespace metamorphic::facts {

/// For each record that is like an earlier one, the first of its kind.
using FirstTwins = std::map<const Datum*, const Datum*>;

/// Enters into the data what the description says of its sets, conditionals and inert records, and pins what
/// it does not hold for.
FirstTwins mark_data(Datum& root, const FactsDescription& description);

}  // namespace metamorphic::facts
