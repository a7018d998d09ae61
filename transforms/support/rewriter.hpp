#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "core/model/guard_switch.hpp"
#include "core/model/rewrite_guards.hpp"
#include "core/transform.hpp"
#include "transforms/support/editor.hpp"

namespace metamorphic {

/// What a transform works with at one construct, its site: it edits, and then offers the step or refuses.
class Rewriter : public Editor {
 public:
  using Visit = std::function<void(const Construct& site, Rewriter& rewriter)>;

  Rewriter(const Model& of_seed, std::string_view transform, Proposal& proposal);

  void visit(const Construct& site, const Visit& transform);

  /// Makes a step of the edits so far, unless the site is pinned or anchored or the editor objects. The
  /// argument tells the steps of one site apart.
  void offer(std::string_view argument, std::string description);
  /// Drops the edits so far.
  void refuse(const Guard& guard);
  /// Refuses if the guard's case has come about, or if there is an objection, and tells whether it did. A
  /// test can switch a guard off here, but not in `refuse`, which suits a step that cannot be written at all.
  [[nodiscard]] bool refuses(bool is_the_case, const Guard& guard);
  [[nodiscard]] bool refuses(const Guard* objection);
  /// Says that the step also rewrites this construct, or relies on it. No other step of a pack then does.
  void involve(const Construct& construct);
  /// The same for a name that the step brings in.
  void involve_name(std::string_view name);
  /// A name that means nothing in the file, and that no step at another site gets.
  std::string fresh_name(std::string_view stem);

  [[nodiscard]] Written written(const Construct& expression) const;
  Written unary(Operator op, const Written& operand);
  Written binary(Operator op, const Written& left, const Written& right);
  /// The expression under `not`, or without the one that it has. Only its truth is the opposite.
  Written negation(const Construct& expression);
  /// With parentheses, if the slot needs them.
  Text fit(const Written& expression, Precedence slot);
  /// Puts an expression in the place of another.
  void rewrite(const Construct& expression, const Written& replacement);

  /// A construct as a description shows it.
  [[nodiscard]] std::string shown(const Construct& construct) const;
  [[nodiscard]] std::string_view text_of(const Construct& construct) const { return text_of(construct.span); }
  using Editor::text_of;

  const Model& model;
  const Phrasebook& phrases;

 private:
  void claim_site(Step& step);

  std::string_view transform_;
  Proposal& proposal_;
  const Construct* site_ = nullptr;
  /// The claims and names of the step in the making.
  Step step_;
  /// By stem, the words of the file that begin with it.
  std::unordered_map<std::string, std::unordered_set<std::string_view>> taken_;
  /// How many steps so far were made on each piece of text.
  std::unordered_map<std::uint64_t, std::uint64_t> clones_;
};

/// A transform that visits each construct of the outline. The guards of the Rewriter itself are added to its
/// own.
std::unique_ptr<Transform> make_rewrite(TransformInfo info, Rewriter::Visit visit);

}  // namespace metamorphic
