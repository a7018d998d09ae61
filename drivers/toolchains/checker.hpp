#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/toolchain.hpp"

namespace metamorphic {

/// One of the programs in checkers/, each of which lets one start of a compiler judge many texts. It prints
/// `ready` once it has its compiler. It reads texts, each after a line with its size in bytes, and prints a
/// line for each: `valid`, `unknown`, or the complaint.
struct Checker {
  /// The command that runs `file`, or the whole program if there is no `file`.
  std::vector<std::string> runner;
  std::string_view file;
  std::vector<std::string> arguments;

  [[nodiscard]] std::vector<Validity> judge(std::span<const std::string_view> texts) const;
};

}  // namespace metamorphic
