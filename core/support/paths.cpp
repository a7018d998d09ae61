#include "core/support/paths.hpp"

#include <algorithm>
#include <filesystem>

#include <nlohmann/json.hpp>

namespace metamorphic {

std::string recorded_spelling(const std::string& text) {
  using nlohmann::json;
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return text;
  return json::parse(json(text).dump(-1, ' ', false, json::error_handler_t::replace));
}

std::string normal_path(const std::string& path) {
  std::string normal = std::filesystem::path(recorded_spelling(path)).lexically_normal();
  if (normal.size() > 1 && normal.ends_with('/')) normal.pop_back();
  return normal;
}

bool is_within(const std::string& path, const std::string& folder) {
  const auto from_folder = std::filesystem::path(normal_path(path)).lexically_relative(normal_path(folder));
  return !from_folder.empty() && *from_folder.begin() != "..";
}

}  // namespace metamorphic
