#pragma once

// The walk that finds the blocks of a file, and what each statement may do. It knows how control flows
// through each sort of statement, and no kind of node.

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/model/construct.hpp"
#include "languages/common/flow.hpp"
#include "languages/common/temporarily.hpp"
#include "languages/common/unit_base.hpp"

namespace metamorphic {

/// A front end derives from it, and maps its kinds of node onto the `walk_` functions in `visit`. All of them
/// add to the statement that is being walked, and do nothing for no node. The blocks go into the unit.
class BlockFinder {
 public:
  explicit BlockFinder(UnitBase& unit) : base_(unit) {}
  BlockFinder(const BlockFinder&) = delete;
  BlockFinder& operator=(const BlockFinder&) = delete;
  virtual ~BlockFinder() = default;

  /// Finds the blocks in a function, or in other code that runs on its own.
  void find_in(Node code) {
    walk_function([&] { walk(code); });
  }

 protected:
  /// What some code does.
  struct Summary {
    Effects effects;
    /// The compiler may find that nothing runs after it, and take every variable for assigned there.
    bool stuck = false;
    /// Of the labelled statements that it jumps to, the outermost, as an index into the targets.
    std::size_t outermost_label = std::numeric_limits<std::size_t>::max();
  };

  /// The ways of a statement that takes one of several.
  struct Ways {
    Flow after = Flow::unreachable();
    int count = 0;
    int stuck = 0;
  };

  enum class LoopEnd : std::uint8_t {
    /// A loop is assumed to end, unless it is written not to.
    assumed,
    /// It surely ends only by a jump. It is opaque.
    never,
    /// The compiler may know its condition. It is opaque and stuck.
    may_be_decided,
  };

  /// The kinds of the clauses of a `try`. Any other child belongs to its body.
  struct Clauses {
    Symbol handler;
    Symbol finalizer;
    /// It runs if the body has not failed.
    Symbol otherwise;
  };

  /// What a node does besides evaluating its parts, and storing into a variable that it names. From `faults`
  /// on, it makes its statement opaque. The outline should ask the same function.
  virtual Effect own_effect(Node node) = 0;
  /// Tells the variables, the jumps and the flow of control of a node. For most it is `walk_children`.
  virtual void visit(Node node) = 0;
  /// What it adds to the statement holds for that alone. What it adds to `effects()` holds for those around.
  virtual void finish_statement(Statement& /*statement*/) {}
  /// It may pin the block, or drop it by leaving it empty.
  virtual void finish_block(Block& /*block*/) {}

  /// Adds the node's own effect, and visits it.
  void walk(Node node);
  void walk_children(Node node);
  /// Makes a block of the children that pass the test, or of all. The others are not walked.
  void walk_block(Node holder, bool (*is_statement)(Node) = nullptr);
  void walk_statements(std::span<const Node> statements);
  /// Walks a node, and also gives what it does on its own.
  Effects walk_and_tell(Node node);

  /// For code that runs at another time, if at all. Its blocks are found, and nothing is added.
  template <typename Walk>
  Summary walk_function(const Walk& walk_inside) {
    const Temporarily inner(frame_, {});
    walk_inside();
    return std::move(frame_.summary);
  }

  /// For code that may be skipped, as the right of `&&` is. It assigns nothing for certain, and is not stuck.
  void walk_maybe(Node node);
  /// The arms of an `if`, after its condition. If the compiler may know that, one stuck arm is enough.
  void walk_branches(Node first, Node second, bool may_be_decided = false);
  /// For any number of arms. Each starts from the present flow, and conditions may be walked between them.
  /// Where none may be taken, add one for no node.
  void walk_way(Ways& ways, Node arm) {
    walk_way(ways, [&] { walk(arm); });
  }
  template <typename Walk>
  void walk_way(Ways& ways, const Walk& walk_arm) {
    const Temporarily start(frame_.flow, frame_.flow);
    const Temporarily stuck(frame_.summary.stuck, false);
    walk_arm();
    ways.after.join(frame_.flow);
    ++ways.count;
    ways.stuck += frame_.summary.stuck ? 1 : 0;
  }
  void join(const Ways& ways, bool may_be_decided = false);

  /// The children before the body run before it, except those in the field `step`.
  void walk_loop(Node loop, Node body, LoopEnd end, Symbol step = Symbol::none);
  /// For a loop of any other form, after its head. `otherwise` runs unless a `break` ends the loop.
  template <typename Walk>
  void walk_rounds(LoopEnd end, const Walk& walk_round, Node otherwise = {}) {
    open(Target::Kind::loop);
    walk_round();
    close_loop(end, otherwise);
  }

  /// The body of a `switch` that takes a `break`, after its value.
  template <typename Walk>
  void walk_switch(const Walk& walk_body) {
    open(Target::Kind::choice);
    walk_body();
    close();
  }
  /// A statement that a `break` or a `continue` may name.
  template <typename Walk>
  void walk_labeled(std::string_view label, const Walk& walk_body) {
    open(Target::Kind::label, label);
    walk_body();
    close();
  }
  /// Control may come here from the innermost `switch`, or from any `goto`.
  void enter_case(bool is_default);
  void enter_label();
  void jump_out(std::string_view label = {});
  void jump_to_next_round(std::string_view label = {});
  /// A `return` or a `goto`, after its operand.
  void leave();
  /// Surely nothing runs after this, as after a call of `exit`.
  void halt() { frame_.flow = Flow::unreachable(); }
  void may_be_stuck() { frame_.summary.stuck = true; }

  void walk_try(Node statement, const Clauses& clauses);
  /// While the result lives, the function may go on after a failure, and see the variables that are declared
  /// outside `statement`.
  Temporarily<Node> handled_by(Node statement) { return {frame_.handler, statement}; }
  [[nodiscard]] bool is_handled() const { return static_cast<bool>(frame_.handler); }

  /// To read a variable that may have no value is a fault. Tells whether it surely has one.
  bool read(BindingId id);
  /// It may store a value. `assign` says that it surely does.
  void write(BindingId id) { effects().writes.push_back(id); }
  void assign(BindingId id);
  /// Declares a variable that has no value before it is given one, in a language whose compiler does not see
  /// to that. `may_be_skipped` says that a jump may pass the declaration.
  void walk_initialiser(BindingId id, Node value, bool may_be_skipped);
  /// Each takes the variables and fields that a span names, and that are declared outside it.
  void read_all(Span span);
  void write_all(Span span);
  /// For code that the model does not follow. If variables may escape, any later code may reach them too.
  void assume_anything(Span span, bool may_escape = false);

  Effects& effects() { return frame_.summary.effects; }
  Flow& flow() { return frame_.flow; }

 private:
  /// A statement that a jump may aim at.
  struct Target {
    enum class Kind : std::uint8_t { loop, choice, label };

    Kind kind;
    std::string_view label;
    Flow entry;
    /// The jumps and cases that were found before it.
    Effects outer;
    Flow at_break = Flow::unreachable();
    bool has_default = false;
  };

  /// The state of the walk through one function.
  struct Frame {
    Summary summary;
    Flow flow;
    std::vector<Target> targets;
    Node handler;
    /// The variables that are declared without a value, and those whose declarations a jump may pass.
    BindingSet uninitialised;
    BindingSet skipped;
  };

  Summary summarise(Node node);
  void add_statement(Node node, Block& block);
  void add_block(Block block);
  void find_declarations(Statement& statement) const;
  [[nodiscard]] bool is_seen_by_handler(BindingId id) const;
  [[nodiscard]] bool is_inside(ScopeId scope, Span span) const;
  [[nodiscard]] bool is_outer_variable(BindingId id, Span span) const;
  void open(Target::Kind kind, std::string_view label = {});
  Target pop_target();
  void close();
  void close_loop(LoopEnd end, Node otherwise);
  void jump(bool is_break, std::string_view label);

  UnitBase& base_;
  Frame frame_;
};

}  // namespace metamorphic
