#include "drivers/process.hpp"

#include <cstdlib>
#include <filesystem>

#include <fmt/core.h>
#include <sys/mman.h>

#include "drivers/child_process.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

/// Input is a file in memory and not a pipe, so a process that never reads it can neither block nor signal
/// us.
Descriptor input_file(std::string_view text) {
  const std::string failure = "cannot prepare the input of a process";
  Descriptor file(memfd_create("input", MFD_CLOEXEC), failure);
  file.write(text, failure);
  lseek(file.number(), 0, SEEK_SET);
  return file;
}

bool is_program(const std::filesystem::path& path) {
  std::error_code ignored;
  return access(path.c_str(), X_OK) == 0 && is_regular_file(path, ignored);
}

}  // namespace

std::string ProcessResult::describe_ending() const {
  switch (ending) {
    case Ending::exited:
      return fmt::format("exited with status {}", status);
    case Ending::signalled:
      return fmt::format("was killed by signal {}", status);
    case Ending::timed_out:
      return "did not finish within its time limit";
    case Ending::flooded:
      return "printed more than the limit on output";
    case Ending::not_started:
      break;
  }
  return "could not be started: " + std::generic_category().message(status);
}

ProcessResult run_process(const ProcessRequest& request) {
  return ChildProcess(request, input_file(request.input)).wait(request.limit_seconds);
}

std::optional<std::string> find_program(std::string_view name) {
  namespace fs = std::filesystem;
  if (name.find('/') != std::string_view::npos) {
    return is_program(name) ? std::optional(fs::absolute(name).string()) : std::nullopt;
  }
  const char* path = std::getenv("PATH");
  for (const std::string_view folder : split(path != nullptr ? path : "", ':')) {
    if (const fs::path candidate = fs::path(folder) / name; is_program(candidate))
      return fs::absolute(candidate);
  }
  return std::nullopt;
}

std::optional<std::string> find_tool(std::string_view name, const std::string& folder) {
  if (auto found = find_program(name); found || name.find('/') != std::string_view::npos) return found;
  for (std::filesystem::path above = folder; above.has_relative_path(); above = above.parent_path()) {
    if (auto found = find_program((above / "node_modules/.bin" / name).string())) return found;
  }
  return std::nullopt;
}

}  // namespace metamorphic
