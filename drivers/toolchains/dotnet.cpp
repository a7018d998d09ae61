#include "drivers/toolchains/dotnet.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>

#include <fmt/core.h>
#include <re2/re2.h>

#include "core/support/digest.hpp"
#include "core/support/embedded_file.hpp"
#include "core/support/errors.hpp"
#include "drivers/files.hpp"
#include "drivers/process.hpp"
#include "drivers/run/command_line.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/toolchains.hpp"

namespace metamorphic {

std::span<const EmbeddedFile> built_in_roslyn_host();

namespace {

namespace fs = std::filesystem;

std::string run_dotnet(const std::vector<std::string>& arguments, const std::string& folder = "") {
  const ProcessResult result =
      run_process({.arguments = arguments,
                   .folder = folder,
                   .environment = {{"DOTNET_CLI_TELEMETRY_OPTOUT", "1"}, {"DOTNET_EnableDiagnostics", "0"}},
                   .limit_seconds = compiler_limit_seconds});
  if (!result.succeeded()) {
    throw AnalyzerBroken(fmt::format("{} {}: {}", arguments.front(), result.describe_ending(),
                                     excerpt(result.out + result.err)));
  }
  return result.out;
}

/// The entry with the highest version in its name.
fs::path newest_in(const fs::path& folder) {
  std::error_code ignored;
  const std::vector<fs::path> entries(fs::directory_iterator(folder, ignored), {});
  if (entries.empty()) throw AnalyzerBroken(fmt::format("the .NET SDK has nothing in {}", folder.string()));
  return std::ranges::max(entries, {},
                          [](const fs::path& entry) { return version_in(entry.filename().native()); });
}

DotnetSdk ask_for_sdk(const std::string& program) {
  static const RE2 entry(R"((?m)^\S+ \[(.*)\]$)", RE2::Latin1);
  std::string folder;
  if (!RE2::PartialMatch(run_dotnet({program, "--list-sdks"}), entry, &folder))
    throw AnalyzerBroken(program + " has no SDK, only a runtime");
  const fs::path pack = newest_in(fs::path(folder).parent_path() / "packs/Microsoft.NETCore.App.Ref");
  return {program, newest_in(folder), newest_in(pack / "ref")};
}

/// Covers the sources, the compiler and all that they are compiled against.
std::string key_of_host(const DotnetSdk& sdk, const std::vector<std::string>& command) {
  const std::string compiler = read_file(sdk.folder + "/Roslyn/bincore/csc.dll");
  std::vector<std::string_view> parts{"roslyn host", compiler};
  parts.insert(parts.end(), command.begin(), command.end());
  for (const EmbeddedFile& file : built_in_roslyn_host()) parts.emplace_back(file.text);
  return digest_of(parts);
}

std::string install_host(const DotnetSdk& sdk, const std::string& folder, Cache* cache) {
  std::vector<std::string> command = sdk.compiler();
  command.insert(command.end(), {"/out:host.dll", "/nullable:enable"});
  for (const char* library : {"Microsoft.CodeAnalysis.dll", "Microsoft.CodeAnalysis.CSharp.dll"}) {
    fs::create_symlink(fs::path(sdk.folder) / "Roslyn/bincore" / library, fs::path(folder) / library);
    command.push_back(std::string("/r:") + library);
  }
  // Only code fixes load these.
  for (const char* library : {"Microsoft.CodeAnalysis.Workspaces.dll",
                              "System.Composition.AttributedModel.dll", "System.Composition.Runtime.dll"})
    command.push_back(std::string("/r:sdk/DotnetTools/dotnet-format/") + library);
  fs::create_directory_symlink(sdk.folder, fs::path(folder) / "sdk");
  fs::create_directory_symlink(sdk.references, fs::path(folder) / "references");
  create_file(folder + "/host.runtimeconfig.json", sdk.runtime_configuration());

  std::string host = folder + "/host.dll";
  const std::string key = key_of_host(sdk, command);
  if (const std::optional<std::string> kept = cache != nullptr ? cache->find(key) : std::nullopt) {
    create_file(host, *kept);
    return host;
  }
  for (const EmbeddedFile& file : built_in_roslyn_host())
    create_file(fs::path(folder) / command.emplace_back(file.name), file.text);
  run_dotnet(command, folder);
  if (cache != nullptr) cache->store({{key, read_file(host)}});
  return host;
}

}  // namespace

std::vector<std::string> DotnetSdk::compiler() const {
  std::vector<std::string> command{program, folder + "/Roslyn/bincore/csc.dll", "/nologo", "/noconfig"};
  for (const fs::path& file : fs::directory_iterator(references)) {
    if (file.extension() == ".dll") command.push_back(fmt::format("/r:\"{}\"", file.string()));
  }
  return command;
}

std::string DotnetSdk::runtime_configuration() const {
  // The compiler's own, but for a garbage collector that does not start a thread for each core.
  return replace_all(read_file(folder + "/Roslyn/bincore/csc.runtimeconfig.json"),
                     R"("System.GC.Server": true)",
                     R"("System.GC.Concurrent": false, "System.Runtime.TieredPGO": false)");
}

const DotnetSdk& find_dotnet(const std::string& program) {
  static std::mutex mutex;
  static std::map<std::string, DotnetSdk> known;
  const std::string path = find_program(program).value_or(program);
  const std::scoped_lock lock(mutex);
  if (!known.contains(path)) known.emplace(path, ask_for_sdk(path));
  return known.at(path);
}

const std::string& roslyn_host(const DotnetSdk& sdk, Cache* cache) {
  struct Host {
    ScratchFolder folder;
    std::string path;

    Host(const DotnetSdk& of, Cache* kept_in) : path(install_host(of, folder.path(), kept_in)) {}
  };
  static std::mutex mutex;
  static std::map<std::string, Host> hosts;
  const std::scoped_lock lock(mutex);
  return hosts.try_emplace(sdk.folder, sdk, cache).first->second.path;
}

}  // namespace metamorphic
