#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/outline.hpp"
#include "languages/common/unit_base.hpp"

namespace metamorphic {

/// A constant that may follow `case`.
struct CaseLabel {
  /// Labels with different keys are different values. Empty if the value is not known.
  std::string key;
  /// Whether the switch matches it just when the comparison below is true.
  bool fits = true;
  Operator op = Operator::equal;
  /// $1 is the subject and $2 the label.
  std::string_view comparison = "$1 == $2";
};

/// What one language says of its switch.
class SwitchRules {
 public:
  virtual ~SwitchRules() = default;

  /// Whether a test of two operands may be the comparison of some label.
  [[nodiscard]] virtual bool compares(const Construct& test) const;
  /// Nothing, if the node is no label.
  [[nodiscard]] virtual std::optional<CaseLabel> label(Node constant, const Construct& subject) const = 0;
  /// Why a chain and a switch on this subject would differ, if they would.
  [[nodiscard]] virtual const Guard* objection(const Construct& statement, const Construct& subject,
                                               bool has_default) const = 0;
};

/// The label for an integer without a suffix, or for an ASCII character, in a language that follows C.
std::optional<CaseLabel> whole_label(std::string_view text, bool is_narrow, bool is_unsigned);
/// The same for a string in double quotes, on one line.
std::optional<CaseLabel> string_label(std::string_view text);

/// One arm of a chain of `if`. The last `else` has no condition.
struct ChainArm {
  const Construct* condition = nullptr;
  std::vector<const Construct*> labels;
  const Construct* body = nullptr;
};

struct IfChain {
  const Construct* subject = nullptr;
  std::vector<ChainArm> arms;
  const Guard* objection = nullptr;
};

/// Nothing, unless each condition compares one variable with labels. Where the language has braces, the
/// first `if` that does not is the last `else`.
std::optional<IfChain> chain_at(const Construct& statement, const SwitchRules& rules);

/// Both directions, in a language with braces.
void vouch_for_switches(Outline& outline, const UnitBase& unit, const SwitchRules& rules);

// What the two directions share.

void vouch_for_chain_as_switch(Outline& outline, const Construct& site, const Tree& tree,
                               const IfChain& chain);
void vouch_for_switch_as_chain(Outline& outline, const Construct& site, const UnitBase& unit,
                               const SwitchRules& rules);
/// Whether it ends in a jump on every path.
bool surely_leaves(const Construct& statement);
/// Whether a new `switch` around it would catch a jump, or one that goes would release it.
bool may_jump_to_switch(const Construct& statement);
/// Objects if code that the front end cannot read may hide such a jump.
void require_plain_statements(const Construct& site, Pen& pen);
/// The white space before an offset, if nothing else stands there on its line.
std::optional<std::string_view> margin_at(const Tree& tree, Offset offset);
Span without_blanks(const Tree& tree, Span span);

}  // namespace metamorphic
