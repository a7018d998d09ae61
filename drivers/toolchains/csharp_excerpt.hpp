#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/toolchain.hpp"

namespace metamorphic {

/// Writes into an empty folder what a seed and its variant name of their project, and what that names in
/// turn: declarations without comments and bodies. `with_bodies` keeps those of the members that the pair
/// itself names. Returns the neighbours that stand for the project's, or none if that fails. Throws
/// OutOfTime.
std::vector<Staging::Neighbour> write_csharp_excerpt(const Staging& staging, std::string_view seed,
                                                     std::string_view variant, bool with_bodies,
                                                     const std::string& folder);

}  // namespace metamorphic
