#include <filesystem>

#include "core/support/errors.hpp"
#include "drivers/toolchains/checker.hpp"
#include "drivers/toolchains/dotnet.hpp"
#include "drivers/toolchains/toolchains.hpp"

namespace metamorphic {
namespace {

/// Each seed is a compilation of its own, so it has no neighbours.
class CSharpToolchain final : public Toolchain {
 public:
  [[nodiscard]] Surroundings survey(const std::string& path, std::string_view /*text*/) const override {
    return {.staging = {.language = "csharp", .staged_path = std::filesystem::path(path).filename()}};
  }

  [[nodiscard]] std::vector<Validity> validate(const std::string& /*path*/,
                                               std::span<const std::string_view> texts) const override {
    if (texts.empty()) return {};
    try {
      const DotnetSdk& sdk = find_dotnet();
      return Checker{.runner = {sdk.program, roslyn_host(sdk)}, .arguments = {"--check"}}.judge(texts);
    } catch (const AnalyzerBroken&) {
      return {texts.size(), Validity{Validity::Verdict::no_compiler}};
    }
  }
};

}  // namespace

std::unique_ptr<Toolchain> make_csharp_toolchain() {
  return std::make_unique<CSharpToolchain>();
}

}  // namespace metamorphic
