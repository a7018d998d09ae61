#pragma once

#include "drivers/profile.hpp"
#include "drivers/settings/section.hpp"

namespace metamorphic {

/// Sets the keys of `section` in a new or an existing profile, and checks that the result is complete.
/// Expectations are added to those that it has. Throws UsageError.
void apply_settings(Profile& profile, const Section& section);

}  // namespace metamorphic
