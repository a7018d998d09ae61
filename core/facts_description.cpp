#include "core/facts_description.hpp"

#include <algorithm>
#include <cstddef>

#include <fmt/core.h>

#include "core/support/errors.hpp"

namespace metamorphic {
namespace {

std::vector<std::string> pieces_between(std::string_view text, char separator) {
  std::vector<std::string> pieces(1);
  for (const char byte : text) {
    if (byte == separator) {
      pieces.emplace_back();
    } else {
      pieces.back() += byte;
    }
  }
  return pieces;
}

std::optional<DataPath::Segment> segment_of(std::string_view text) {
  const std::size_t bracket = text.find('[');
  DataPath::Segment segment{pieces_between(text.substr(0, bracket), '|')};
  if (bracket != std::string_view::npos) {
    const std::size_t equals = text.find('=', bracket);
    if (!text.ends_with(']') || equals == std::string_view::npos || equals == bracket + 1)
      return std::nullopt;
    segment.tested_key = text.substr(bracket + 1, equals - bracket - 1);
    segment.values = pieces_between(text.substr(equals + 1, text.size() - equals - 2), '|');
  }
  const bool is_wildcard = segment.keys.size() == 1 && (segment.keys[0] == "*" || segment.keys[0] == "**");
  const auto is_plain = [](const std::string& word) {
    return !word.empty() && word.find_first_of("*[]") == std::string::npos;
  };
  const bool is_whole = (is_wildcard || std::ranges::all_of(segment.keys, is_plain)) &&
                        std::ranges::all_of(segment.values, is_plain);
  return is_whole ? std::optional(segment) : std::nullopt;
}

template <typename Item>
void append_all(std::vector<Item>& items, const std::vector<Item>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

}  // namespace

DataPath::DataPath(std::string_view text) {
  if (text == ".") return;
  for (const std::string& piece : pieces_between(text, '/')) {
    const std::optional<Segment> segment = segment_of(piece);
    if (!segment) {
      throw UsageError(
          fmt::format("in the path '{}', '{}' is none of KEY, KEY|KEY, * and **, with or without [KEY=VALUE]",
                      text, piece));
    }
    segments_.push_back(*segment);
  }
}

void FactsDescription::extend(const FactsDescription& more) {
  if (!more.endings.empty()) endings = more.endings;
  if (!more.marker.empty()) marker = more.marker;
  append_all(functions, more.functions);
  append_all(words, more.words);
  append_all(sets, more.sets);
  append_all(conditionals, more.conditionals);
  append_all(inert, more.inert);
  append_all(twins, more.twins);
  for (const Names& added : more.names) {
    const auto known = std::ranges::find(names, added.name, &Names::name);
    if (known == names.end()) {
      names.push_back(added);
      continue;
    }
    append_all(known->scopes, added.scopes);
    append_all(known->declared, added.declared);
    append_all(known->used, added.used);
    append_all(known->prefixes, added.prefixes);
    known->is_closed |= added.is_closed;
    if (!added.separator.empty()) known->separator = added.separator;
    if (added.reserved) {
      known->reserved = known->reserved
                            ? Pattern(known->reserved->expression() + "|" + added.reserved->expression())
                            : added.reserved;
    }
  }
}

}  // namespace metamorphic
