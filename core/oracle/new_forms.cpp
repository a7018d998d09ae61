#include "core/oracle/new_forms.hpp"

#include <algorithm>

#include "core/model/rewrite_guards.hpp"

namespace metamorphic {

const Expectation* excuse_for_rejection(const TransformInfo& transform, const Diagnostic& rejection) {
  static const Pattern version(
      R"(\b(Python|Java|C#) [0-9]|\b[Cc]\+\+[0-9]{2}|\bES20[0-9]{2}|language version)");
  static const Expectation too_new{
      .reason = "The analyzer is set to a version of the language that lacks the new form.",
      .is_limit = true};
  const bool is_too_new = std::ranges::count(transform.guards, &guards::language_version) > 0 &&
                          version.found_in(rejection.message);
  return is_too_new ? &too_new : nullptr;
}

}  // namespace metamorphic
