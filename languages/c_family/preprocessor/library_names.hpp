#pragma once

#include <string_view>

namespace metamorphic::c {

/// Whether the standard library of C has this name for a function, a type or a constant. Where it makes a
/// macro of one, that macro is a whole operand and uses only its arguments.
bool is_library_name(std::string_view word);

}  // namespace metamorphic::c
