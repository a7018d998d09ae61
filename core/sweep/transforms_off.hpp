#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "core/sweep/subject.hpp"

namespace metamorphic {

/// Whether the analyzer gets no step of a transform, though other analyzers of the sweep may.
inline bool is_off_for(const StartedAnalyzer& analyzer, std::string_view transform) {
  return std::ranges::count(analyzer.runner.analyzer().info().transforms_off, transform,
                            &std::pair<std::string, std::string>::first) > 0;
}

}  // namespace metamorphic
