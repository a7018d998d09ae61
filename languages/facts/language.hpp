#pragma once

#include <memory>
#include <string>

#include "core/facts_description.hpp"
#include "languages/common/front_end.hpp"

namespace metamorphic::facts {

/// The front end for one format of JSON facts.
std::unique_ptr<FrontEnd> make_language(FactsDescription description);

/// Whether a text is a JSON object with this key. A malformed one that spells the key counts, so that a sweep
/// reports it.
bool has_marker(const std::string& text, const std::string& marker);

/// OwnIR, version 0: the facts that Own.NET's checker reads.
FactsDescription describe_ownir();

}  // namespace metamorphic::facts
