#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "drivers/profile.hpp"

namespace metamorphic {

/// For C, or for C++.
struct CSettings {
  std::string compiler = "cc";
  /// For seeds that no compilation database lists. One argument each, with absolute paths.
  std::vector<std::string> flags;
  /// The compilation database. If empty, one is looked for near each seed.
  std::string compile_commands;
};

struct PythonSettings {
  /// If not set, `python3` is used where there is one.
  std::optional<std::string> interpreter;
};

struct Configuration {
  /// The built-in ones with the user's merged in, sorted by name.
  std::vector<Profile> profiles;
  CSettings c;
  CSettings cpp{.compiler = "c++"};
  PythonSettings python;
  /// The files of the user's transforms.
  std::vector<std::string> transforms;
  /// The file that was read, or empty.
  std::string path;
};

/// Without a path, reads ./metamorphic.toml if it exists. Throws UsageError.
Configuration load_configuration(const std::optional<std::string>& path);

/// Whether one of the built-in profiles reads this language.
bool has_built_in_profile(std::string_view language);

/// Throws UsageError, with the nearest name.
const Profile& find_profile(const Configuration& configuration, std::string_view name);

}  // namespace metamorphic
