#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/sweep/options.hpp"
#include "core/workspace.hpp"

namespace metamorphic {

/// Seeds that lie in memory and include nothing, so that neither a disk nor a compiler is needed.
class MemoryWorkspace final : public Workspace, private Toolchain {
 public:
  explicit MemoryWorkspace(const Language& language) : language_(language) {}

  void add(const std::string& path, std::string text);
  [[nodiscard]] std::vector<SeedFile> seeds() const;

  [[nodiscard]] std::string read(const std::string& path) const override { return texts_.at(path); }
  [[nodiscard]] const Toolchain& toolchain(std::string_view /*language*/) const override { return *this; }

 private:
  [[nodiscard]] Surroundings survey(const std::string& path, std::string_view text) const override;
  [[nodiscard]] std::vector<Validity> validate(const std::string& path,
                                               std::span<const std::string_view> texts) const override;

  const Language& language_;
  std::map<std::string, std::string> texts_;
};

}  // namespace metamorphic
