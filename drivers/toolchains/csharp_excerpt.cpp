#include "drivers/toolchains/csharp_excerpt.hpp"

#include <algorithm>
#include <filesystem>

#include "core/support/digest.hpp"
#include "core/support/errors.hpp"
#include "drivers/files.hpp"
#include "drivers/process.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/dotnet.hpp"
#include "drivers/toolchains/toolchains.hpp"

namespace metamorphic {

std::vector<Staging::Neighbour> write_csharp_excerpt(const Staging& staging, std::string_view seed,
                                                     std::string_view variant, bool with_bodies,
                                                     const std::string& folder) {
  namespace fs = std::filesystem;
  const auto project = std::ranges::find(staging.neighbours, "project.rsp", &Staging::Neighbour::staged_path);
  if (project == staging.neighbours.end()) return {};
  const ScratchFolder pair;
  create_file(pair.path() + "/seed.cs", without_byte_order_mark(seed));
  create_file(pair.path() + "/variant.cs", without_byte_order_mark(variant));
  const std::string depth = with_bodies ? "definitions" : "declarations";
  // A worker takes the name of a project's folder for its content.
  const std::string mark = digest_of({staging.digest, seed, variant, depth}).substr(0, 8);
  try {
    const DotnetSdk& sdk = find_dotnet();
    const ProcessResult result = run_process(
        {.arguments = {sdk.program, roslyn_host(sdk), "--excerpt", depth, project->real_path, folder, mark},
         .folder = pair.path(),
         .environment = {{"DOTNET_CLI_TELEMETRY_OPTOUT", "1"}, {"DOTNET_EnableDiagnostics", "0"}},
         .limit_seconds = compiler_limit_seconds});
    if (!result.succeeded()) return {};
  } catch (const AnalyzerBroken&) {
    return {};
  }
  std::vector<Staging::Neighbour> neighbours;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file())
      neighbours.push_back({entry.path().lexically_relative(folder), entry.path()});
  }
  std::ranges::sort(neighbours, {}, &Staging::Neighbour::staged_path);
  return neighbours;
}

}  // namespace metamorphic
