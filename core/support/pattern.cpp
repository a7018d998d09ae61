#include "core/support/pattern.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "core/support/errors.hpp"

namespace metamorphic {

Pattern::Pattern(const std::string& expression) : compiled_(std::make_shared<RE2>(expression, RE2::Quiet)) {
  if (!compiled_->ok()) throw UsageError(fmt::format("bad pattern '{}': {}", expression, compiled_->error()));
}

bool Pattern::found_in(std::string_view text) const {
  return RE2::PartialMatch({text.data(), text.size()}, *compiled_);
}

const std::string& Pattern::expression() const {
  return compiled_->pattern();
}

bool matches_glob(std::string_view glob, std::string_view text) {
  const std::size_t star = glob.find('*');
  if (star == std::string_view::npos) return glob == text;
  if (!text.starts_with(glob.substr(0, star))) return false;
  for (std::size_t rest = star; rest <= text.size(); ++rest) {
    if (matches_glob(glob.substr(star + 1), text.substr(rest))) return true;
  }
  return false;
}

}  // namespace metamorphic
