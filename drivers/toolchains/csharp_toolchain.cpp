#include <filesystem>

#include <fmt/format.h>

#include "core/support/digest.hpp"
#include "core/support/errors.hpp"
#include "drivers/toolchains/checker.hpp"
#include "drivers/toolchains/csharp_acquaintances.hpp"
#include "drivers/toolchains/csharp_projects.hpp"
#include "drivers/toolchains/dotnet.hpp"
#include "drivers/toolchains/toolchains.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

/// A seed of a project is staged beside `project/`, which holds a copy of that, and `project.rsp`, which says
/// how to compile it there. Any other seed is a compilation of its own.
class CSharpToolchain final : public Toolchain {
 public:
  [[nodiscard]] Surroundings survey(const std::string& path, std::string_view text) const override {
    Surroundings surroundings{.staging = {.language = "csharp", .staged_path = fs::path(path).filename()}};
    const std::string real = real_path_of(path);
    const CSharpProject* project = projects_.project_of(real);
    // A harvested case has its language version beside it.
    if (const fs::path options = fs::path(real).replace_filename("case.rsp"); fs::is_regular_file(options))
      surroundings.prelude.preprocessed = read_file(options);
    if (project == nullptr) return surroundings;

    Staging& staging = surroundings.staging;
    const std::string& root = projects_.root();
    const std::string response_file = response_file_for(*project, real);
    staging.neighbours = {{"project", root + "/project"}, {"project.rsp", response_file}};
    staging.digest = fs::path(response_file).stem();
    staging.sources = project->files;
    for (const std::string& copy : project->needs) staging.sources.push_back(root + "/" + copy);
    for (const auto& [other, source] : project->sources) {
      if (other != real) staging.sources.push_back(root + "/" + source.copy);
    }
    surroundings.prelude.preprocessed += fmt::format("{}\n", fmt::join(project->options, "\n"));
    for (const auto& [other, code] : acquaintances_in(*project).of(text)) {
      if (other == real) continue;
      surroundings.prelude.own_headers.emplace_back(code);
      if (!other.empty()) staging.sources.emplace_back(other);
    }
    return surroundings;
  }

  [[nodiscard]] std::vector<Validity> validate(const std::string& path,
                                               std::span<const std::string_view> texts) const override {
    if (texts.empty()) return {};
    try {
      return checker_for(path, "--check").judge(texts);
    } catch (const AnalyzerBroken&) {
      return {texts.size(), Validity{Validity::Verdict::no_compiler}};
    }
  }

  [[nodiscard]] std::vector<Proof> prove(const std::string& path, std::string_view seed,
                                         std::span<const std::string_view> variants) const override {
    if (variants.empty()) return {};
    try {
      return checker_for(path, "--prove").prove(seed, variants);
    } catch (const AnalyzerBroken&) {
      return Toolchain::prove(path, seed, variants);
    }
  }

 private:
  /// Throws AnalyzerBroken.
  [[nodiscard]] Checker checker_for(const std::string& path, const std::string& mode) const {
    const std::string real = real_path_of(path);
    // A harvested case has its language version beside it.
    std::vector<std::string> arguments{mode,
                                       "--case=" + fs::path(real).replace_filename("case.rsp").string()};
    if (const CSharpProject* project = projects_.project_of(real))
      arguments.push_back("--project=" + response_file_for(*project, real));
    const DotnetSdk& sdk = find_dotnet();
    return {.runner = {sdk.program, roslyn_host(sdk)}, .arguments = arguments};
  }

  static std::string real_path_of(const std::string& path) {
    // A text may be read as if it lay in a folder that does not exist.
    std::error_code ignored;
    const fs::path absolute = fs::absolute(path);
    return fs::weakly_canonical(absolute.parent_path(), ignored) / absolute.filename();
  }

  [[nodiscard]] std::string response_file_for(const CSharpProject& project, const std::string& seed) const {
    const std::string text =
        fmt::format("# in place of: {}\n{}", project.sources.at(seed).copy, project.response_file);
    std::string path = fmt::format("{}/{}.rsp", projects_.root(), sha256(text));
    const std::scoped_lock lock(mutex_);
    if (!fs::exists(path)) create_file(path, text);
    return path;
  }

  [[nodiscard]] const Acquaintances& acquaintances_in(const CSharpProject& project) const {
    const std::scoped_lock lock(mutex_);
    return acquaintances_.try_emplace(&project, project).first->second;
  }

  mutable CSharpProjects projects_;
  mutable std::mutex mutex_;
  mutable std::map<const CSharpProject*, Acquaintances> acquaintances_;
};

}  // namespace

std::unique_ptr<Toolchain> make_csharp_toolchain() {
  return std::make_unique<CSharpToolchain>();
}

}  // namespace metamorphic
