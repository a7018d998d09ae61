#pragma once

#include "core/oracle/expected.hpp"

namespace metamorphic {

/// A front end knows the version of the language that a seed is for, but not one that only the analyzer was
/// told. Null unless the rejection is of a form that is too new for that.
const Expectation* excuse_for_rejection(const TransformInfo& transform, const Diagnostic& rejection);

}  // namespace metamorphic
