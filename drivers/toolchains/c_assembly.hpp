#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace metamorphic {

/// What a compiler's assembly says, whatever its local symbols and labels are called, and in whichever order
/// its functions and data stand.
struct NamelessAssembly {
  /// All that other files can name, and all that names another part or is named by one.
  std::string reached;
  /// Each of the other functions and data, which stand alone. Sorted.
  std::vector<std::string> unreached;

  explicit NamelessAssembly(std::string_view assembly);

  /// The other may have more that nothing uses, such as a constant that was folded.
  [[nodiscard]] bool is_kept_by(const NamelessAssembly& other) const;
};

}  // namespace metamorphic
