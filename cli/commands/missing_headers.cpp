#include "cli/commands/missing_headers.hpp"

#include <fmt/core.h>

#include "cli/render/text.hpp"

namespace metamorphic {

void MissingHeaders::note(const Surroundings& surroundings) {
  const auto& [staging, prelude] = surroundings;
  if (prelude.missing_headers.empty()) return;
  const std::scoped_lock lock(mutex_);
  lacks_.try_emplace(staging.seed_path, Lack{prelude.missing_headers.front(), staging.language});
}

void MissingHeaders::tell() const {
  const std::scoped_lock lock(mutex_);
  if (lacks_.empty()) return;
  const auto& [path, lack] = *lacks_.begin();
  const std::string others = lacks_.size() > 1 ? fmt::format(", and a header is missing in {}",
                                                             counted(lacks_.size() - 1, "other seed"))
                                               : "";
  say(
      fmt::format("found no {} for {}{}. Such a seed has fewer steps, and no compiler vouches for its "
                  "findings; give -I in "
                  "compile_commands.json, or as 'flags' under [languages.{}] in metamorphic.toml",
                  lack.header, path, others, lack.language));
}

}  // namespace metamorphic
