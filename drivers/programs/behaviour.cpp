#include "drivers/programs/behaviour.hpp"

#include <filesystem>
#include <map>

#include <fmt/core.h>

#include "core/support/embedded_file.hpp"
#include "drivers/files.hpp"
#include "drivers/process.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/dotnet.hpp"

namespace metamorphic {

std::span<const EmbeddedFile> built_in_java_runner();

namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

constexpr double run_limit_seconds = 10;
constexpr double build_limit_seconds = 600;
constexpr std::size_t max_printed_bytes = std::size_t{16} << 20U;

Behaviour behaviour_of(std::vector<std::string> command, const fs::path& folder) {
  const ProcessResult result = run_process({.arguments = std::move(command),
                                            .folder = folder,
                                            .limit_seconds = run_limit_seconds,
                                            .output_limit = max_printed_bytes});
  if (result.succeeded()) return {Behaviour::Ending::ran, result.out};
  return {Behaviour::Ending::failed, fmt::format("{}[it {}]\n", result.out, result.describe_ending())};
}

Behaviour run_native(const Staging& staging, const fs::path& file) {
  std::vector<std::string> command{"cc", "-std=gnu17", "-Werror=implicit-function-declaration"};
  if (staging.language == "cpp") command = {"c++", "-std=gnu++20"};
  // Reduction must not end at a program that prints whatever was in a register.
  command.insert(command.end(), {"-Werror=return-type", "-Werror=uninitialized"});
  command.insert(command.end(), staging.flags.begin(), staging.flags.end());
  command.insert(command.end(), {"./" + file.filename().string(), "-o", "program", "-lm"});
  const ProcessResult built =
      run_process({.arguments = command, .folder = file.parent_path(), .limit_seconds = build_limit_seconds});
  if (!built.succeeded()) return {Behaviour::Ending::rejected, built.err};
  return behaviour_of({file.parent_path() / "program"}, file.parent_path());
}

/// Starting `tsc` costs more than a program does, so it compiles them all at once, as modules. Returns its
/// lines.
std::string compile_typescript(const Paths& files, const fs::path& root) {
  create_file(root / "console.d.ts", "declare const console: { log(...values: unknown[]): void };\n");
  std::vector<std::string> command{"tsc",      "--strict", "--target",          "es2022",
                                   "--module", "commonjs", "--moduleDetection", "force",
                                   "--lib",    "es2022",   "--skipLibCheck",    "console.d.ts"};
  command.insert(command.end(), files.begin(), files.end());
  return run_process({.arguments = command, .folder = root, .limit_seconds = build_limit_seconds}).out;
}

Behaviour run_typescript(const fs::path& file, std::string_view complaints) {
  std::string own;
  for (const std::string_view line : split(complaints, '\n')) {
    if (line.starts_with(file.parent_path().filename().string() + "/")) own.append(line).append("\n");
  }
  if (!own.empty()) return {Behaviour::Ending::rejected, own};
  return behaviour_of({"node", fs::path(file).replace_extension("js")}, file.parent_path());
}

/// So does starting a JVM or .NET, and one serves until a program hangs or ends it.
std::vector<Behaviour> run_each(const std::vector<std::string>& runner, const Paths& files,
                                const fs::path& root) {
  std::vector<Behaviour> behaviours;
  while (behaviours.size() < files.size()) {
    std::vector<std::string> command = runner;
    command.insert(command.end(), files.begin() + static_cast<long>(behaviours.size()), files.end());
    run_process({.arguments = command, .folder = root, .limit_seconds = build_limit_seconds});
    while (behaviours.size() < files.size()) {
      const std::string answer = files[behaviours.size()].string() + ".out";
      if (!fs::exists(answer)) {
        behaviours.push_back({Behaviour::Ending::failed, "[it hung, or ended the runtime]\n"});
        break;
      }
      const std::string text = read_file(answer);
      const auto ending =
          text.starts_with("ran")
              ? Behaviour::Ending::ran
              : (text.starts_with("failed") ? Behaviour::Ending::failed : Behaviour::Ending::rejected);
      behaviours.push_back({ending, text.substr(text.find('\n') + 1)});
    }
  }
  return behaviours;
}

}  // namespace

std::string missing_program_for(std::string_view language) {
  static const std::multimap<std::string_view, std::string> needed{{"c", "cc"},
                                                                   {"cpp", "c++"},
                                                                   {"python", "python3"},
                                                                   {"javascript", "node"},
                                                                   {"typescript", "node"},
                                                                   {"typescript", "tsc"},
                                                                   {"java", "javac"},
                                                                   {"csharp", "dotnet"}};
  for (auto [entry, end] = needed.equal_range(language); entry != end; ++entry) {
    if (!find_program(entry->second)) return entry->second;
  }
  return {};
}

std::vector<Behaviour> run_programs(std::span<const Submission> programs, Workers& workers) {
  if (programs.empty()) return {};
  const ScratchFolder scratch;
  const std::string& language = programs.front().staging->language;
  Paths files;
  for (const auto& [text, staging, focus] : programs) {
    const fs::path folder = fs::path(scratch.path()) / std::to_string(files.size());
    write_file(files.emplace_back(folder / fs::path(staging->staged_path).filename()),
               without_byte_order_mark(text));
  }
  if (language == "java") {
    create_file(fs::path(scratch.path()) / "RunEach.java", built_in_java_runner().front().text);
    return run_each(
        {"java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "RunEach.java"}, files,
        scratch.path());
  }
  if (language == "csharp") {
    const DotnetSdk& sdk = find_dotnet();
    return run_each({sdk.program, roslyn_host(sdk), "--run"}, files, scratch.path());
  }
  const std::string complaints = language == "typescript" ? compile_typescript(files, scratch.path()) : "";

  std::vector<Behaviour> behaviours(files.size());
  workers.for_each(files.size(), [&](std::size_t index) {
    const fs::path& file = files[index];
    const std::string name = "./" + file.filename().string();
    if (language == "typescript") {
      behaviours[index] = run_typescript(file, complaints);
    } else if (language == "javascript") {
      behaviours[index] = behaviour_of({"node", name}, file.parent_path());
    } else if (language == "python") {
      behaviours[index] = behaviour_of({"python3", "-I", "-W", "ignore", name}, file.parent_path());
    } else {
      behaviours[index] = run_native(*programs[index].staging, file);
    }
  });
  return behaviours;
}

}  // namespace metamorphic
