#include "drivers/settings/toml_string.hpp"

#include <sstream>

#include <toml++/toml.h>

#include "core/support/paths.hpp"

namespace metamorphic {

std::string toml_string(const std::string& text) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value<std::string>(recorded_spelling(text)),
                              toml::format_flags::allow_unicode_strings);
  return out.str();
}

}  // namespace metamorphic
