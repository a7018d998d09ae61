#pragma once

#include <string>

namespace metamorphic {

/// The text as a TOML string on one line, with its quotes.
std::string toml_string(const std::string& text);

}  // namespace metamorphic
