#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/syntax/span.hpp"

namespace metamorphic {

/// The text of each capture, by its name.
using Match = std::map<std::string, Span, std::less<>>;

/// A compiled tree-sitter query. Several threads may use it at once.
struct Query {
  std::vector<std::string> captures;
  std::function<std::vector<Match>(std::string_view text)> find_in;
};

}  // namespace metamorphic
