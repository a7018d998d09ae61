#pragma once

#include "languages/common/operators.hpp"
#include "languages/common/outliner.hpp"

namespace metamorphic {

/// The scale of precedence in the languages that follow C.
namespace brace_precedence {
inline constexpr Precedence conditional = 2;
inline constexpr Precedence bit_or = 5;
inline constexpr Precedence equality = 8;
inline constexpr Precedence relation = 9;
inline constexpr Precedence shift = 10;
inline constexpr Precedence sum = 11;
inline constexpr Precedence product = 12;
inline constexpr Precedence unary = 13;
inline constexpr Precedence postfix = 15;
}  // namespace brace_precedence

/// The operators and phrases that C, C++, Java and JavaScript share, in the spelling of Java.
Phrasebook brace_phrasebook();
/// The `>>>` of those that have one.
inline constexpr OperatorSyntax unsigned_shift =
    apart(Operator::other, ">>>", brace_precedence::shift, brace_precedence::product);

/// Whether the compiler of Java or C# takes it that a loop or a `try` can end normally. Any other statement
/// keeps the answer that it has. The children of a `try` must end with its blocks.
bool completes_by_parts(const Construct& statement, bool may_be_endless);

/// Shapes the nodes that the grammars of those languages name alike.
class BraceOutliner : public Outliner {
 public:
  using Outliner::Outliner;

 protected:
  /// Each tells whether it knew the node. Between them they know parentheses, operators, assignments,
  /// conditionals, blocks, `if`, `while`, `do`, `for`, `return`, jumps and expression statements.
  bool shape_expression(Construct& construct);
  bool shape_statement(Construct& construct);
  /// Adds what stands between the parentheses that a statement requires, be they a node or not.
  Construct* add_head(Construct& statement, Node parentheses, Part part);

 private:
  void shape_for(Construct& loop);
};

}  // namespace metamorphic
