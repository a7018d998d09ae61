#pragma once

#include <string>

#include "core/analyzer.hpp"
#include "core/evidence/record.hpp"
#include "core/reduce/example.hpp"
#include "core/transform.hpp"

namespace metamorphic {

/// A bug report for the analyzer's tracker, in Markdown. Its reader needs the analyzer alone.
std::string render_issue(const Group& group, const Example& example, const Analyzer& analyzer,
                         const std::string& version, const TransformInfo& transform);

}  // namespace metamorphic
