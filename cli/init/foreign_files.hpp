#pragma once

#include <optional>
#include <set>
#include <string>

namespace metamorphic {

/// Tells the files that were built, installed or copied into the working folder from the project's own.
class ForeignFiles {
 public:
  struct Verdict {
    /// The file, or the outermost folder of which the reason holds.
    std::string path;
    std::string reason;
  };

  ForeignFiles();

  /// Looks only below `root`, since a user who names a folder wants it swept. Both are relative and normal.
  [[nodiscard]] std::optional<Verdict> judge(const std::string& file, const std::string& root) const;

 private:
  [[nodiscard]] std::string reason_against(const std::string& path) const;

  std::set<std::string> ignored_by_git_;
};

}  // namespace metamorphic
