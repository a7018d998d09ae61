#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>

#include "core/toolchain.hpp"

namespace metamorphic {

/// Works out which files a JavaScript or TypeScript seed reaches through relative imports. Several threads
/// may call it at once.
class ScriptStager {
 public:
  /// The language is left for the caller to set.
  [[nodiscard]] Staging stage(const std::string& path, std::string_view text) const;

 private:
  struct Source {
    std::string digest;
    /// Absolute paths of files that exist.
    std::set<std::string> imports;
  };

  /// Each file is read once.
  [[nodiscard]] const Source& source_at(const std::string& path) const;

  mutable std::mutex mutex_;
  mutable std::map<std::string, Source> sources_;
};

}  // namespace metamorphic
