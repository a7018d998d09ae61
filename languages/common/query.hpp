#pragma once

#include <string_view>

#include "core/syntax/query.hpp"

struct TSLanguage;

namespace metamorphic {

/// The predicates are `#eq?`, `#match?` and `#any-of?`, each also with `not-`. Throws UsageError.
Query compile_query(const TSLanguage* grammar, std::string_view source);

}  // namespace metamorphic
