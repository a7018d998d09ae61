#pragma once

// The lines that pass between us and a worker. docs/analyzers.md describes them.

#include <string>
#include <string_view>
#include <vector>

#include "drivers/readers/report.hpp"

namespace metamorphic {

inline constexpr std::string_view worker_greeting = R"({"protocol": 1})";

/// Whether the text is the greeting and nothing else.
bool is_greeting(std::string_view text);

/// Without the line break.
std::string request_line(const std::string& language, const std::vector<std::string>& flags,
                         const std::vector<std::string>& files);

/// Whether there is no point in waiting for more after this line: it is the last, or it is malformed.
bool ends_reply(std::string_view line);

/// The reading has a fault unless the reply is whole, and answers once for each of the files.
Reading read_reply(std::string_view reply, const std::vector<std::string>& files);

}  // namespace metamorphic
