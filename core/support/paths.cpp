#include "core/support/paths.hpp"

#include <filesystem>

namespace metamorphic {

std::string normal_path(const std::string& path) {
  std::string normal = std::filesystem::path(path).lexically_normal();
  if (normal.size() > 1 && normal.ends_with('/')) normal.pop_back();
  return normal;
}

bool is_within(const std::string& path, const std::string& folder) {
  const auto from_folder = std::filesystem::path(normal_path(path)).lexically_relative(normal_path(folder));
  return !from_folder.empty() && *from_folder.begin() != "..";
}

}  // namespace metamorphic
