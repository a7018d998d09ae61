#pragma once

#include <span>
#include <vector>

#include "core/model/token_gap.hpp"
#include "core/syntax/tree.hpp"

namespace metamorphic {

/// The gaps between the leaves of a tree, in order. There is none inside a node that `is_token`, and none
/// where a comment stands, which may speak of either neighbour.
std::vector<TokenGap> gaps_between_tokens(const Tree& tree, bool (*is_token)(Node));

/// Those whose two tokens lie in a span.
std::span<TokenGap> gaps_in(std::span<TokenGap> gaps, Span span);
/// Pins those of them that have no pin yet.
void pin_gaps(std::span<TokenGap> gaps, Span span, const Guard& reason);

}  // namespace metamorphic
