#pragma once

#include <string>
#include <vector>

#include "cli/init/project_survey.hpp"
#include "drivers/profile.hpp"

namespace metamorphic {

/// An analyzer without a built-in profile, as the user describes it.
struct NewAnalyzer {
  std::string name;
  std::vector<std::string> languages;
  /// With `{files}` in it.
  std::vector<std::string> command;
};

/// Tries the command on samples, says what it read from the output, and gives a profile that has passed its
/// canaries, in TOML. The canaries of the built-in profiles are among the samples. Throws AnalyzerBroken.
std::string learn_profile(const NewAnalyzer& analyzer, const ProjectSurvey& survey, const Catalog& catalog,
                          std::size_t jobs);

}  // namespace metamorphic
