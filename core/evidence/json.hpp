#pragma once

// Heavy: for the few files that read or write a stored format.

#include <stdexcept>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "core/oracle/difference.hpp"
#include "core/step.hpp"

namespace metamorphic {

/// Keeps its keys in the order of writing, so that a file reads from the general to the particular.
using Json = nlohmann::ordered_json;

/// Bytes that are not UTF-8 become U+FFFD.
inline std::string to_text(const Json& value) {
  return value.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

/// Throws Json::exception, or std::invalid_argument if it nests deeper than any stored format does.
Json parse_stored(std::string_view text);

inline void to_json(Json& json, Kind kind) {
  json = name_of(kind);
}

inline void from_json(const Json& json, Kind& kind) {
  for (const Kind known : all_kinds) {
    kind = known;
    if (json.get<std::string>() == name_of(known)) return;
  }
  throw std::invalid_argument("no such kind: " + json.dump());
}

inline void to_json(Json& json, const Step& step) {
  json = {{"transform", step.transform},
          {"site", {step.site.begin, step.site.end}},
          {"argument", step.argument},
          {"description", step.description}};
}

inline void from_json(const Json& json, Step& step) {
  step = {json.at("transform"),
          {json.at("site").at(0), json.at("site").at(1)},
          json.at("argument"),
          json.at("description")};
}

}  // namespace metamorphic
