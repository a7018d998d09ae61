#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analyzer.hpp"
#include "core/oracle/difference.hpp"
#include "selftest/check.hpp"

namespace metamorphic {

/// A small program in which an analyzer must find a defect.
struct KnownDefect {
  Staging staging;
  std::string text;
  std::string code;
};

/// Shows that a sweep with this analyzer could fail: it sees the defect, only where it is, and every time.
void run_teeth_checks(Analyzer& analyzer, const std::vector<KnownDefect>& defects, const CheckSink& sink);

Analysis analyse_text(const Analyzer& analyzer, const Staging& staging, std::string_view text);

/// What the key makes of two unrelated texts. Nothing, if the first was not analysed.
std::optional<std::vector<Difference>> compare_texts(const Analyzer& analyzer, const Staging& staging,
                                                     const std::string& before, const std::string& after);

}  // namespace metamorphic
