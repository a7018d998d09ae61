#include "drivers/toolchains/python_version.hpp"

#include <filesystem>
#include <system_error>

#include "core/support/pattern.hpp"
#include "drivers/files.hpp"

namespace metamorphic {
namespace {

bool names_old_target(const std::filesystem::path& settings) {
  constexpr std::size_t most_bytes = 1'000'000;
  static const Pattern old_target(
      R"((requires-python|python_requires|target-version|python_version|py-version|(?m:^)python)\s*=)"
      R"([\s\["'>=~^]*(2\.|3\.[0-9]\b|py3[0-9]\b|3["']))");
  std::error_code ignored;
  try {
    return std::filesystem::is_regular_file(settings, ignored) &&
           old_target.found_in(read_file(settings, most_bytes));
  } catch (const std::system_error&) {
    return false;
  }
}

}  // namespace

bool project_supports_old_python(const std::string& seed_path) {
  std::error_code ignored;
  for (std::filesystem::path inner = std::filesystem::absolute(seed_path, ignored); inner.has_relative_path();
       inner = inner.parent_path()) {
    for (const char* name : {"pyproject.toml", "ruff.toml", ".ruff.toml", "setup.cfg", "setup.py", "mypy.ini",
                             ".pylintrc", "pylintrc"}) {
      if (names_old_target(inner.parent_path() / name)) return true;
    }
    if (std::filesystem::exists(inner.parent_path() / ".git", ignored)) break;
  }
  return false;
}

}  // namespace metamorphic
