#include "tests/properties/behaviour.hpp"

#include <stdexcept>

#include "cli/catalog.hpp"
#include "core/sweep/packing.hpp"
#include "core/syntax/diff.hpp"
#include "drivers/disk_workspace.hpp"
#include "drivers/process.hpp"
#include "tests/support/environment.hpp"

namespace metamorphic::testing {
namespace {

/// The commands that build a program and, last, run it.
std::vector<std::vector<std::string>> commands_for(const std::string& file) {
  if (file.ends_with(".c")) return {{"cc", "-std=gnu17", "-w", file, "-lm"}, {"./a.out"}};
  if (file.ends_with(".cpp")) return {{"c++", "-std=gnu++20", "-w", file}, {"./a.out"}};
  if (file.ends_with(".py")) return {{"python3", "-I", "-W", "ignore", file}};
  if (file.ends_with(".js")) return {{"node", file}};
  throw std::invalid_argument("nothing runs " + file);
}

std::string behaviour_of(const std::string& file_name, const std::string& text) {
  TestFolder folder;
  folder.write(file_name, text);
  ProcessResult result;
  for (std::vector<std::string> command : commands_for(file_name)) {
    if (command[0].starts_with("./")) command[0] = folder.path(command[0]);
    result = run_process({.arguments = command, .folder = folder.path()});
    if (!result.succeeded()) return result.describe_ending() + "\n" + result.out + result.err;
  }
  return "ran\n" + result.out;
}

/// Starting `tsc` costs more than a program does, so it compiles them all at once, as modules.
std::vector<std::string> behaviours_of_typescript(const std::vector<std::string>& texts) {
  TestFolder folder;
  std::vector<std::string> command{"tsc",      "--strict", "--target",          "es2022",
                                   "--module", "commonjs", "--moduleDetection", "force",
                                   "--lib",    "es2022",   "--skipLibCheck"};
  command.push_back(
      folder.write("console.d.ts", "declare const console: { log(...values: unknown[]): void };"));
  for (std::size_t index = 0; index < texts.size(); ++index)
    command.push_back(folder.write(std::to_string(index) + ".ts", texts[index]));
  const ProcessResult result = run_process({.arguments = command, .folder = folder.path()});
  std::vector<std::string> behaviours;
  behaviours.reserve(texts.size());
  for (std::size_t index = 0; index < texts.size(); ++index) {
    const std::string emitted = std::to_string(index) + ".js";
    behaviours.push_back(result.succeeded() ? behaviour_of(emitted, file_text(folder.path(emitted)))
                                            : "or a variant did not compile\n" + result.out + result.err);
  }
  return behaviours;
}

std::vector<std::string> behaviours_of(const std::string& file_name, const std::vector<std::string>& texts) {
  if (file_name.ends_with(".ts")) return behaviours_of_typescript(texts);
  std::vector<std::string> behaviours;
  behaviours.reserve(texts.size());
  for (const std::string& text : texts) behaviours.push_back(behaviour_of(file_name, text));
  return behaviours;
}

}  // namespace

Trial try_variants(const std::string& file_name, const std::string& text, std::size_t names_per_binding) {
  static const Catalog catalog(std::nullopt);
  static const auto workspace = make_disk_workspace({});
  TestFolder folder;
  const SeedFile file{folder.write(file_name, text), catalog.language_of(file_name)};
  // A closed world allows every step that an open one does, and more.
  const Seed seed = read_seed(*workspace, file, true);
  Trial trial;
  std::vector<std::string> texts{text};
  for (const Transform* transform : catalog.transforms()) {
    const Proposal proposal = transform->propose(seed.model, {.names_per_binding = names_per_binding});
    for (const Steps& steps : pack(pointers_to(proposal.steps))) {
      const std::optional<Rewritten> variant = make_variant(seed, *transform, steps);
      ++trial.variants;
      if (variant) {
        texts.push_back(variant->text);
      } else {
        trial.faults.push_back("failed its check\n" + unified_diff(text, apply_steps(text, steps).text));
      }
    }
  }

  const std::vector<std::string> behaviours = behaviours_of(file_name, texts);
  if (!behaviours[0].starts_with("ran")) return {0, {"the program itself " + behaviours[0]}};
  for (std::size_t index = 1; index < texts.size(); ++index) {
    if (behaviours[index] != behaviours[0])
      trial.faults.push_back(behaviours[index] + unified_diff(text, texts[index]));
  }
  return trial;
}

}  // namespace metamorphic::testing
