#include "selftest/memory_workspace.hpp"

#include <utility>

namespace metamorphic {

void MemoryWorkspace::add(const std::string& path, std::string text) {
  texts_[path] = std::move(text);
}

std::vector<SeedFile> MemoryWorkspace::seeds() const {
  std::vector<SeedFile> files;
  files.reserve(texts_.size());
  for (const auto& [path, text] : texts_) files.push_back({path, &language_, text.size()});
  return files;
}

Surroundings MemoryWorkspace::survey(const std::string& path, std::string_view /*text*/) const {
  return {.staging = {.language = language_.info().name, .staged_path = path}};
}

std::vector<Validity> MemoryWorkspace::validate(const std::string& /*path*/,
                                                std::span<const std::string_view> texts) const {
  return std::vector<Validity>(texts.size());
}

}  // namespace metamorphic
