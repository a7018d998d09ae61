#include <filesystem>

#include <re2/re2.h>

#include "drivers/text.hpp"
#include "drivers/toolchains/checker.hpp"
#include "drivers/toolchains/toolchains.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

/// The last parts of `folder`, if they spell the package that `text` declares.
std::string package_folders(const std::string& folder, std::string_view text) {
  static const RE2 declaration(R"(^(?:\s|//[^\r\n]*[\r\n]|/\*(?s:.*?)\*/)*package\s+([\w$.\x80-\xFF]+)\s*;)",
                               RE2::Latin1);
  text = without_byte_order_mark(text);
  std::string package;
  if (!RE2::PartialMatch({text.data(), text.size()}, declaration, &package)) return {};
  const std::string folders = replace_all(package, ".", "/");
  return folder.ends_with("/" + folders) ? folders : "";
}

/// Java's analyzers read each file alone, so a seed has no neighbours.
class JavaToolchain final : public Toolchain {
 public:
  [[nodiscard]] Surroundings survey(const std::string& path, std::string_view text) const override {
    const fs::path inside = package_folders(folder_of(path), text);
    return {.staging = {.language = "java", .staged_path = inside / fs::path(path).filename()}};
  }

  [[nodiscard]] std::vector<Validity> validate(const std::string& path,
                                               std::span<const std::string_view> texts) const override {
    if (texts.empty()) return {};
    const std::string folder = folder_of(path);
    const std::string root = folder.substr(0, folder.size() - package_folders(folder, texts.front()).size());
    const Checker checker{
        .runner = {"java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"},
        .file = "Check.java",
        .arguments = {folder / fs::path(path).filename(), root}};
    return checker.judge(texts);
  }
};

}  // namespace

std::unique_ptr<Toolchain> make_java_toolchain() {
  return std::make_unique<JavaToolchain>();
}

}  // namespace metamorphic
