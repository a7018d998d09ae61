#pragma once

#include <map>
#include <string>

#include "cli/catalog.hpp"
#include "core/sweep/options.hpp"

namespace metamorphic {

/// The programs in plain/, by language.
std::map<std::string, PlainProgram> plain_programs(const Catalog& catalog);

}  // namespace metamorphic
