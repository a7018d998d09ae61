#pragma once

#include <string>

#include "core/facts_description.hpp"
#include "drivers/settings/section.hpp"

namespace metamorphic {

/// Reads the table `[facts.NAME]`.
FactsDescription read_facts_description(const std::string& name, const Section& section);

}  // namespace metamorphic
