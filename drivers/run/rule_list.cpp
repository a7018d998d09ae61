#include "drivers/run/rule_list.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>
#include <re2/re2.h>

#include "core/support/errors.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

/// What the group holds in each match. `^` and `$` match at each line.
std::vector<std::string> captures_in(std::string_view text, const Pattern& pattern) {
  const RE2 expression("(?m)" + pattern.expression());
  std::vector<std::string> found;
  re2::StringPiece groups[2];
  for (std::size_t at = 0; at < text.size() && expression.Match({text.data(), text.size()}, at, text.size(),
                                                                RE2::UNANCHORED, groups, 2);) {
    if (!groups[1].empty()) found.emplace_back(groups[1].data(), groups[1].size());
    at = std::max(at + 1, static_cast<std::size_t>(groups[0].data() - text.data()) + groups[0].size());
  }
  return found;
}

std::vector<std::string> codes_named_in(const std::vector<std::string>& arguments,
                                        const std::optional<Pattern>& pattern) {
  std::vector<std::string> codes;
  if (!pattern) return codes;
  for (const std::string& list : captures_in(fmt::format("{}", fmt::join(arguments, "\n")), *pattern)) {
    for (const std::string_view code : split(list, ',')) codes.emplace_back(code);
  }
  return codes;
}

}  // namespace

bool can_list_rules(const RuleList& list, const std::vector<std::string>& user_arguments) {
  return (list.pattern || !list.codes.empty()) &&
         std::ranges::none_of(user_arguments, [&](const std::string& argument) {
           return list.unless && list.unless->found_in(argument);
         });
}

std::vector<std::string> listing_command(const Profile& profile, const Invocation& invocation) {
  const RuleList& list = profile.rules;
  if (list.arguments.empty()) return fill_in(list.command, profile, invocation);
  Profile extended = profile;
  std::vector<std::string>& words = extended.command;
  words.insert(std::ranges::find(words, "{files}"), list.arguments.begin(), list.arguments.end());
  return command_line(extended, invocation);
}

std::vector<std::string> listed_codes(const Profile& profile, std::string_view printed) {
  const RuleList& list = profile.rules;
  std::string text = replace_all(printed, "\r\n", "\n");
  if (list.within) text = fmt::format("{}", fmt::join(captures_in(text, *list.within), "\n"));
  std::vector<std::string> codes = captures_in(text, list.pattern.value());
  if (profile.code_trim) {
    const RE2 surplus(profile.code_trim->expression());
    for (std::string& code : codes) RE2::GlobalReplace(&code, surplus, "");
  }
  return codes;
}

std::vector<std::string> rules_in_force(const Profile& profile, std::vector<std::string> codes,
                                        const std::vector<std::string>& user_arguments) {
  const std::vector<std::string> off = codes_named_in(user_arguments, profile.rules.off);
  const std::vector<std::string> only = codes_named_in(user_arguments, profile.rules.only);
  std::erase_if(codes, [&](const std::string& code) {
    return code.empty() || matches_any(profile.rules.except, code) || matches_any(off, code) ||
           (!only.empty() && !matches_any(only, code)) || matches_any(profile.rejection_codes, code) ||
           matches_any(profile.crash_codes, code) || matches_any(profile.ignored_codes, code);
  });
  std::ranges::sort(codes);
  codes.erase(std::unique(codes.begin(), codes.end()), codes.end());
  return codes;
}

void require_one_group(const Pattern& pattern) {
  if (RE2(pattern.expression()).NumberOfCapturingGroups() != 1)
    throw UsageError(fmt::format("the pattern '{}' must have exactly one group", pattern.expression()));
}

}  // namespace metamorphic
