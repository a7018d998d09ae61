#include <filesystem>

#include "core/support/digest.hpp"
#include "drivers/toolchains/checker.hpp"
#include "drivers/toolchains/java/folders.hpp"
#include "drivers/toolchains/java/projects.hpp"
#include "drivers/toolchains/toolchains.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

/// The folder in which the seed's package begins.
std::string source_root_of(const std::string& folder, std::string_view text) {
  return jvm::path_from(folder.substr(0, folder.size() - jvm::package_folders(folder, text).size()), ".");
}

/// Java's analyzers read no other source than the file that they are given, so a seed has no neighbours.
class JavaToolchain final : public Toolchain {
 public:
  [[nodiscard]] Surroundings survey(const std::string& path, std::string_view text) const override {
    const std::string folder = folder_of(path);
    const fs::path inside = jvm::package_folders(folder, text);
    Staging staging{.language = "java", .staged_path = inside / fs::path(path).filename()};
    const std::string classes = jvm::joined_paths(projects_.paths_for(source_root_of(folder, text)).classes);
    if (!classes.empty()) {
      staging.flags = {std::string(jvm::class_path_flag) + classes};
      staging.digest = staging.batch_key = sha256(classes);
    }
    return {.staging = std::move(staging)};
  }

  [[nodiscard]] std::vector<Validity> validate(const std::string& path,
                                               std::span<const std::string_view> texts) const override {
    if (texts.empty()) return {};
    return checker_for(path, texts.front(), {"Check.java", "Javac.java"}).judge(texts);
  }

  [[nodiscard]] std::vector<Proof> prove(const std::string& path, std::string_view seed,
                                         std::span<const std::string_view> variants) const override {
    return checker_for(path, seed, {"Prove.java", "ClassFile.java", "Instructions.java", "Javac.java"})
        .prove(seed, variants);
  }

 private:
  [[nodiscard]] Checker checker_for(const std::string& path, std::string_view text,
                                    std::vector<std::string_view> files) const {
    const std::string folder = folder_of(path);
    const std::string root = source_root_of(folder, text);
    jvm::SearchPaths paths = projects_.paths_for(root);
    paths.sources.insert(paths.sources.begin(), root);
    return {.runner = {"java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"},
            .files = std::move(files),
            .arguments = {folder / fs::path(path).filename(), jvm::joined_paths(paths.sources),
                          jvm::joined_paths(paths.classes)}};
  }

  mutable jvm::Projects projects_;
};

}  // namespace

std::unique_ptr<Toolchain> make_java_toolchain() {
  return std::make_unique<JavaToolchain>();
}

}  // namespace metamorphic
