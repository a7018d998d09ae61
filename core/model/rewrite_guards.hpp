#pragma once

#include "core/model/guard.hpp"

/// The guards that several transforms share, and that a front end may raise against a synonym.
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
inline constexpr Guard other_meaning{"other-meaning",
                                     "a name that the step writes may mean something else there, or later"};
inline constexpr Guard annotations_read{"annotations-read",
                                        "the program may read its annotations when it runs"};
inline constexpr Guard language_version{
    "language-version", "the seed may be for a version of its language that lacks the new form"};
inline constexpr Guard function_kind{
    "function-kind", "the two kinds of function differ in something that the program uses, such as `this`"};

}  // namespace metamorphic::guards
