#include "cli/run.hpp"

#include <cerrno>
#include <cstdio>
#include <exception>
#include <system_error>

#include "cli/arguments.hpp"
#include "cli/render/text.hpp"
#include "core/support/errors.hpp"
#include "drivers/interrupt.hpp"

namespace metamorphic {

int run_command_line(const std::vector<std::string>& words, const std::vector<TransformMaker>& transforms,
                     const std::vector<LanguageMaker>& languages) {
  install_interrupt_handlers();
  try {
    const std::optional<Command> command = parse_arguments(words);
    const int status = command ? command->run({transforms, languages}) : exit_status::held;
    if (std::fflush(stdout) != 0)
      throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
    return status;
  } catch (const UsageError& error) {
    say(error.what());
    return exit_status::usage;
  } catch (const Interrupted& error) {
    say(error.what());
    return exit_status::signalled + interrupt_signal();
  } catch (const std::exception& error) {
    say(error.what());
    return exit_status::no_pass;
  }
}

}  // namespace metamorphic
