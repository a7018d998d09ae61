#include "drivers/disk_workspace.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>
#include <utility>

#include "core/support/digest.hpp"
#include "core/support/errors.hpp"
#include "drivers/files.hpp"
#include "drivers/run/portable.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/toolchains.hpp"

namespace metamorphic {
namespace {

/// For a language without a compiler: each seed stands alone.
class NoToolchain final : public Toolchain {
 public:
  explicit NoToolchain(std::string_view language) : language_(language) {}

  [[nodiscard]] Surroundings survey(const std::string& path, std::string_view /*text*/) const override {
    return {.staging = {.language = language_, .staged_path = std::filesystem::path(path).filename()}};
  }

  [[nodiscard]] std::vector<Validity> validate(const std::string& /*path*/,
                                               std::span<const std::string_view> texts) const override {
    return {texts.size(), Validity{Validity::Verdict::no_compiler}};
  }

 private:
  std::string language_;
};

/// Gives the seed a name that every analyzer can open and report. Its variants get the same one, so no
/// difference comes of it.
void give_plain_name(Staging& staging) {
  std::filesystem::path path = staging.staged_path;
  std::string name = plain_name(path.filename());
  if (name == path.filename()) return;
  while (std::ranges::count(staging.neighbours, path.replace_filename(name).string(),
                            &Staging::Neighbour::staged_path) > 0)
    name.insert(0, 1, plain_stand_in);
  staging.staged_path = path;
}

class WithPlainNames final : public Toolchain {
 public:
  explicit WithPlainNames(std::unique_ptr<Toolchain> inner, SurveyListener listener = {})
      : inner_(std::move(inner)), listener_(std::move(listener)) {}

  [[nodiscard]] Surroundings survey(const std::string& path, std::string_view text) const override {
    Surroundings surroundings = inner_->survey(path, text);
    give_plain_name(surroundings.staging);
    surroundings.staging.seed_path = path;
    if (listener_) listener_(surroundings);
    return surroundings;
  }

  [[nodiscard]] std::vector<Validity> validate(const std::string& path,
                                               std::span<const std::string_view> texts) const override {
    return inner_->validate(path, texts);
  }

  [[nodiscard]] std::vector<Proof> prove(const std::string& path, std::string_view seed,
                                         std::span<const std::string_view> variants) const override {
    return inner_->prove(path, seed, variants);
  }

  [[nodiscard]] std::string validation_key(const std::string& path) const override {
    return inner_->validation_key(path);
  }

  [[nodiscard]] std::string directives_of(std::string_view text) const override {
    return inner_->directives_of(text);
  }

  [[nodiscard]] std::vector<Branch> branches(const std::string& path, std::string_view text) const override {
    return inner_->branches(path, text);
  }

 private:
  std::unique_ptr<Toolchain> inner_;
  SurveyListener listener_;
};

class DiskWorkspace final : public Workspace {
 public:
  DiskWorkspace(const Configuration& configuration, const SurveyListener& listener) {
    toolchains_["c"] = make_c_toolchain(configuration.c);
    toolchains_["cpp"] = make_cpp_toolchain(configuration.cpp);
    toolchains_["csharp"] = make_csharp_toolchain();
    toolchains_["java"] = make_java_toolchain();
    for (const char* language : {"javascript", "typescript"})
      toolchains_[language] = make_script_toolchain(language);
    toolchains_["python"] = make_python_toolchain(configuration.python);
    for (auto& [language, toolchain] : toolchains_)
      toolchain = std::make_unique<WithPlainNames>(std::move(toolchain), listener);
  }

  [[nodiscard]] std::string read(const std::string& path) const override {
    try {
      return read_file(path, max_seed_bytes);
    } catch (const std::system_error& error) {
      throw Unverifiable(error.code() == std::errc::file_too_large ? "too-large" : "unreadable",
                         error.what());
    }
  }

  [[nodiscard]] std::vector<IncludedFile> includes_of(const Staging& staging) const override {
    namespace fs = std::filesystem;
    // A path is written as the seed's is, so that the record fits another checkout too.
    const fs::path start = fs::path(staging.seed_path).is_relative() ? fs::current_path() : fs::path();
    std::map<std::string, std::string> hashes;
    for (const fs::path source : staging.sources) {
      if (is_the_systems(source.native()) || is_scratch(source.native())) continue;
      std::string hash = hash_of(source);
      if (!hash.empty()) hashes[start.empty() ? source : source.lexically_relative(start)] = std::move(hash);
    }
    std::vector<IncludedFile> files;
    files.reserve(hashes.size());
    for (auto& [path, hash] : hashes) files.push_back({path, std::move(hash)});
    return files;
  }

  [[nodiscard]] const Toolchain& toolchain(std::string_view language) const override {
    const std::scoped_lock lock(mutex_);
    std::unique_ptr<Toolchain>& toolchain = toolchains_[std::string(language)];
    if (!toolchain) toolchain = std::make_unique<WithPlainNames>(std::make_unique<NoToolchain>(language));
    return *toolchain;
  }

 private:
  /// Empty if it cannot be read. Seeds share most of what they include.
  [[nodiscard]] std::string hash_of(const std::string& path) const {
    const std::scoped_lock lock(mutex_);
    const auto [entry, is_new] = hashes_.try_emplace(path);
    if (is_new && access(path.c_str(), R_OK) == 0) entry->second = sha256(read_file(path));
    return entry->second;
  }

  mutable std::mutex mutex_;
  mutable std::map<std::string, std::string> hashes_;
  mutable std::map<std::string, std::unique_ptr<Toolchain>> toolchains_;
};

}  // namespace

std::unique_ptr<Workspace> make_disk_workspace(const Configuration& configuration,
                                               const SurveyListener& listener) {
  return std::make_unique<DiskWorkspace>(configuration, listener);
}

}  // namespace metamorphic
