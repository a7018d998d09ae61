#include "cli/arguments.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include <CLI/CLI.hpp>

#include "cli/corpus.hpp"
#include "cli/help.hpp"
#include "core/support/errors.hpp"
#include "core/version.hpp"

namespace metamorphic {
namespace {

void add_option(CLI::App& app, const Option& option) {
  if (const auto* flag = std::get_if<bool*>(&option.target)) {
    app.add_flag(option.name, **flag, option.help);
    return;
  }
  CLI::Option* added = nullptr;
  if (const auto* list = std::get_if<std::vector<std::string>*>(&option.target)) {
    added = app.add_option(option.name, **list, option.help);
    // One value for each mention, so that a path after it stays an operand.
    if (added->nonpositional()) added->allow_extra_args(false);
  } else {
    added =
        app.add_option_function<std::string>(option.name, std::get<Option::Take>(option.target), option.help);
  }
  added->type_name(option.shape)->required(option.is_required);
}

void declare_program(CLI::App& app, const std::vector<Command>& commands) {
  app.name("metamorphic");
  app.description("Tests static analyzers with rewrites that cannot change what a program means.");
  app.set_version_flag("--version", "metamorphic " + std::string(version()));
  app.add_flag("--selftest")->description("The same as the command 'selftest'");
  app.require_subcommand(1);
  for (const Command& command : commands) {
    CLI::App& own = *app.add_subcommand(command.name, command.summary)->allow_extras();
    for (const Option& option : command.options.all) add_option(own, option);
    own.footer(command.options.footer);
  }
  // Last, or the commands would inherit it.
  app.footer(
      std::string(corpus_hint) +
      "\nExit status: 0 it held, 1 a finding or a failed check, 2 wrong usage, 3 no finding but no pass.");
}

CommandHelp help_of(const CLI::App& app) {
  CommandHelp help{app.get_name(), app.get_description(), app.get_footer()};
  for (const CLI::Option* option : app.get_options()) {
    if (option == app.get_help_ptr()) continue;
    const bool takes_value = option->get_items_expected_max() > 0;
    (option->get_positional() ? help.operands : help.options)
        .push_back({.name = option->get_name(),
                    .shape = takes_value ? option->get_type_name() : "",
                    .summary = option->get_description(),
                    .is_repeated = option->get_items_expected_max() > 1,
                    .is_required = option->get_required()});
  }
  return help;
}

/// Makes the command explicit, and the first word.
void name_the_command(const CLI::App& app, std::vector<std::string>& words) {
  if (std::erase(words, "--selftest") > 0) words.insert(words.begin(), "selftest");
  if (words.empty()) words.emplace_back(default_command);
  const bool is_named =
      !app.get_subcommands([&](const CLI::App* command) { return command->get_name() == words[0]; }).empty();
  if (!is_named && words[0] != "--help" && words[0] != "-h" && words[0] != "--version")
    words.emplace(words.begin(), default_command);
}

void reject_extras(const CLI::App& command) {
  const std::vector<std::string> extras = command.remaining();
  if (extras.empty()) return;
  if (!extras[0].starts_with('-'))
    throw UsageError("'" + command.get_name() + "' takes no argument '" + extras[0] + "'");
  std::vector<std::string> valid;
  for (const CLI::Option* option : command.get_options()) {
    for (const std::string& name : option->get_lnames()) valid.push_back("--" + name);
  }
  if (command.get_name() == "sweep") valid.emplace_back("--selftest");
  throw UsageError(unknown_name("option", extras[0].substr(0, extras[0].find('=')), valid));
}

}  // namespace

ProgramHelp program_help() {
  const std::vector<Command> commands = all_commands();
  CLI::App app;
  declare_program(app, commands);
  ProgramHelp help{help_of(app)};
  for (const CLI::App* command : app.get_subcommands({})) help.commands.push_back(help_of(*command));
  return help;
}

std::optional<Command> parse_arguments(std::vector<std::string> words) {
  std::vector<std::string> after_dashes;
  if (const auto dashes = std::ranges::find(words, "--"); dashes != words.end()) {
    after_dashes.assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }
  std::vector<Command> commands = all_commands();
  CLI::App app;
  declare_program(app, commands);
  name_the_command(app, words);

  std::ranges::reverse(words);
  try {
    app.parse(words);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    for (const CLI::App* command : app.get_subcommands()) reject_extras(*command);
    throw UsageError(error.what());
  }
  const CLI::App& chosen = *app.get_subcommands().at(0);
  reject_extras(chosen);
  Command& command = *std::ranges::find(commands, chosen.get_name(), &Command::name);
  if (!after_dashes.empty()) {
    if (command.options.after_dashes == nullptr)
      throw UsageError("this command runs no analyzer, so nothing may follow --");
    *command.options.after_dashes = std::move(after_dashes);
  }
  return std::move(command);
}

}  // namespace metamorphic
