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
  if (file.ends_with(".py")) return {{"python3", "-I", "-W", "ignore", file}};
  if (file.ends_with(".js")) return {{"node", file}};
  if (file.ends_with(".ts")) {
    // The declarations of the browser take longer to read than all the rest, so the program gets only
    // `console`.
    return {{"tsc", "--strict", "--target", "es2022", "--lib", "es5", "--skipLibCheck", "--outFile", "a.js",
             repository_path("tests/properties/console.d.ts"), file},
            {"node", "a.js"}};
  }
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

}  // namespace

Trial try_variants(const std::string& file_name, const std::string& text, std::size_t names_per_binding) {
  static const Catalog catalog(std::nullopt);
  static const auto workspace = make_disk_workspace({});
  const std::string expected = behaviour_of(file_name, text);
  if (!expected.starts_with("ran")) return {0, {"the program itself " + expected}};

  TestFolder folder;
  const SeedFile file{folder.write(file_name, text), catalog.language_of(file_name)};
  // A closed world allows every step that an open one does, and more.
  const Seed seed = read_seed(*workspace, file, true);
  Trial trial;
  for (const Transform* transform : catalog.transforms()) {
    const Proposal proposal = transform->propose(seed.model, {.names_per_binding = names_per_binding});
    for (const Steps& steps : pack(pointers_to(proposal.steps))) {
      const std::optional<Rewritten> variant = make_variant(seed, *transform, steps);
      const std::string got = variant ? behaviour_of(file_name, variant->text) : "failed its check\n";
      ++trial.variants;
      if (got != expected) trial.faults.push_back(got + unified_diff(text, apply_steps(text, steps).text));
    }
  }
  return trial;
}

}  // namespace metamorphic::testing
