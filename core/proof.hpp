#pragma once

#include <string>

namespace metamorphic {

/// Whether a compiler makes the same code of a seed and of its variant. If not, or if it was not asked, their
/// sameness rests on the transform's argument.
struct Proof {
  bool is_identical_code = false;
  /// What was found equal, to complete "the two have the same ...": "assembly at -O0", "bytecode".
  std::string method;
  /// A command for the shell that succeeds if it is equal. `{seed}` and `{variant}` stand for the two files.
  /// Empty if only `metamorphic prove` can show it.
  std::string command;
  /// Why it is only argued, as a code that docs/proofs.md lists. Empty if nothing was tried.
  std::string reason;

  friend bool operator==(const Proof&, const Proof&) = default;
};

}  // namespace metamorphic
