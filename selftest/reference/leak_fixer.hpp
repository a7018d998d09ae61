#pragma once

#include <cstdint>
#include <memory>

#include "core/analyzer.hpp"

namespace metamorphic {

enum class FixerFault : std::uint8_t {
  none,
  /// It takes the returned value to begin after `return `, although a comment or a line end may stand there.
  assumes_layout,
  /// It calls `free` where a variable hides that.
  ignores_scopes,
  /// What it writes releases nothing.
  misses_the_leak,
  /// It writes over the statement before the `return`.
  drops_a_statement,
};

/// The embedded analyzer for C, which also offers to free a leaked block before the last `return` of the
/// file, and rejects a file that does not parse.
std::unique_ptr<Analyzer> make_fixing_analyzer(FixerFault fault);

}  // namespace metamorphic
