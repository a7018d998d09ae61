#pragma once

#include <map>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "drivers/toolchains/c_compiler.hpp"

namespace metamorphic {

/// Compares the assembly of a seed in C or C++ with that of its variants. Several threads may call it at
/// once.
class CProver {
 public:
  explicit CProver(const CCompiler& compiler) : compiler_(compiler) {}

  /// Throws Unverifiable.
  [[nodiscard]] std::vector<Proof> prove(const std::string& path, CFlags flags, std::string_view seed,
                                         std::span<const std::string_view> variants) const;

 private:
  class Trial;

  /// Those of the options that this compiler has.
  [[nodiscard]] std::vector<std::string> known_of(const std::vector<std::string>& options,
                                                  const std::string& path) const;

  const CCompiler& compiler_;
  mutable std::mutex mutex_;
  mutable std::map<std::vector<std::string>, std::vector<std::string>> known_;
};

}  // namespace metamorphic
