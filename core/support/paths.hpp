#pragma once

#include <string>

namespace metamorphic {

// These judge by the spelling alone, and ask no file system.

/// As a record spells it, with U+FFFD for bytes that are not UTF-8.
std::string recorded_spelling(const std::string& text);

/// For comparing paths: in the recorded spelling, without `.`, doubled or closing slashes, and `..` where it
/// cancels.
std::string normal_path(const std::string& path);

/// Whether `path` is `folder` or lies below it.
bool is_within(const std::string& path, const std::string& folder);

}  // namespace metamorphic
