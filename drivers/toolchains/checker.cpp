#include "drivers/toolchains/checker.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/support/embedded_file.hpp"
#include "drivers/files.hpp"
#include "drivers/process.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/toolchains.hpp"

namespace metamorphic {

std::span<const EmbeddedFile> built_in_checkers();

namespace {

Validity validity_of(std::string_view line) {
  if (line == "valid") return {Validity::Verdict::valid};
  if (line == "unknown") return {Validity::Verdict::no_compiler};
  return {Validity::Verdict::invalid, std::string(line)};
}

std::string with_sizes(std::span<const std::string_view> texts) {
  std::string input;
  for (const std::string_view text : texts) {
    const std::string_view bare = without_byte_order_mark(text);
    input += fmt::format("{}\n{}", bare.size(), bare);
  }
  return input;
}

}  // namespace

std::vector<Validity> Checker::judge(std::span<const std::string_view> texts) const {
  const ScratchFolder scratch;
  const std::span<const EmbeddedFile> checkers = built_in_checkers();
  std::vector<std::string> command = runner;
  if (!file.empty()) {
    create_file(command.emplace_back(fmt::format("{}/{}", scratch.path(), file)),
                std::ranges::find(checkers, file, &EmbeddedFile::name)->text);
  }
  command.insert(command.end(), arguments.begin(), arguments.end());

  std::vector<Validity> verdicts;
  while (verdicts.size() < texts.size()) {
    const std::string input = with_sizes(texts.subspan(verdicts.size()));
    const ProcessResult result = run_process({.arguments = command,
                                              .folder = scratch.path(),
                                              // Java reads file names in the encoding of the locale.
                                              .environment = {{"LC_ALL", "C.UTF-8"}},
                                              .input = input,
                                              .limit_seconds = compiler_limit_seconds});
    const std::vector<std::string_view> lines = split(result.out, '\n');
    const auto ready = std::ranges::find(lines, "ready");
    if (ready == lines.end()) break;
    std::transform(ready + 1, lines.end(), std::back_inserter(verdicts), validity_of);
    // A text that brings the compiler down does not compile. The rest get a new process.
    if (verdicts.size() < texts.size())
      verdicts.push_back({Validity::Verdict::invalid, "the compiler " + result.describe_ending()});
  }
  verdicts.resize(texts.size());
  return verdicts;
}

}  // namespace metamorphic
