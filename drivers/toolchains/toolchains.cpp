#include "drivers/toolchains/toolchains.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "core/support/errors.hpp"

namespace metamorphic {

std::string folder_of(const std::string& path) {
  std::error_code error;
  std::string folder = canonical(std::filesystem::absolute(path).parent_path(), error);
  if (error)
    throw Unverifiable("unreadable",
                       fmt::format("cannot enter the folder of '{}': {}", path, error.message()));
  return folder;
}

}  // namespace metamorphic
