#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <vector>

#include "core/oracle/diagnostic.hpp"
#include "core/sweep/seed.hpp"

namespace metamorphic {

/// Puts each step into the first pack whose steps' claims agree with its own.
std::vector<Steps> pack(const Steps& steps);

std::vector<Steps> one_per_pack(const Steps& steps);

std::array<Steps, 2> halves(const Steps& steps);

/// Makes the variant of a pack or, if that fails its check, those of its halves. Returns the number of steps
/// that fail it on their own.
std::size_t make_variants(const Seed& seed, const Transform& transform, const Steps& steps,
                          const std::function<void(Rewritten variant, const Steps& taken)>& use);

/// The steps, with those first that rewrite text near a diagnostic, since those most often change one.
Steps most_promising_first(const std::vector<Step>& steps, const Lines& lines,
                           const std::vector<Diagnostic>& diagnostics);

}  // namespace metamorphic
