#include "tests/support/environment.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include <unistd.h>

namespace metamorphic::testing {

namespace fs = std::filesystem;

bool on_path(std::string_view program) {
  const char* path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (access((fs::path(folder) / program).c_str(), X_OK) == 0) return true;
  }
  return false;
}

bool in_ci() {
  const char* value = std::getenv("CI");
  return value != nullptr && *value != '\0';
}

std::string repository_path(std::string_view relative) {
  return fs::path(METAMORPHIC_SOURCE_DIR) / relative;
}

std::string file_text(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

TestFolder::TestFolder() : root_(fs::temp_directory_path() / "metamorphic-test-XXXXXX") {
  if (mkdtemp(root_.data()) == nullptr) throw std::runtime_error("cannot create " + root_);
}

TestFolder::~TestFolder() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

std::string TestFolder::path(std::string_view relative) const {
  return relative.empty() ? root_ : (fs::path(root_) / relative).string();
}

std::string TestFolder::write(std::string_view relative, std::string_view text) {
  const fs::path file = path(relative);
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << text;
  return file;
}

std::string TestFolder::write_executable(std::string_view relative, std::string_view text) {
  std::string file = write(relative, text);
  fs::permissions(file, fs::perms::owner_exec, fs::perm_options::add);
  return file;
}

}  // namespace metamorphic::testing
