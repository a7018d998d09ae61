#pragma once

#include <span>
#include <string>
#include <vector>

#include "drivers/process.hpp"
#include "drivers/profile.hpp"
#include "drivers/run/command_line.hpp"
#include "drivers/run/stage.hpp"

namespace metamorphic {

FixAbilities fix_abilities_of(const FixSettings& settings);

/// With `{rule}` filled in, as the analyzer spells it.
std::vector<std::string> with_rule(std::vector<std::string> words, const FixSettings& settings,
                                   const std::string& code);

/// The command that fixes the staged files. A reader is spared the list of all other rules.
std::vector<std::string> fix_mode_command(const Profile& profile, Invocation invocation, const FixMode& mode,
                                          bool is_for_reader = false);

/// What became of the staged files, and their texts.
AnalyzerRun outcome_of_fix_mode(const Profile& profile, const Stage& stage, std::span<const Submission> files,
                                const ProcessResult& process);

}  // namespace metamorphic
