#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace metamorphic {

/// Remembers bytes under digests. It may forget anything, and never fails. Several threads may call it at
/// once.
class Cache {
 public:
  using Entry = std::pair<std::string, std::string>;

  virtual ~Cache() = default;

  [[nodiscard]] virtual std::optional<std::string> find(const std::string& key) = 0;
  /// The entries outlive the process once this returns.
  virtual void store(const std::vector<Entry>& entries) = 0;
};

}  // namespace metamorphic
