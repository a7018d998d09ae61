#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/teeth/mutation.hpp"
#include "transforms/support/editor.hpp"

namespace metamorphic {

/// What a mutation works with at one construct. It writes as a programmer would, so that a rule about style
/// has as little as possible to catch.
class Mutator : public Editor {
 public:
  Mutator(const Model& of_seed, std::string_view mutation);

  /// Makes a mutant of the edits so far. The editor's objections protect meaning, so they do not apply.
  void offer(std::string description);

  /// Removes a statement, or leaves an empty one where the grammar needs one.
  void drop(const Construct& statement);
  /// Puts a part of a construct in the place of the whole.
  void keep_only(const Construct& part, const Construct& whole);
  /// Offers the mutant in which an expression has another operator.
  void offer_operator(const Construct& expression, Operator op);

  /// A construct as a description shows it.
  [[nodiscard]] std::string shown(const Construct& construct) const;
  /// The last word before the arguments of a call.
  [[nodiscard]] std::string_view name_called(const Construct& call) const;

  const Model& model;
  const Phrasebook& phrases;
  std::vector<Mutant> mutants;

 private:
  std::string_view mutation_;
};

// Each offers the mutants of one construct.
void drop_release(const Construct& site, Mutator& mutator);
void repeat_release(const Construct& site, Mutator& mutator);
void drop_null_check(const Construct& site, Mutator& mutator);
void drop_initialisation(const Construct& site, Mutator& mutator);
void move_bound(const Construct& site, Mutator& mutator);
void negate_condition(const Construct& site, Mutator& mutator);
void swap_operator(const Construct& site, Mutator& mutator);

}  // namespace metamorphic
