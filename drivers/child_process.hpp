#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "drivers/descriptor.hpp"
#include "drivers/process.hpp"

namespace metamorphic {

struct Pipe {
  Descriptor reader;
  Descriptor writer;

  static Pipe open();
};

/// A program in a process group of its own, which is killed with the object, or when we are killed.
class ChildProcess {
 public:
  /// Is shown all that the process has printed during a wait, and returns whether that is enough.
  using Listener = std::function<bool(std::string_view out)>;

  /// Takes the program, folder, environment and output limit from the request. Throws Interrupted.
  ChildProcess(const ProcessRequest& request, const Descriptor& input);
  ~ChildProcess();

  /// Collects output until the process ends or breaks a limit, which leaves it dead, or until `has_enough`,
  /// which counts as success and leaves it running. Throws Interrupted.
  ProcessResult wait(double limit_seconds, const Listener& has_enough = {});
  /// Has `wait` write the bytes to a pipe, as the process makes room. Both must outlive the wait.
  void send(const Descriptor& pipe, std::string_view bytes);
  [[nodiscard]] bool is_running() const;

 private:
  class Group;

  Pipe out_ = Pipe::open();
  Pipe err_ = Pipe::open();
  std::size_t output_limit_;
  /// The `errno` that kept it from starting.
  int start_error_ = 0;
  int input_ = -1;
  std::string_view unsent_;
  std::unique_ptr<Group> group_;
};

}  // namespace metamorphic
