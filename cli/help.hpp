#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace metamorphic {

/// What the program does when its first word names no command.
inline constexpr std::string_view default_command = "sweep";

struct OptionHelp {
  /// Such as `--jobs`, or `PATH` for an operand.
  std::string name;
  /// Of the value, such as `FILE`. One in lower case lists the values, as in `codes|site`. A flag has none.
  std::string shape;
  std::string summary;
  bool is_repeated = false;
  bool is_required = false;
};

struct CommandHelp {
  std::string name;
  std::string summary;
  std::string footer;
  std::vector<OptionHelp> operands;
  std::vector<OptionHelp> options;
};

/// All that `--help` says, as data.
struct ProgramHelp {
  CommandHelp program;
  std::vector<CommandHelp> commands;
};

/// Read off the declarations that `parse_arguments` uses.
ProgramHelp program_help();

}  // namespace metamorphic
