#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace metamorphic::testing {

struct Trial {
  std::size_t variants = 0;
  /// For each variant that behaved differently or failed its check: what happened, and its diff.
  std::vector<std::string> faults;
};

/// Runs a program, and packed variants of it from every transform, with the real compiler or interpreter.
Trial try_variants(const std::string& file_name, const std::string& text, std::size_t names_per_binding);

}  // namespace metamorphic::testing
