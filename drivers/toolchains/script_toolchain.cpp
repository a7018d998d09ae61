#include <filesystem>

#include "drivers/process.hpp"
#include "drivers/toolchains/checker.hpp"
#include "drivers/toolchains/script_staging.hpp"
#include "drivers/toolchains/toolchains.hpp"

namespace metamorphic {
namespace {

class ScriptToolchain final : public Toolchain {
 public:
  explicit ScriptToolchain(std::string_view language) : language_(language) {}

  [[nodiscard]] Surroundings survey(const std::string& path, std::string_view text) const override {
    Staging staging = stager_.stage(path, text);
    staging.language = language_;
    return {.staging = std::move(staging)};
  }

  [[nodiscard]] std::vector<Validity> validate(const std::string& path,
                                               std::span<const std::string_view> texts) const override {
    Checker checker{.runner = {"node", "--experimental-vm-modules"},
                    .files = {"check.cjs"},
                    .arguments = {folder_of(path) / std::filesystem::path(path).filename()}};
    if (language_ == "typescript") {
      const std::optional<std::string> tsc = find_tool("tsc", folder_of(path));
      if (!tsc) return {texts.size(), Validity{Validity::Verdict::no_compiler}};
      checker.arguments.push_back(*tsc);
    }
    return checker.judge(texts);
  }

  [[nodiscard]] std::vector<Proof> prove(const std::string& path, std::string_view seed,
                                         std::span<const std::string_view> variants) const override {
    const std::string folder = folder_of(path);
    const std::string tsc = language_ == "typescript" ? find_tool("tsc", folder).value_or("") : "";
    if (language_ == "typescript" && tsc.empty()) return Toolchain::prove(path, seed, variants);
    const Checker checker{.runner = {"node", "--experimental-vm-modules"},
                          .files = {"prove.cjs", "check.cjs"},
                          .arguments = {folder / std::filesystem::path(path).filename(),
                                        find_tool("terser", folder).value_or(""), tsc}};
    return checker.prove(seed, variants);
  }

  [[nodiscard]] std::string validation_key(const std::string& path) const override {
    return language_ == "typescript" ? path
                                     : (folder_of(path) / std::filesystem::path(path).extension()).string();
  }

 private:
  std::string language_;
  ScriptStager stager_;
};

}  // namespace

std::unique_ptr<Toolchain> make_script_toolchain(std::string_view language) {
  return std::make_unique<ScriptToolchain>(language);
}

}  // namespace metamorphic
