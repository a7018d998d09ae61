#pragma once

#include <memory>
#include <vector>

#include "core/language.hpp"
#include "core/syntax/query.hpp"

namespace metamorphic {

std::vector<std::unique_ptr<Language>> built_in_languages();
/// Throws UsageError for an unknown language or a malformed query.
Query compile_query(std::string_view language, std::string_view source);

}  // namespace metamorphic
