#include "drivers/process.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include "drivers/descriptor.hpp"
#include "drivers/interrupt.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

using Ending = ProcessResult::Ending;
using Clock = std::chrono::steady_clock;

constexpr const char* no_resources = "cannot start a process";

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

struct Pipe {
  Descriptor ours;
  Descriptor theirs;

  static Pipe open() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error(no_resources);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return {{ends[0], no_resources}, {ends[1], no_resources}};
  }

  /// Appends what is there now, and stops once `text` is longer than `limit`.
  void drain(std::string& text, std::size_t limit) {
    std::array<char, 65536> buffer;
    while (ours.number() >= 0 && text.size() <= limit) {
      const ssize_t count = read(ours.number(), buffer.data(), buffer.size());
      if (count < 0) return;
      if (count == 0) ours.close();
      text.append(buffer.data(), static_cast<std::size_t>(count));
    }
  }
};

/// Input is a file in memory and not a pipe, so a process that never reads it can neither block nor signal
/// us.
Descriptor input_file(std::string_view text) {
  Descriptor file(memfd_create("input", MFD_CLOEXEC), no_resources);
  file.write(text, no_resources);
  lseek(file.number(), 0, SEEK_SET);
  return file;
}

std::vector<std::string> environment_of(const ProcessRequest& request) {
  std::vector<std::string> entries;
  for (char* const* entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::string name(text.substr(0, text.find('=')));
    if (!request.environment.contains(name) && std::ranges::count(request.unset, name) == 0)
      entries.emplace_back(text);
  }
  for (const auto& [name, value] : request.environment) entries.push_back(fmt::format("{}={}", name, value));
  return entries;
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

/// Returns 0, or the `errno` of the failure.
int spawn(pid_t& leader, const ProcessRequest& request, const std::array<int, 3>& streams) {
  std::vector<std::string> arguments = request.arguments;
  // Made absolute here, since the process starts in another folder.
  if (const auto program = find_program(arguments.at(0))) arguments[0] = *program;
  std::vector<std::string> environment = environment_of(request);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int target = 0;
  for (const int stream : streams) posix_spawn_file_actions_adddup2(&actions, stream, target++);
  posix_spawn_file_actions_addclosefrom_np(&actions, target);
  if (!request.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, request.folder.c_str());

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  const int error = posix_spawnp(&leader, arguments[0].c_str(), &actions, &attributes,
                                 pointers_to(arguments).data(), pointers_to(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

/// A running process group, killed with the object. The leader is reaped only after the kill, so that its
/// number cannot have passed to a stranger.
class Group {
 public:
  /// `ended` becomes readable when the leader ends.
  Group(pid_t leader, const Descriptor& ended)
      : leader_(leader), watcher_([leader, event = ended.number()] {
          siginfo_t info;
          while (waitid(P_PID, static_cast<id_t>(leader), &info, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
          }
          eventfd_write(event, 1);
        }) {}
  Group(const Group&) = delete;
  Group& operator=(const Group&) = delete;
  ~Group() {
    if (watcher_.joinable()) finish();
  }

  /// Kills what is left, and returns the leader's wait status.
  int finish() {
    kill(-leader_, SIGKILL);
    kill(leader_, SIGKILL);  // It may have left its group.
    watcher_.join();
    // Stands if there is no status to be had, which must not look like success.
    int status = SIGKILL;
    waitpid(leader_, &status, 0);
    return status;
  }

 private:
  pid_t leader_;
  std::thread watcher_;
};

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
  throw_if_interrupted();
  const Descriptor input = input_file(request.input);
  const Descriptor ended(eventfd(0, EFD_CLOEXEC), no_resources);
  Pipe out = Pipe::open();
  Pipe err = Pipe::open();

  const Clock::time_point start = Clock::now();
  pid_t leader = 0;
  if (const int error = spawn(leader, request, {input.number(), out.theirs.number(), err.theirs.number()})) {
    return {.ending = Ending::not_started, .status = error};
  }
  Group group(leader, ended);
  out.theirs.close();
  err.theirs.close();

  ProcessResult result;
  std::optional<Ending> cut_short;
  // The end of the leader ends the run, and not that of the pipes, which its children may keep open.
  for (bool running = true; running && !cut_short;) {
    std::array<pollfd, 4> watched{{{ended.number(), POLLIN},
                                   {out.ours.number(), POLLIN},
                                   {err.ours.number(), POLLIN},
                                   {interrupt_descriptor(), POLLIN}}};
    const double left = std::clamp(request.limit_seconds - seconds_since(start), 0.0, 3600.0);
    poll(watched.data(), watched.size(), static_cast<int>(left * 1000) + 1);
    throw_if_interrupted();
    running = watched[0].revents == 0;
    out.drain(result.out, request.output_limit);
    err.drain(result.err, request.output_limit);
    if (running && seconds_since(start) >= request.limit_seconds) cut_short = Ending::timed_out;
    if (std::max(result.out.size(), result.err.size()) > request.output_limit) cut_short = Ending::flooded;
  }

  const int status = group.finish();
  result.ending = cut_short.value_or(WIFEXITED(status) ? Ending::exited : Ending::signalled);
  result.status = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
  result.seconds = seconds_since(start);
  return result;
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

}  // namespace metamorphic
