#include "cli/render/man_page.hpp"

#include <fmt/core.h>

#include "core/version.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

/// The empty glyph in front keeps a leading dot from being taken for a request.
std::string roff(std::string_view text) {
  return R"(\&)" + replace_all(replace_all(replace_all(text, "\\", R"(\e)"), "-", R"(\-)"), "'", R"(\(aq)");
}

std::string roff_option(const OptionHelp& option) {
  return fmt::format(R"(\fB{}\fR{}\fI{}\fR)", roff(option.name), option.shape.empty() ? "" : " ",
                     roff(option.shape));
}

std::string roff_synopsis(const CommandHelp& command) {
  std::string line = fmt::format(
      fmt::runtime(command.name == default_command ? R"([\fB{}\fR])" : R"(\fB{}\fR)"), roff(command.name));
  for (const OptionHelp& operand : command.operands) {
    line += fmt::format(R"( \fI{}\fR{})", roff(operand.shape.empty() ? operand.name : operand.shape),
                        operand.is_repeated ? "..." : "");
  }
  for (const OptionHelp& option : command.options) {
    if (option.is_required) line += " " + roff_option(option);
  }
  return R"(\fBmetamorphic\fR )" + line + R"( [\fIOPTION\fR]...)";
}

std::string roff_details(const CommandHelp& command) {
  std::string text = roff(command.summary) + "\n";
  for (const std::string_view line : split(command.footer, '\n')) text += ".PP\n" + roff(line) + "\n";
  for (const auto* list : {&command.operands, &command.options}) {
    for (const OptionHelp& option : *list) {
      text += fmt::format(".TP\n{}{}\n{}\n", roff_option(option), option.is_repeated ? "..." : "",
                          roff(option.summary));
    }
  }
  return text;
}

}  // namespace

std::string man_page(const ProgramHelp& help) {
  std::string page = fmt::format(R"(.TH METAMORPHIC 1 "" "metamorphic {}" "User Commands"
.nh
.ad l
.SH NAME
metamorphic \- {}
.SH SYNOPSIS
)",
                                 version(), roff(help.program.summary));
  for (const CommandHelp& command : help.commands) page += roff_synopsis(command) + "\n.br\n";
  page += ".SH DESCRIPTION\n" + roff_details(help.program) + ".SH COMMANDS\n";
  for (const CommandHelp& command : help.commands)
    page += fmt::format(".SS {}\n{}", roff(command.name), roff_details(command));
  return page + R"(.SH "SEE ALSO"
The manual starts at \fIshare/doc/metamorphic/README.md\fR, under the prefix of the installation.
)";
}

}  // namespace metamorphic
