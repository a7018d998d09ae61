#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "cli/extensions.hpp"
#include "cli/option_groups.hpp"
#include "cli/options.hpp"

namespace metamorphic {

namespace exit_status {

inline constexpr int held = 0;
inline constexpr int finding = 1;
inline constexpr int usage = 2;
inline constexpr int no_pass = 3;
/// What `git bisect run` takes for "skip this revision".
inline constexpr int cannot_tell = 125;
/// Plus the number of the signal.
inline constexpr int signalled = 128;

}  // namespace exit_status

struct Command {
  std::string name;
  std::string summary;
  /// They fill in the arguments that `run` holds.
  Options options;
  /// Returns the exit status, or throws UsageError.
  std::function<int(const Extensions&)> run;
};

/// `Arguments` is the command's own struct, whose `declare(Options&)` binds each member to its option.
template <class Arguments>
Command make_command(const char* name, const char* summary, int (*run)(const Arguments&, const Extensions&)) {
  const auto arguments = std::make_shared<Arguments>();
  Command command{
      name, summary, {}, [=](const Extensions& extensions) { return run(*arguments, extensions); }};
  arguments->declare(command.options);
  return command;
}

/// In the order of `--help`.
std::vector<Command> all_commands();

}  // namespace metamorphic
