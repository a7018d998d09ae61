#pragma once

#include "core/model/guard.hpp"
#include "core/model/guard_switch.hpp"

/// The guards that several transforms share.
namespace metamorphic::guards {

inline constexpr Guard layout{"layout", "the lines are laid out in a way that the step would break"};
inline constexpr Guard directive_comment{"directive-comment",
                                         "a comment for an analyzer would come to cover other code"};
inline constexpr Guard unknown_type{
    "unknown-type", "a type is not known, or the rewritten operation means something else for it"};
inline constexpr Guard evaluation_order{
    "evaluation-order", "something would be evaluated earlier, later or more often, and it could tell"};
inline constexpr Guard context{"context",
                               "the code around an expression depends on its form, not only on its value"};
inline constexpr Guard lifetime{"lifetime",
                                "an object would live for a longer or a shorter time, and it could tell"};
inline constexpr Guard no_room{"no-room", "no other statement, or no declaration, may stand there"};

}  // namespace metamorphic::guards
