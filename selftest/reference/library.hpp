#pragma once

#include <cstdint>
#include <string_view>

namespace metamorphic::reference {

/// What a called function does with resources.
enum class Callee : std::uint8_t {
  /// It may be a macro, which need not look at its arguments, and it may keep them.
  unknown,
  /// It uses its arguments, and may keep them.
  keeps,
  /// It uses its arguments, and keeps none.
  reads,
  /// It reads, and returns its first argument.
  fills,
  acquires,
  /// It takes over its first argument, and acquires.
  resizes,
  releases,
  never_returns,
};

/// What the C library's function of this name does.
Callee library_function(std::string_view name);

}  // namespace metamorphic::reference
