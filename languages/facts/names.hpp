#pragma once

#include <memory>

#include "core/model/names.hpp"
#include "core/model/speller.hpp"
#include "languages/facts/json.hpp"
#include "languages/facts/marks.hpp"

namespace metamorphic::facts {

/// The names that the description finds in marked data. Each of its namespaces is a NameSpace.
NameTable find_names(Json& json, const FactsDescription& description, const FirstTwins& twins);

std::shared_ptr<const Speller> make_speller(std::shared_ptr<const FactsDescription> description,
                                            std::shared_ptr<const Datum> root);

}  // namespace metamorphic::facts
