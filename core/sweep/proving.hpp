#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/cache.hpp"
#include "core/support/deadline.hpp"
#include "core/toolchain.hpp"

namespace metamorphic {

/// Where proofs are kept from one sweep to the next.
struct ProofStore {
  /// May be null.
  Cache* cache = nullptr;
  /// Covers all that the compiler reads beside the pair.
  std::string surroundings;
};

/// One for each variant. A prover that fails, or has no time, leaves them argued. Throws only Interrupted.
std::vector<Proof> try_to_prove(const Toolchain& toolchain, const std::string& path, std::string_view seed,
                                std::span<const std::string_view> variants, const ProofStore& store = {},
                                Deadline deadline = {});

}  // namespace metamorphic
