#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "core/model/construct.hpp"

namespace metamorphic {

struct OperatorSyntax {
  Operator op = Operator::other;
  /// As it is written, with the space that a word needs before its one operand.
  std::string_view text;
  Precedence precedence = loosest;
  /// The least precedence of an operand that needs no parentheses. A unary operator has only a right one.
  Precedence left = tightest;
  Precedence right = tightest;
};

struct NamedPhrase {
  std::string_view name;
  std::string_view text;
};

/// Something that runs the statement in it exactly once.
struct Wrapper {
  enum class Kind : std::uint8_t { block, branch, loop };

  Kind kind = Kind::block;
  std::string_view opening;
  std::string_view closing;
};

/// The most that the rules of ownership let code do with a variable. Each includes those before it.
enum class Access : std::uint8_t { none, read, lend, lend_exclusively };

/// A statement that needs some access to the variable $1, and does nothing. $2 is a new name.
struct IdleUse {
  std::string_view name;
  Access needs = Access::read;
  std::string_view text;
};

/// How one file's language spells what transforms write. In a phrase `$1` to `$3` are filled in, a line feed
/// starts a line at the indentation of the statement, and a tab indents by one level. An empty phrase means
/// that the language has no such thing.
struct Phrasebook {
  /// If not, indentation marks blocks, and a line end outside brackets ends a statement.
  bool has_braces = true;
  /// If not, operands and arguments are evaluated in no fixed order.
  bool evaluates_in_order = true;
  /// Whether `and` and `or` give a truth value, and not one of their operands.
  bool logic_gives_truth = true;
  /// Whether a conditional expression converts its arms to one type.
  bool merges_arms = true;
  /// Whether a variable may be declared without a value.
  bool has_bare_declarations = true;

  std::vector<OperatorSyntax> binary_operators;
  std::vector<OperatorSyntax> unary_operators;
  /// The least precedence for an argument, a condition, or what is assigned or returned. It is that of a
  /// conditional expression.
  Precedence whole = loosest;
  /// The least precedence for each of the three parts of a conditional expression.
  Precedence arm = tightest;
  /// That of a call, a member or an index, and the least for what these apply to.
  Precedence postfix = tightest;

  std::string_view terminator;
  std::string_view comment;
  /// If not, a comment runs to the end of its line.
  bool comment_ends_itself = false;
  /// What ends a line that must go on, in a gap that takes no line end.
  std::string_view continuation;
  std::string_view false_;
  /// By type, what an expression is compared with to spell out the test of its truth.
  std::map<ValueType, std::string_view> zeros;
  Operator equals_zero = Operator::equal;
  Operator differs_from_zero = Operator::unequal;
  /// The quotes of a string that mean the same.
  std::string_view quotes;
  /// Whether a string takes `\101`. If not, it takes `\x41`.
  bool has_octal_escapes = true;

  /// $1 is the condition, $2 and $3 are the arms.
  std::string_view conditional;
  /// $1 is the condition, $2 and $3 are whole statements.
  std::string_view if_else;
  /// The heads of statements, without the brace that opens their body. $1 is the condition.
  std::string_view if_head;
  std::string_view while_head;
  std::string_view for_head;
  /// A declaration of a local. $1 is the type, $2 the name and $3 the value.
  std::string_view temporary;
  /// The type of a small integer literal, for `temporary`.
  std::string_view integer_type;
  /// $1 is the type and $2 the alias.
  std::string_view type_alias;
  /// $1 is the imported name and $2 the alias.
  std::string_view import_alias;
  /// $1 is the keyword and $2 the value.
  std::string_view keyword_argument;
  /// $1 is the field.
  std::string_view own_field;
  /// Statements that end, cannot fail, and touch nothing but the new locals $1 and $2.
  std::vector<NamedPhrase> fillers;
  /// $1 is a new name.
  std::vector<Wrapper> wrappers;
  std::vector<IdleUse> idle_uses;

  /// Null if the language lacks the operator.
  [[nodiscard]] const OperatorSyntax* syntax_of(Operator op) const;
};

}  // namespace metamorphic
