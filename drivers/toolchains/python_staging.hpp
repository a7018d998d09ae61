#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>

#include "core/toolchain.hpp"
#include "drivers/toolchains/python_imports.hpp"

namespace metamorphic {

/// Works out which of the user's modules must lie beside a Python seed. Several threads may call it at once.
class PythonStager {
 public:
  struct Source {
    std::string digest;
    std::set<PythonImport> imports;
  };

  /// Modules named like those of the standard library are left out: analyzers that are written in Python
  /// would import them in place of their own.
  [[nodiscard]] Staging stage(const std::string& path, std::string_view text,
                              const std::set<std::string>& standard_modules) const;

  /// Each file is read once.
  [[nodiscard]] const Source& source_at(const std::string& path) const;

 private:
  mutable std::mutex mutex_;
  mutable std::map<std::string, Source> sources_;
};

}  // namespace metamorphic
