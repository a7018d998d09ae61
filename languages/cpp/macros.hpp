#pragma once

#include <string_view>

#include "languages/c_family/preprocessor/macros.hpp"
#include "languages/cpp/lexicon.hpp"

namespace metamorphic::cpp {

/// Macros inside macros are followed only so far, since they may be circular.
inline constexpr int deepest_macro = 8;

/// Whether every definition of a macro ends in the head of a function, so that a body follows its call.
bool introduces_function(std::string_view macro, const c::Macros& macros);

/// The words that the expansion of a call may start with, past any qualifiers.
Words first_words(Tokens call, const c::Macros& macros);

/// Whether the arguments of a call can only be expressions in the scope of the call.
bool keeps_arguments_plain(const c::MacroTraits& call);

/// Whether a word is a macro whose every definition is one whole number.
bool is_number_macro(std::string_view word, const c::Macros& macros);

}  // namespace metamorphic::cpp
