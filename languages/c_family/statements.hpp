#pragma once

#include "languages/c_family/unit.hpp"
#include "languages/common/block_finder.hpp"

namespace metamorphic::c {

/// Maps the statements that C and C++ share onto the kit's walk. Each language visits its loops and
/// declarations itself, and says what its expressions do.
class FamilyBlocks : public BlockFinder {
 public:
  explicit FamilyBlocks(FamilyUnit& unit)
      : BlockFinder(unit), family_(unit), observes_floats_(unit.observes_floats()) {}

  /// `resumes` says that a call in the function may return twice.
  void find_in_function(Node code, bool resumes);

 protected:
  Effect own_effect(Node node) override;
  void visit(Node node) override;
  void finish_statement(Statement& statement) override;

  /// For an expression whose value is dropped, tested, or copied into a scalar.
  virtual void evaluate(Node expression) = 0;
  /// For code that the model does not follow: it may do anything to whatever it names.
  virtual void assume_worst(Node node) = 0;

  /// Makes a block of the children that are no condition, label or further branch.
  void walk_sequence(Node holder);
  /// Adds the jumps, labels and line numbers that the words and macros of such code may hold. `has_label`
  /// says that the tree shows one.
  void assume_control(Span span, bool has_label);
  void read_name(Node name, BindingId id);
  /// Whether a jump may pass a declaration.
  [[nodiscard]] bool may_be_skipped(Node declaration) const;
  /// Keeps a statement, and those around it, in their places.
  void fix_place(Statement& statement) { statement.effects.positional = effects().positional = true; }

 private:
  FamilyUnit& family_;
  bool observes_floats_;
  bool resumes_ = false;
  bool follows_goto_ = false;
  Node after_directive_;
};

/// Whether a call of a function or a macro of C's library, by that name, never returns.
bool library_never_returns(std::string_view name, Node call);

}  // namespace metamorphic::c
