#pragma once

#include <string>

namespace metamorphic {

/// Whether the settings of the project around a seed name a version of Python before 3.10 as its target.
bool project_supports_old_python(const std::string& seed_path);

}  // namespace metamorphic
