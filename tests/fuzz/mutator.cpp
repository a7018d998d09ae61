#include "tests/fuzz/mutator.hpp"

#include <algorithm>
#include <cctype>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

#include "core/evidence/json.hpp"

namespace metamorphic::testing {
namespace {

using Dice = std::mt19937;

std::string mutate_json(Json document, Dice& dice) {
  static const Json odd_values =
      Json::parse(R"([null, true, 0, 1, -1, 0.5, 2147483647, 4294967295, 18446744073709551615, "", [], {}])");
  std::vector<Json*> values{&document};
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (!values[index]->is_structured()) continue;
    for (Json& part : *values[index]) values.push_back(&part);
  }
  Json& value = *values[dice() % values.size()];
  if (value.is_structured() && !value.empty()) {
    const auto part = std::next(value.begin(), static_cast<long>(dice() % value.size()));
    if (value.is_array() && dice() % 2 == 0) {
      value.push_back(Json(*part));
    } else {
      value.erase(part);
    }
  } else if (dice() % 2 == 0) {
    value = odd_values[dice() % odd_values.size()];
  } else {
    std::vector<Json*> alike = values;
    std::erase_if(alike, [&](const Json* other) { return other->type() != value.type(); });
    value = Json(*alike[dice() % alike.size()]);
  }
  return document.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

/// Lines, or else words and marks. Each keeps the spaces or the line break that follow it.
std::vector<std::string_view> pieces_of(std::string_view text, bool as_lines) {
  const auto is_letter = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const auto word = static_cast<std::size_t>(std::ranges::find_if_not(text, is_letter) - text.begin());
    const std::size_t end = as_lines ? std::min(text.find('\n'), text.size()) + 1
                                     : text.find_first_not_of(' ', std::max<std::size_t>(word, 1));
    text.remove_prefix(pieces.emplace_back(text.substr(0, end)).size());
  }
  return pieces;
}

std::string mutate_pieces(std::vector<std::string_view> pieces, Dice& dice) {
  const auto some_run = [&] {
    const auto first = pieces.begin() + static_cast<long>(dice() % pieces.size());
    const long size = dice() % 2 == 0 ? 1 : static_cast<long>(dice() % 6);
    return std::pair(first, first + std::min(size, pieces.end() - first));
  };
  const auto [from, to] = some_run();
  const std::vector<std::string_view> copied(from, dice() % 4 == 0 ? from : to);
  const auto [first, last] = some_run();
  pieces.insert(pieces.erase(first, last), copied.begin(), copied.end());
  std::string text;
  for (const std::string_view piece : pieces) text += piece;
  return text;
}

}  // namespace

std::string mutate_structure(std::string text, unsigned seed) {
  if (text.empty()) return text;
  Dice dice(seed);
  if (Json document = Json::parse(text, nullptr, false); document.is_structured())
    return mutate_json(std::move(document), dice);
  return mutate_pieces(pieces_of(text, dice() % 3 == 0), dice);
}

}  // namespace metamorphic::testing
