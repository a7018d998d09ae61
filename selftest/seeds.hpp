#pragma once

#include <span>

#include "core/support/embedded_file.hpp"

namespace metamorphic {

/// The C files of selftest/seeds/, in the order of their names. None includes a header, so none needs a
/// compiler.
std::span<const EmbeddedFile> selftest_seeds();
/// Its `.own` files. The first line of each says what the embedded analyzer finds in it.
std::span<const EmbeddedFile> selftest_own_seeds();

}  // namespace metamorphic
