#pragma once

#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include <unistd.h>

namespace metamorphic {

/// Throws the error of the system call that has just failed.
[[noreturn]] inline void throw_system_error(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

/// An open file descriptor, closed with the object.
class Descriptor {
 public:
  /// Takes the result of a system call. If that failed, throws with `failure` as the message.
  Descriptor(int number, const std::string& failure) : number_(number) {
    if (number < 0) throw_system_error(failure);
  }
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  ~Descriptor() { close(); }

  /// Negative once closed, which `poll` skips.
  [[nodiscard]] int number() const { return number_; }

  void close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
  }

  void write(std::string_view bytes, const std::string& failure) const {
    while (!bytes.empty()) {
      const ssize_t written = ::write(number_, bytes.data(), bytes.size());
      if (written < 0) throw_system_error(failure);
      bytes.remove_prefix(static_cast<std::size_t>(written));
    }
  }

 private:
  int number_;
};

}  // namespace metamorphic
