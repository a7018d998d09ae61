#pragma once

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "tests/cli/project.hpp"

namespace metamorphic::testing {

/// A project with one finding, in which the program runs under adverse conditions and with temporary files of
/// its own.
class FaultProject : public ::testing::Test {
 protected:
  using Words = std::vector<std::string>;

  static constexpr const char* seed =
      "int f(int a, int b)\n{\n    a = 1; /*!*/\n    b = 2;\n    return a + b;\n}\n";
  /// Shell code that is true of the variant in which the two assignments have changed places.
  static constexpr const char* is_swapped = R"(grep -A1 'b = 2' "$file" | grep -q 'a = 1')";

  FaultProject() {
    project.write("src/a.c", seed);
    misbehave("");
  }

  /// After `shell_code`, the analyzer loses its diagnostic in the swapped variant.
  void misbehave(const std::string& shell_code) {
    project.add_fake_analyzer(shell_code + "\n" + is_swapped + " && continue");
  }

  static Words sweep(const Words& more = {}) {
    Words words{"src", "--analyzer=fake", "--transform=reorder", "--no-reduce"};
    words.insert(words.end(), more.begin(), more.end());
    return words;
  }

  /// Returns the exit status, or minus the signal. `wrapper` is a command that starts the program.
  int run(const Words& arguments, Words wrapper = {}) {
    wrapper.emplace_back(METAMORPHIC_PROGRAM);
    wrapper.insert(wrapper.end(), arguments.begin(), arguments.end());
    const ProcessResult result = run_process({.arguments = std::move(wrapper),
                                              .folder = project.path(),
                                              .environment = {{"TMPDIR", temporary.path()}},
                                              .limit_seconds = 500});
    printed = result.out + result.err;
    return result.ending == ProcessResult::Ending::exited ? result.status : -result.status;
  }

  /// The content of each file below a folder.
  [[nodiscard]] std::map<std::string, std::string> files_in(const std::string& folder) const {
    std::map<std::string, std::string> files;
    std::error_code absent;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(project.path(folder), absent)) {
      if (entry.is_regular_file()) files[entry.path()] = file_text(entry.path());
    }
    return files;
  }

  /// They are known by their environment. A killed one takes a moment to go.
  [[nodiscard]] bool all_processes_end() const {
    const auto is_ours = [&](const std::filesystem::path& process) {
      std::ifstream environment(process / "environ");
      for (std::string entry; std::getline(environment, entry, '\0');) {
        if (entry.starts_with("TMPDIR=" + temporary.path())) return true;
      }
      return false;
    };
    for (int attempt = 0; attempt < 3000; ++attempt) {
      if (std::ranges::none_of(std::filesystem::directory_iterator("/proc"), is_ours)) return true;
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
  }

  /// No process, no scratch folder, no draft of a file, and no JSON that is cut short.
  void expect_nothing_left() const {
    namespace fs = std::filesystem;
    EXPECT_TRUE(all_processes_end());
    EXPECT_THAT(std::vector<fs::path>(fs::directory_iterator(temporary.path()), {}), ::testing::IsEmpty());
    for (const fs::path& path :
         fs::recursive_directory_iterator(project.path(), fs::directory_options::skip_permission_denied)) {
      const std::string name = path.filename();
      EXPECT_TRUE(!name.starts_with(".metamorphic-") || name == ".metamorphic-output") << path;
      EXPECT_TRUE(!name.ends_with(".json") || nlohmann::json::accept(file_text(path))) << path;
    }
  }

  void TearDown() override {
    expect_nothing_left();
    EXPECT_EQ(file_text(project.path("src/a.c")), seed);
  }

  Project project;
  TestFolder temporary;
  std::string printed;
};

}  // namespace metamorphic::testing
