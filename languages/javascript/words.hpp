#pragma once

#include "languages/common/words.hpp"

namespace metamorphic::javascript {

/// Words that are keywords in some mode or place, or that no variable can safely be called.
const WordSet& reserved_words();
/// Words that TypeScript reads as keywords in some places.
const WordSet& typescript_words();
/// Globals that the code which TypeScript emits for an older target relies on.
const WordSet& emitted_names();
/// The parameters of the function that Node.js wraps a CommonJS file in.
const WordSet& commonjs_names();
/// The globals that rules of analyzers look for.
const WordSet& library_names();
/// Other globals of the language and of browsers, which a script cannot declare as its own.
const WordSet& host_names();
/// The globals that ECMAScript defines, and the few that every host has.
const WordSet& standard_globals();
/// Whether a browser, Node.js, a test runner or a well-known script may have such a global.
bool may_be_of_host(std::string_view name);

}  // namespace metamorphic::javascript
