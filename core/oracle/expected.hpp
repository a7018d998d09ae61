#pragma once

#include <functional>
#include <vector>

#include "core/oracle/difference.hpp"
#include "core/oracle/expectation.hpp"
#include "core/transform.hpp"

namespace metamorphic {

/// Tells whether the steps that may have caused a difference introduce or remove a name that fits a pattern.
using NameTest = std::function<bool(const Pattern&)>;

/// The entry by which a difference is meant to happen under a transform, or null. Of failures, only the
/// rejection of a form that is too new is expected.
const Expectation* find_expectation(const std::vector<Expectation>& expectations,
                                    const TransformInfo& transform, const Difference& difference,
                                    const NameTest& touches_name);

}  // namespace metamorphic
