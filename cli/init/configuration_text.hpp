#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/init/project_survey.hpp"
#include "drivers/profile.hpp"

namespace metamorphic {

// The parts of a new metamorphic.toml, with their comments.

std::string heading_text(const std::vector<std::string>& commands);
std::string project_text(const ProjectSurvey& survey);
/// Only the keys that a trial of the command can tell.
std::string profile_text(const Profile& profile);
std::string plugin_text(const std::string& analyzer);
/// Only the rules, transforms and reasons.
std::string expectations_text(const std::string& analyzer, const std::vector<Expectation>& entries);
/// Settings that a user of this analyzer is likely to want next, as comments.
std::string hints_text(const std::string& analyzer);

/// As `format` spells it.
std::string_view syntax_name(Syntax syntax);

}  // namespace metamorphic
