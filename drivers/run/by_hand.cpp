#include "drivers/run/by_hand.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include "drivers/run/pipeline.hpp"
#include "drivers/worker/protocol.hpp"

namespace metamorphic {

std::vector<std::string> command_by_hand(const Profile& profile, Invocation invocation) {
  if (!profile.by_hand.empty()) return fill_in(profile.by_hand, profile, invocation);
  // The words stay arguments, which the script names by their numbers, so nothing needs quotes.
  std::vector<std::string> words;
  std::string script;
  for (const PipelineStage& stage : profile.stages) {
    const auto name = [&](const std::string& word) {
      words.push_back(word);
      return fmt::format(R"("${{{}}}" )", words.size());
    };
    for (const std::string& word : advance(stage, profile, invocation)) script += name(word);
    script += names_its_output(stage) ? "; " : ">" + name(invocation.output) + "; ";
  }
  if (!script.empty())
    words.insert(words.begin(), {"sh", "-c", fmt::format(R"({}shift {}; "$@")", script, words.size()), "sh"});
  std::ranges::copy(command_line(profile, invocation), std::back_inserter(words));
  if (profile.is_worker) {
    const std::string request =
        request_line(invocation.language, accepted_flags(profile, invocation.flags), invocation.files);
    words.insert(words.begin(), {"sh", "-c", R"(printf '%s\n' "$0" | "$@")", request});
  }
  for (const auto& [name, text] : profile.files) {
    if (std::ranges::count(words, name) > 0)
      words.insert(words.begin(), {"sh", "-c", R"(printf %s "$1" >"$0" && shift && "$@")", name, text});
  }
  return words;
}

}  // namespace metamorphic
