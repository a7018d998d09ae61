#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/analyzer.hpp"

namespace metamorphic::reference {

/// Gives one analysis for each file. Several threads may call it at once.
using CheckFiles = std::function<std::vector<Analysis>(std::span<const Submission>)>;

CheckFiles file_by_file(std::function<Analysis(std::string_view)> check_file);

/// An analyzer of C or `.own` that runs in this process. Its canary is a leak.
std::unique_ptr<Analyzer> make_embedded_analyzer(std::string name, std::string summary,
                                                 CheckFiles check_files,
                                                 std::vector<std::string> languages = {"c"},
                                                 FixAbilities fixes = {});

}  // namespace metamorphic::reference
