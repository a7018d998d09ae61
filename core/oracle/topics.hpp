#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/oracle/difference.hpp"
#include "core/support/pattern.hpp"
#include "core/transform.hpp"

namespace metamorphic {

/// How far from a step a rule that is meant to react to it may do so.
enum class Reach : std::uint8_t { line, function, file };

/// Something in the text of a program that a rule may speak of, and that some transforms change.
struct Topic {
  /// It completes "speaks of".
  std::string_view name;
  Pattern in_rule;
  /// Whole words of a transform's name and aspects.
  Pattern in_transform;
  Reach reach = Reach::line;
  /// If set, a difference of the other direction may as well be a bug.
  std::optional<Kind> only;
  /// False for a mere category, whose rules may be about anything else too.
  bool is_subject = true;

  [[nodiscard]] bool is_changed_by(const TransformInfo& transform) const;
};

using IsUsersWord = std::function<bool(std::string_view)>;

/// Whether it says what the program does, as of a leak or an unused variable. No step changes that, so such
/// a rule is never meant to react.
bool speaks_of_behaviour(const Diagnostic& diagnostic);

/// The topics of its code and message. What the message cites of the user's text does not count.
std::vector<const Topic*> topics_of(const Difference& difference, const IsUsersWord& is_users_word);

}  // namespace metamorphic
