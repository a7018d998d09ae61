#pragma once

#include <string>
#include <string_view>

#include "languages/c_family/preprocessor/macros.hpp"
#include "languages/cpp/lexicon.hpp"

namespace metamorphic::cpp {

/// A text of the same length that the grammar can parse. Macros that only annotate or specify are blanked,
/// and outside functions so are arguments that need not be expressions. A macro that opens or closes a
/// namespace, or that is whole declarations, gets a stand-in. Uses are found from the tokens, so none is
/// lost.
std::string disguise(std::string_view text, Tokens code, const c::Macros& macros);

/// Whether no declaration of a parameter starts with a token, so that `T *p(` before it opens an initialiser.
bool starts_no_parameter(const Token& token);

/// Whether a token belongs to a macro that has a stand-in, so that the tree may lack a scope here.
bool has_stand_in(std::string_view disguised, const Token& token);

}  // namespace metamorphic::cpp
