#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/facts_description.hpp"
#include "core/model/datum.hpp"
#include "core/syntax/tree.hpp"

namespace metamorphic::facts {

/// A JSON text, of which nothing is known yet: all of its arrays are lists.
struct Json {
  std::shared_ptr<const Tree> tree;
  Datum root;
};

/// Throws Unverifiable unless the text is one JSON value.
Json parse_json(std::string text);

/// The bytes in the file that spell a part of what a string says.
Span spelling_of(const Tree& tree, const Datum& string, std::size_t begin, std::size_t end);

/// The values that any of the paths leads to, each once, in the order of the text.
std::vector<Datum*> select(Datum& start, const DataPaths& paths);

}  // namespace metamorphic::facts
