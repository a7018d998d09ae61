#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "drivers/profile.hpp"
#include "drivers/run/command_line.hpp"

namespace metamorphic {

/// Whether the profile's `[rules]` can tell what is on under these arguments.
bool can_list_rules(const RuleList& list, const std::vector<std::string>& user_arguments);

/// The command that prints the rules. Empty if the profile only has a plain list.
std::vector<std::string> listing_command(const Profile& profile, const Invocation& invocation);

/// The codes in what that command printed.
std::vector<std::string> listed_codes(const Profile& profile, std::string_view printed);

/// Those of `codes` that a diagnostic can have under these arguments, sorted and each once.
std::vector<std::string> rules_in_force(const Profile& profile, std::vector<std::string> codes,
                                        const std::vector<std::string>& user_arguments);

/// Throws UsageError unless the pattern has exactly one group.
void require_one_group(const Pattern& pattern);

}  // namespace metamorphic
