#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/toolchain.hpp"

namespace metamorphic::testing {

struct Trial {
  std::string seed;
  Staging staging;
  std::vector<std::string> variants;
};

/// Packed variants and long chains of a program. With METAMORPHIC_THOROUGH set, every pack of every
/// transform.
Trial make_trial(const std::string& file_name, const std::string& text, std::size_t names_per_binding);

/// Runs programs of one language, and their variants, with the real compiler or interpreter. For each variant
/// that behaves differently: what happened, and its diff.
std::vector<std::string> faults_in(const std::vector<Trial>& trials);

}  // namespace metamorphic::testing
