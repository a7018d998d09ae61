#pragma once

#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "drivers/configuration.hpp"

namespace metamorphic {

struct SortedFlags {
  /// Those that decide what a file means: one argument each, with absolute paths.
  std::vector<std::string> kept;
  /// The others, less those for warnings, optimisation and debugging, which are merely of no use.
  std::vector<std::string> refused;
};

/// Only known flags are kept, so none writes a file or loads a plug-in. Relative paths start from `folder`.
SortedFlags sort_flags(const std::vector<std::string>& arguments, const std::string& folder);

/// The words of a command, by the shell's rules for quotes and backslashes. Nothing is expanded.
std::vector<std::string> split_command(std::string_view command);

/// Finds the flags of each seed. Several threads may call it at once.
class FlagFinder {
 public:
  explicit FlagFinder(CSettings settings) : settings_(std::move(settings)) {}

  /// From the nearest compilation database that lists the file, or else from the settings. Throws
  /// Unverifiable.
  [[nodiscard]] std::vector<std::string> flags_for(const std::string& path) const;

 private:
  /// Flags by canonical path.
  using Database = std::map<std::string, std::vector<std::string>>;

  static Database load(const std::string& path);
  const Database& database_at(const std::string& path) const;

  CSettings settings_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, Database> databases_;
};

}  // namespace metamorphic
