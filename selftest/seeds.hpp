#pragma once

#include <span>

#include "core/support/embedded_file.hpp"

namespace metamorphic {

/// The files of selftest/seeds/, in the order of their names. None includes a header, so none needs a
/// compiler.
std::span<const EmbeddedFile> selftest_seeds();

}  // namespace metamorphic
