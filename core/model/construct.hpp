#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/guard.hpp"
#include "core/model/names.hpp"
#include "core/syntax/tree.hpp"

namespace metamorphic {

/// What a construct is, in terms of no particular language. The comments name the parts of its children.
enum class Form : std::uint8_t {
  literal,
  name,
  /// `this`.
  self,
  /// value
  parentheses,
  /// value. Also `++` and `--`, before or after.
  unary,
  /// left, right
  binary,
  /// condition, body, otherwise
  conditional,
  /// left, right. A compound assignment has the operator that it applies.
  assignment,
  /// callee, then an argument each
  call,
  /// object. Its token is the member's name.
  member,
  /// object, value
  index,
  other_expression,

  /// value
  expression_statement,
  /// type, if it has one, then a declarator each. Only for local variables.
  declaration,
  /// value, if it has one
  return_,
  /// Any other statement that holds no statement: `break`, `throw`, `pass`.
  simple_statement,
  /// A statement each. Also the statements of a `case`, or of a script, without braces.
  block,
  /// condition, body, otherwise if it has one
  if_,
  /// condition, body
  while_,
  /// Any number of starts, a condition or none, body, any number of steps.
  for_,
  other_statement,

  /// value, if it has one. Its token is the name.
  declarator,
  /// value. Its token is the keyword.
  keyword_argument,
  type_name,
  /// One imported name, with its alias if it has one. Its token is the name as the other file has it.
  import_name,
  /// A function, a class or any other thing that only holds constructs. It ends the statement around it.
  other,
};

/// What a construct is to its parent.
enum class Part : std::uint8_t {
  other,
  value,
  left,
  right,
  callee,
  argument,
  object,
  condition,
  body,
  otherwise,
  start,
  step,
  statement,
  type,
  declarator,
};

enum class Operator : std::uint8_t {
  /// Also the operator of a plain assignment, and the dot of a member.
  none,
  /// One that no transform writes or looks for.
  other,
  or_,
  and_,
  not_,
  equal,
  unequal,
  /// `===` or `is`.
  identical,
  not_identical,
  less,
  less_or_equal,
  greater,
  greater_or_equal,
  bit_or,
  bit_xor,
  bit_and,
  shift_left,
  shift_right,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  increment,
  decrement,
  dereference,
  address_of,
  arrow,
};

/// What the code around an expression does with it.
enum class Usage : std::uint8_t {
  value,
  /// It only tests whether the value is true.
  truth,
  discarded,
  /// It assigns to it, takes its address, calls it, or needs in some other way more than its value.
  place,
};

/// The most that evaluating an expression may do. Each includes those before it.
enum class Effect : std::uint8_t {
  none,
  /// It reads variables that have a value, and that only code which names them can change.
  reads,
  reads_shared,
  /// It may fault or throw, but changes nothing and runs no code of the user's.
  faults,
  /// It may do anything but assign a variable that is not shared.
  calls,
  writes,
};

/// The larger, the more tightly it binds. Each language has its own scale between these two.
using Precedence = std::uint8_t;
inline constexpr Precedence loosest = 0;
inline constexpr Precedence tightest = 30;

/// A fact that a front end vouches for. Transforms argue from these, so each says exactly what is promised.
/// None holds unless it is set.
enum class Trait : std::uint8_t {
  /// Expression: parentheses around it change nothing but the grouping. On `parentheses`: nor do these.
  groupable,
  /// Expression: the code around it would do the same with any other expression of this type and value, even
  /// one that is no constant. So no narrowing, null constant, contextual type or inferred name depends on it.
  replaceable,
  /// Expression: a new local, declared with its `type_name`, holds its value unchanged, and nobody can tell
  /// that the value then lives on. A declarator, or a name that is assigned, speaks of its new value.
  storable,
  /// Expression: as a condition, or under `not`, `and` or `or`, it gives the same truth by the same actions.
  testable,
  /// Unary, binary, conditional, member, index: the operator is the language's own. With `dereference` and
  /// `arrow` in the phrasebook, `p->x` is then `(*p).x` and `a[i]` is `*(a + i)`.
  builtin,
  /// Binary: given the operands' values, it gives the same with them exchanged and a comparison mirrored.
  commutes,
  /// Comparison: the opposite operator gives the opposite truth. Not so with NaN, or a partial order.
  negatable,
  /// Assignment or `++`: `x op= e` and `x = x op e`, or `x++` and `x += 1`, store the same, and both compile.
  expands,
  /// Name: it is a field that the phrasebook's `own_field` reaches too. Member of `self`: the bare name means
  /// the same.
  own_field,
  /// Member, or index by a string: `a.b` and `a["b"]` mean the same.
  keyed,
  /// Declarator: it may be declared without a value and assigned by the next statement, and the reverse.
  /// Declaration: each declarator may get its own copy of what stands before the first, and the reverse.
  /// `for`: its variables are not bound anew for each round, as far as anything can tell.
  separable,
  /// Declarator: the variable takes the value as it is, so the value could stand where the variable is read.
  transparent,
  /// Type name: an alias, declared just before its statement, may stand for it.
  aliasable,
  /// Child of any construct: defining it runs no code and nothing can tell its place, so it may change places
  /// with an inert neighbour whose token is another name.
  inert,
  /// Inert construct: its name may be used above it.
  hoisted,

  /// Statement of a block: other statements may stand in its place, before it and after it, and nothing can
  /// tell but by their own effects.
  open,
  /// Open statement: those statements may declare new locals.
  admits_locals,
  /// Statement: the compiler takes it that it can end normally.
  completes,
  /// Statement: it declares something for the statements after it.
  declares,
  /// Statement: it may leave by a `break` or a `continue` of a statement around it.
  breaks,
  continues,
  /// Block: it has braces.
  braced,

  // A construct has each of these if anything in it has.
  /// It makes an object whose end can be observed, and which ends with its full expression or its block.
  lingers,
  /// It observes its own line or rank, or holds a label or a directive. It must be neither moved nor copied.
  anchored,
  /// It changes who owns something, in a language whose rules take both ways of every branch as possible. It
  /// must not come under a new condition, even one that is always true.
  transfers,
};

/// An expression, a statement or a part of one.
struct Construct {
  Form form = Form::other;
  Part part = Part::other;
  Operator op = Operator::none;
  Usage usage = Usage::value;
  ValueType type = ValueType::unknown;
  /// Of it and all that it evaluates.
  Effect effect = Effect::writes;
  Precedence precedence = loosest;
  /// The least precedence that may stand in its place without parentheses.
  Precedence slot = tightest;
  /// Whether it is evaluated exactly once whenever its parent is, unless an earlier child fails.
  bool is_eager = false;
  std::uint32_t traits = 0;
  /// Its place in Outline::constructs.
  std::uint32_t index = 0;
  /// Its place among the children of its parent.
  std::uint32_t rank = 0;

  Node node;
  Span span;
  /// Its operator, or the name that its form describes.
  Span token;
  /// What a name refers to, or a declarator or an import declares.
  std::optional<BindingId> binding;
  /// Its exact type, as a declaration here would spell it. Empty if that is not known.
  std::string type_name;
  /// For an argument that may be passed by position and by keyword alike: the keyword.
  std::string keyword;
  /// Why no step may rewrite it, if none may. It may still move as a whole.
  const Guard* pin = nullptr;

  Construct* parent = nullptr;
  /// In the order in which they are evaluated, where the language has one.
  std::vector<Construct*> children;

  template <typename... Forms>
  [[nodiscard]] bool is(Forms... forms) const {
    return ((form == forms) || ...);
  }
  [[nodiscard]] bool is_expression() const { return form <= Form::other_expression; }
  [[nodiscard]] bool is_statement() const { return !is_expression() && form <= Form::other_statement; }
  [[nodiscard]] bool has(Trait trait) const { return ((traits >> static_cast<unsigned>(trait)) & 1U) != 0; }
  void set(Trait trait, bool holds = true);

  /// The first child that is this part, or null.
  [[nodiscard]] Construct* child(Part wanted) const;
  /// Its neighbours among the children of its parent, or null.
  [[nodiscard]] const Construct* previous() const;
  [[nodiscard]] const Construct* next() const;
  /// Itself, or what its parentheses hold.
  [[nodiscard]] const Construct& bare() const;
  /// Itself or the innermost statement around it. Null if a function or a class comes first.
  [[nodiscard]] const Construct* statement() const;
};

}  // namespace metamorphic
