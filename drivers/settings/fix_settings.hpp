#pragma once

#include "drivers/profile.hpp"
#include "drivers/settings/section.hpp"

namespace metamorphic {

/// Reads the table `fixes` of a profile's section, once its command and report are known.
void apply_fix_settings(Profile& profile, const Section& of_profile);

}  // namespace metamorphic
