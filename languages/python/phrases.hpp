#pragma once

#include "core/model/phrasebook.hpp"

namespace metamorphic::python {

/// Below `conditional` lie `yield`, `:=` and a tuple without parentheses.
namespace scale {
inline constexpr Precedence conditional = 1;
inline constexpr Precedence disjunction = 2;
inline constexpr Precedence comparison = 5;
inline constexpr Precedence bit_or = 6;
inline constexpr Precedence sign = 12;
inline constexpr Precedence power = 13;
/// That of a number too, since `1.real` is no attribute.
inline constexpr Precedence await = 14;
inline constexpr Precedence postfix = 15;
}  // namespace scale

Phrasebook make_phrasebook();

}  // namespace metamorphic::python
