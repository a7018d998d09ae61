#pragma once

#include "languages/javascript/program.hpp"

namespace metamorphic::javascript {

/// Finds the variables that only ever hold plain values: numbers, strings, booleans, `null` and `undefined`.
/// Operators neither run code nor throw on those, as they can on objects, symbols and big integers.
void infer_values(Program& program);

/// Whether an expression gives a plain value, if it gives one at all. Only after `infer_values`.
bool is_plain(const Program& program, Node expression);

}  // namespace metamorphic::javascript
