#pragma once

#include <string>
#include <vector>

#include "cli/catalog.hpp"

namespace metamorphic {

/// The `expected` entries, as TOML, for the rules that show on plain programs that they are meant to react,
/// and that the analyzer's profile does not list. It has been started, with that identity, for `languages`.
std::string learn_expected(const Analyzer& analyzer, const AnalyzerIdentity& identity,
                           const std::vector<std::string>& languages, const Catalog& catalog,
                           std::size_t jobs);

}  // namespace metamorphic
