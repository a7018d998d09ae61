#include "tests/drivers/rig.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <thread>

namespace metamorphic::testing {

Configuration Rig::configure(std::string_view text) {
  return load_configuration(write("metamorphic.toml", text));
}

AnalyzerIdentity Rig::start(std::string_view name, const AnalyzerOverrides& overrides,
                            const std::vector<std::string>& canaries) {
  analyzer_ = make_analyzer(find_profile(load_configuration(path("metamorphic.toml")), name), overrides);
  return analyzer_->start(canaries);
}

Surroundings Rig::survey(const std::string& relative, std::string_view text) {
  const auto workspace = make_disk_workspace(load_configuration(path("metamorphic.toml")));
  return workspace->toolchain(language_of(relative)).survey(write(relative, text), text);
}

AnalyzerRun Rig::analyze(const Staging& staging, const std::vector<std::string>& texts,
                         double limit_seconds) const {
  std::vector<Submission> files(texts.size());
  std::ranges::transform(texts, files.begin(),
                         [&](const std::string& text) { return Submission{text, &staging}; });
  return analyzer_->analyze(files, limit_seconds);
}

std::vector<std::string> Rig::contents() const {
  std::vector<std::string> entries;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(path())) {
    entries.push_back(entry.path().string() + (entry.is_regular_file() ? file_text(entry.path()) : ""));
  }
  std::ranges::sort(entries);
  return entries;
}

std::string language_of(const std::string& file) {
  const std::map<std::string, std::string> languages = {
      {".py", "python"},     {".cpp", "cpp"},        {".java", "java"},      {".cs", "csharp"},
      {".js", "javascript"}, {".jsx", "javascript"}, {".cjs", "javascript"}, {".ts", "typescript"}};
  const auto found = languages.find(std::filesystem::path(file).extension());
  return found == languages.end() ? "c" : found->second;
}

std::vector<std::string> codes_of(const Analysis& analysis) {
  std::vector<std::string> codes(analysis.diagnostics.size());
  std::ranges::transform(analysis.diagnostics, codes.begin(), &Diagnostic::code);
  return codes;
}

bool process_ends(const std::string& pid_file) {
  const std::string stat = "/proc/" + std::to_string(std::stoi(file_text(pid_file))) + "/stat";
  for (int attempt = 0; attempt < 1000; ++attempt) {
    std::string line;
    // In a container there may be nobody to reap an orphan.
    if (!std::getline(std::ifstream(stat), line) || line.find(") Z") != std::string::npos) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

}  // namespace metamorphic::testing
