#include "cli/render/completions.hpp"

#include <cctype>

#include <fmt/format.h>

#include "cli/render/text.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

/// How one shell offers each kind of value. `{}` stands for the words, or for the topic of `list`.
struct ShellOffers {
  std::string_view words;
  std::string_view listed;
  std::string_view files;
  std::string_view folders;
  std::string_view nothing;

  [[nodiscard]] std::string for_value(const OptionHelp& option) const {
    if (option.name == "--analyzer" || option.name == "--transform")
      return replace_all(listed, "{}", option.name.substr(2) + "s");
    if (std::islower(static_cast<unsigned char>(option.shape[0])) != 0)
      return replace_all(words, "{}", replace_all(option.shape, "|", " "));
    if (option.shape == "DIR") return std::string(folders);
    return std::string(option.shape == "FILE" || option.shape.empty() ? files : nothing);
  }

  [[nodiscard]] std::string for_operands(const CommandHelp& command) const {
    return command.operands.empty() ? std::string(nothing) : for_value(command.operands[0]);
  }
};

std::string names_in_a_row(const auto& items, std::string_view separator = " ") {
  std::vector<std::string_view> names;
  names.reserve(items.size());
  for (const auto& item : items) names.emplace_back(item.name);
  return fmt::format("{}", fmt::join(names, separator));
}

std::string shell_word(const std::string& text) {
  return shell_command({text});
}

constexpr ShellOffers bash_offers{.words = "_metamorphic_offer {}",
                                  .listed = R"(_metamorphic_offer_listed "$1" {})",
                                  .files = "compopt -o default",
                                  .folders = "compopt -o dirnames",
                                  .nothing = ":"};

std::string bash_case(const CommandHelp& command) {
  std::string text = fmt::format("    {})\n      case $previous in\n", command.name);
  for (const OptionHelp& option : command.options) {
    if (!option.shape.empty())
      text += fmt::format("        {}) {} ;;\n", option.name, bash_offers.for_value(option));
  }
  return text +
         fmt::format(R"(        *) if [[ $word == -* ]]; then _metamorphic_offer --help {}; else {}; fi ;;
      esac
      ;;
)",
                     names_in_a_row(command.options), bash_offers.for_operands(command));
}

constexpr ShellOffers zsh_offers{.words = "({})",
                                 .listed = "{_metamorphic_listed {}}",
                                 .files = "_files",
                                 .folders = "_files -/",
                                 .nothing = " "};

std::string zsh_specifications(const CommandHelp& command) {
  std::string text;
  for (const OptionHelp& option : command.options) {
    const std::string summary = "[" + replace_all(option.summary, "]", R"(\])") + "]";
    const std::string rest =
        option.shape.empty() ? summary
                             : fmt::format("={}:{}:{}", summary, option.shape, zsh_offers.for_value(option));
    text += " \\\n      " + shell_word((option.is_repeated ? "*" : "") + option.name + rest);
  }
  return text;
}

constexpr ShellOffers fish_offers{.words = "-f -a '{}'",
                                  .listed = "-f -a '(__metamorphic_listed {})'",
                                  .files = "-F",
                                  .folders = "-f -a '(__fish_complete_directories)'",
                                  .nothing = "-f"};

std::string fish_line(const std::string& condition, const std::string& rest) {
  return fmt::format("complete -c metamorphic -n {} {}\n", shell_word(condition), rest);
}

std::string fish_options(const std::string& condition, const CommandHelp& command) {
  std::string text;
  for (const OptionHelp& option : command.options) {
    text +=
        fish_line(condition, fmt::format("-l {} -d {}{}", option.name.substr(2), shell_word(option.summary),
                                         option.shape.empty() ? "" : " -r " + fish_offers.for_value(option)));
  }
  return text;
}

}  // namespace

std::string bash_completions(const ProgramHelp& help) {
  std::string cases;
  for (const CommandHelp& command : help.commands) cases += bash_case(command);
  return fmt::format(
      R"(# Unlike compgen -W, this expands nothing: names can come from the configuration in any folder.
_metamorphic_offer() {{
  local name
  for name; do
    if [[ $name == "$word"* ]]; then COMPREPLY+=("$name"); fi
  done
}}

_metamorphic_offer_listed() {{
  local name _
  while read -r name _; do _metamorphic_offer "$name"; done < <("$1" list "$2" 2>/dev/null)
}}

_metamorphic() {{
  local word=$2 previous=$3 command={0}
  COMPREPLY=()
  if [[ $previous == = ]]; then previous=${{COMP_WORDS[COMP_CWORD - 2]}}; fi
  if ((COMP_CWORD > 1)); then
    case ${{COMP_WORDS[1]}} in {1}) command=${{COMP_WORDS[1]}} ;; esac
  else
    _metamorphic_offer {2}
    if [[ $word == -* ]]; then _metamorphic_offer {3}; else compopt -o plusdirs; fi
  fi
  case $command in
{4}  esac
}}

complete -F _metamorphic metamorphic
)",
      default_command, names_in_a_row(help.commands, " | "), names_in_a_row(help.commands),
      names_in_a_row(help.program.options), cases);
}

std::string zsh_completions(const ProgramHelp& help) {
  std::string commands;
  std::string cases;
  for (const CommandHelp& command : help.commands) {
    commands += "    " + shell_word(command.name + ":" + command.summary) + "\n";
    cases += fmt::format("  {})\n    _arguments -S $general {}{}\n    ;;\n", command.name,
                         shell_word("*:argument:" + zsh_offers.for_operands(command)),
                         zsh_specifications(command));
  }
  return fmt::format(R"zsh(#compdef metamorphic

_metamorphic_listed() {{
  compadd -- ${{${{(f)"$($program list $1 2>/dev/null)"}}%% *}}
}}

local program=$words[1] command={0}
local -a general=(--help)
if ((CURRENT > 2)); then
  if [[ $words[2] == ({1}) ]]; then
    command=$words[2]
    shift words
    ((CURRENT--))
  fi
elif [[ $PREFIX == -* ]]; then
  general+=({2})
else
  local -a described=(
{3}  )
  _describe command described
fi

case $command in
{4}esac
)zsh",
                     default_command, names_in_a_row(help.commands, "|"), zsh_specifications(help.program),
                     commands, cases);
}

std::string fish_completions(const ProgramHelp& help) {
  std::string text = fmt::format(R"(function __metamorphic_is_first
    test (count (commandline -opc)) -eq 1
end

function __metamorphic_runs
    set -l given (commandline -opc)[2]
    contains -- "$given" {}; or set given {}
    test $given = $argv[1]
end

function __metamorphic_listed
    set -l program (commandline -opc)[1]
    command -q $program; and $program list $argv[1] 2>/dev/null | string replace -r ' +' \t
end

complete -c metamorphic -l help
)",
                                 names_in_a_row(help.commands), default_command);
  text += fish_options("__metamorphic_is_first", help.program);
  for (const CommandHelp& command : help.commands) {
    const std::string runs = "__metamorphic_runs " + command.name;
    text += fish_line("__metamorphic_is_first",
                      fmt::format("-a {} -d {}", command.name, shell_word(command.summary)));
    // A plain -F would also add files to the values of every option.
    if (const std::string offer = fish_offers.for_operands(command); offer != fish_offers.files)
      text += fish_line(runs, offer);
    text += fish_options(runs, command);
  }
  return text;
}

}  // namespace metamorphic
