#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/toolchain.hpp"

namespace metamorphic {

/// One of the programs in checkers/, each of which lets one start of a compiler deal with many texts. It
/// prints `ready` once it has its compiler. It reads texts, each after a line with its size in bytes.
struct Checker {
  /// The command that runs the first of `files`, or the whole program if there are none.
  std::vector<std::string> runner;
  std::vector<std::string_view> files;
  std::vector<std::string> arguments;

  /// The program prints a line for each text: `valid`, `unknown`, or the complaint.
  [[nodiscard]] std::vector<Validity> judge(std::span<const std::string_view> texts) const;
  /// The program reads the seed first, and prints a line for each variant: the reason why it is only argued,
  /// or `same`, the method and perhaps the command, between tabs. The reason is `optimised-away` if the
  /// variant has changed a statement of the seed for which there is no code.
  [[nodiscard]] std::vector<Proof> prove(std::string_view seed,
                                         std::span<const std::string_view> variants) const;
};

}  // namespace metamorphic
