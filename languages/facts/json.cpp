#include "languages/facts/json.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "core/support/errors.hpp"
#include "kinds/facts.hpp"
#include "languages/common/escapes.hpp"
#include "languages/common/grammar.hpp"

extern "C" const TSLanguage* tree_sitter_json();

namespace metamorphic::facts {
namespace {

/// The grammar lacks the `+` of an exponent, and gives each escape a node, which a rename would remove.
std::string disguised(std::string text) {
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (text[at] == '\\' && at + 1 < text.size()) text[at++] = 'x';
      text[at] = 'x';
    } else if (text[at] == '+' && at > 0 && (text[at - 1] == 'e' || text[at - 1] == 'E')) {
      text[at] = '-';
    }
  }
  return text;
}

[[noreturn]] void fail_at(const Tree& tree, Offset offset) {
  throw Unverifiable("syntax-error", fmt::format("it is not JSON; the first error is on line {}",
                                                 tree.lines().place_of(offset).line));
}

/// Takes `\uXXXX` from the start of a text.
std::optional<std::int32_t> take_code_unit(std::string_view& text) {
  constexpr std::size_t size = 6;
  std::uint16_t unit = 0;
  if (text.size() < size || !text.starts_with("\\u") ||
      std::from_chars(&text[2], text.data() + size, unit, 16).ptr != text.data() + size)
    return std::nullopt;
  text.remove_prefix(size);
  return unit;
}

/// Moves a byte or an escape from the inside of a string to what it says. False if it is malformed.
bool take_character(std::string_view& text, std::string& said) {
  if (std::optional<std::int32_t> code = take_code_unit(text)) {
    std::string_view rest = text;
    const std::int32_t low = take_code_unit(rest).value_or(0);
    if ((*code & 0xFC00) == 0xD800 && (low & 0xFC00) == 0xDC00) {
      code = 0x10000 + ((*code & 0x3FF) << 10) + (low & 0x3FF);
      text = rest;
    }
    append_utf8(said, static_cast<char32_t>(*code));
    return true;
  }
  if (text.front() != '\\') {
    said += text.front();
    text.remove_prefix(1);
    return static_cast<unsigned char>(said.back()) >= ' ';
  }
  const std::size_t escape = std::string_view("\"\\/bfnrt").find(text.at(1));
  if (escape == std::string_view::npos) return false;
  said += std::string_view("\"\\/\b\f\n\r\t")[escape];
  text.remove_prefix(2);
  return true;
}

Datum datum_of(const Tree& tree, Node node) {
  Datum datum{.span = node.span(), .token = node.span()};
  if (node.is("string"_k)) {
    datum.kind = Datum::Kind::string;
    datum.token = {datum.span.begin + 1, datum.span.end - 1};
    for (std::string_view rest = datum.token.of(tree.text()); !rest.empty();) {
      if (!take_character(rest, datum.text)) fail_at(tree, datum.span.begin);
    }
  } else if (node.is("pair"_k)) {
    if (!node.child("key"_f).is("string"_k)) fail_at(tree, datum.span.begin);
    datum = datum_of(tree, node.child("key"_f));
    datum.kind = Datum::Kind::field;
    datum.span = node.span();
    datum.parts.push_back(datum_of(tree, node.child("value"_f)));
  } else if (node.is("array"_k, "object"_k)) {
    datum.kind = node.is("array"_k) ? Datum::Kind::list : Datum::Kind::record;
    for (const Node child : node.children()) datum.parts.push_back(datum_of(tree, child));
  } else {
    datum.text = node.text();
  }
  return datum;
}

bool passes(const Datum& value, const DataPath::Segment& segment) {
  if (segment.tested_key.empty()) return true;
  const Datum* tested = value.value_of(segment.tested_key);
  return tested != nullptr && std::ranges::count(segment.values, tested->text) > 0;
}

void follow(Datum& from, const DataPath::Segment& segment, std::vector<Datum*>& found) {
  const bool is_deep = segment.keys.front() == "**";
  if (is_deep && passes(from, segment)) found.push_back(&from);
  for (Datum& part : from.parts) {
    const bool is_field = part.kind == Datum::Kind::field;
    Datum& value = is_field ? part.parts.front() : part;
    const bool fits =
        segment.keys.front() == "*" || (is_field && std::ranges::count(segment.keys, part.text) > 0);
    if (is_deep) {
      follow(value, segment, found);
    } else if (fits && passes(value, segment)) {
      found.push_back(&value);
    }
  }
}

void keep_each_once(std::vector<Datum*>& data) {
  std::ranges::sort(data, {}, [](const Datum* datum) { return datum->span; });
  data.erase(std::unique(data.begin(), data.end()), data.end());
}

}  // namespace

Json parse_json(std::string text) {
  static const Grammar grammar(tree_sitter_json());
  const std::string disguise = disguised(text);
  std::shared_ptr<const Tree> tree = grammar.parse(std::move(text), disguise);
  if (tree->root().has_error()) fail_at(*tree, first_error_in(tree->root()));
  // The grammar also takes comments, and any number of values.
  if (!tree->comments().empty()) fail_at(*tree, tree->comments().front().begin);
  const std::vector<Node> values = tree->root().children().to_vector();
  if (values.size() != 1) fail_at(*tree, values.empty() ? 0 : values[1].span().begin);
  Datum root = datum_of(*tree, values.front());
  return {std::move(tree), std::move(root)};
}

Span spelling_of(const Tree& tree, const Datum& string, std::size_t begin, std::size_t end) {
  std::string_view rest = string.token.of(tree.text());
  std::string said;
  const auto offset_of = [&](std::size_t bytes_said) {
    while (said.size() < bytes_said) take_character(rest, said);
    return string.token.end - static_cast<Offset>(rest.size());
  };
  return {offset_of(begin), offset_of(end)};
}

std::vector<Datum*> select(Datum& start, const DataPaths& paths) {
  std::vector<Datum*> all;
  for (const DataPath& path : paths) {
    std::vector<Datum*> found{&start};
    for (const DataPath::Segment& segment : path.segments()) {
      for (Datum* from : std::exchange(found, {})) follow(*from, segment, found);
      keep_each_once(found);
    }
    all.insert(all.end(), found.begin(), found.end());
  }
  keep_each_once(all);
  return all;
}

}  // namespace metamorphic::facts
