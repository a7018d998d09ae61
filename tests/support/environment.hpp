#pragma once

#include <string>
#include <string_view>

#include <gtest/gtest.h>

namespace metamorphic::testing {

bool on_path(std::string_view program);
bool in_ci();
/// The absolute path of a file of this repository.
std::string repository_path(std::string_view relative);
std::string file_text(const std::string& path);

/// A folder of the test's own, removed with the object.
class TestFolder {
 public:
  TestFolder();
  TestFolder(const TestFolder&) = delete;
  TestFolder& operator=(const TestFolder&) = delete;
  ~TestFolder();

  [[nodiscard]] std::string path(std::string_view relative = "") const;
  /// Writes a file and the folders above it, and returns its absolute path.
  std::string write(std::string_view relative, std::string_view text);
  std::string write_executable(std::string_view relative, std::string_view text);

 private:
  std::string root_;
};

}  // namespace metamorphic::testing

/// Skips the test, by name, when a program is missing. In CI that is a failure.
#define REQUIRE_PROGRAM(program)                                                       \
  if (!::metamorphic::testing::on_path(program)) {                                     \
    ASSERT_FALSE(::metamorphic::testing::in_ci()) << (program) << " is not installed"; \
    GTEST_SKIP() << (program) << " is not installed";                                  \
  }                                                                                    \
  static_assert(true)
