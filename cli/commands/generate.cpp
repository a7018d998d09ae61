#include <array>
#include <utility>

#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/render/completions.hpp"
#include "cli/render/man_page.hpp"
#include "core/support/errors.hpp"

namespace metamorphic {

namespace {

struct GenerateArguments {
  std::string format;

  void declare(Options& options) { options.text("FORMAT", "man|bash|zsh|fish", "What to print", format); }
};

int run_generate(const GenerateArguments& arguments, const Extensions& /*extensions*/) {
  const std::array generators{std::pair{"man", &man_page}, std::pair{"bash", &bash_completions},
                              std::pair{"zsh", &zsh_completions}, std::pair{"fish", &fish_completions}};
  std::vector<std::string> names;
  for (const auto& [name, generate] : generators) {
    if (arguments.format == name) {
      fmt::print("{}", generate(program_help()));
      return exit_status::held;
    }
    names.emplace_back(name);
  }
  if (arguments.format.empty()) throw UsageError("say what to generate: man, bash, zsh or fish");
  throw UsageError(unknown_name("format", arguments.format, names));
}

}  // namespace

Command generate_command() {
  return make_command("generate", "Print the man page, or the completions for a shell", run_generate);
}

}  // namespace metamorphic
