#pragma once

#include <string>
#include <vector>

#include "core/cache.hpp"

namespace metamorphic {

/// The newest .NET SDK of an installation. Nothing here needs a project, a restore or the network.
struct DotnetSdk {
  std::string program;
  std::string folder;
  /// The reference assemblies of its runtime.
  std::string references;

  /// The compiler, with the references and without sources or an output.
  [[nodiscard]] std::vector<std::string> compiler() const;
  /// The text of NAME.runtimeconfig.json, without which `dotnet NAME.dll` does not start.
  [[nodiscard]] std::string runtime_configuration() const;
};

/// `program` is a path, or a name on PATH. Throws AnalyzerBroken.
const DotnetSdk& find_dotnet(const std::string& program = "dotnet");

/// The path of the program in roslyn/, which the first call compiles, or takes from its cache. Throws
/// AnalyzerBroken.
const std::string& roslyn_host(const DotnetSdk& sdk, Cache* cache = nullptr);

}  // namespace metamorphic
