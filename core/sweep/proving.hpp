#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/deadline.hpp"
#include "core/toolchain.hpp"

namespace metamorphic {

/// One for each variant. A prover that fails, or has no time, leaves them argued. Throws only Interrupted.
std::vector<Proof> try_to_prove(const Toolchain& toolchain, const std::string& path, std::string_view seed,
                                std::span<const std::string_view> variants, Deadline deadline = {});

}  // namespace metamorphic
