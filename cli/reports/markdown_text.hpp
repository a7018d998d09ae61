#pragma once

// Users' text in Markdown. Both clip what is too long for a summary.

#include <string>
#include <string_view>

namespace metamorphic {

/// Only in code does GitHub leave addresses, mentions and emoji alone, which backslashes do not stop.
std::string code_span(std::string_view raw);

/// With the empty line that ends it.
std::string code_block(std::string_view language, std::string_view raw);

}  // namespace metamorphic
