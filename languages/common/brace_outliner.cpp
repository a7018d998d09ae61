#include "languages/common/brace_outliner.hpp"

#include <algorithm>

#include "kinds/braces.hpp"
#include "languages/common/constructs.hpp"

namespace metamorphic {

using namespace braces::kinds;

namespace {

Node first_of(Node node, std::initializer_list<Symbol> fields) {
  for (const Symbol field : fields) {
    if (const Node child = node.child(field)) return child;
  }
  return {};
}

}  // namespace

Phrasebook brace_phrasebook() {
  namespace scale = brace_precedence;
  using scale::product, scale::shift, scale::sum;
  // Compilers warn of `a < b < c` and `a & b == c`, so those operators are kept apart.
  return {.binary_operators = {left_to_right(Operator::or_, "||", 3), left_to_right(Operator::and_, "&&", 4),
                               apart(Operator::bit_or, "|", scale::bit_or, product),
                               apart(Operator::bit_xor, "^", scale::bit_or + 1, product),
                               apart(Operator::bit_and, "&", scale::bit_or + 2, product),
                               apart(Operator::equal, "==", scale::equality, shift),
                               apart(Operator::unequal, "!=", scale::equality, shift),
                               apart(Operator::less, "<", scale::relation, shift),
                               apart(Operator::less_or_equal, "<=", scale::relation, shift),
                               apart(Operator::greater, ">", scale::relation, shift),
                               apart(Operator::greater_or_equal, ">=", scale::relation, shift),
                               apart(Operator::shift_left, "<<", shift, product),
                               apart(Operator::shift_right, ">>", shift, product),
                               left_to_right(Operator::add, "+", sum),
                               left_to_right(Operator::subtract, "-", sum),
                               left_to_right(Operator::multiply, "*", product),
                               left_to_right(Operator::divide, "/", product),
                               left_to_right(Operator::remainder, "%", product)},
          .unary_operators = {prefix(Operator::not_, "!", scale::unary),
                              prefix(Operator::other, "-", scale::unary),
                              prefix(Operator::other, "+", scale::unary),
                              prefix(Operator::other, "~", scale::unary),
                              apart(Operator::increment, "++", scale::unary, scale::postfix),
                              apart(Operator::decrement, "--", scale::unary, scale::postfix)},
          .whole = scale::conditional,
          .arm = scale::conditional + 1,
          .postfix = scale::postfix,
          .terminator = ";",
          .comment = "/* $1 */",
          .comment_ends_itself = true,
          .false_ = "false",
          .quotes = "\"",
          .conditional = "$1 ? $2 : $3",
          .if_else = "if ($1) {\n\t$2\n} else {\n\t$3\n}",
          .if_head = "if ($1)",
          .while_head = "while ($1)",
          .for_head = "for (; $1;)",
          .temporary = "$1 $2 = $3;",
          .integer_type = "int",
          .fillers =
              {{"loop", "int $1 = 0;\nfor (int $2 = 0; $2 < 3; $2++) {\n\t$1 += $2;\n}"},
               {"branch", "int $1 = 1;\nif ($1 > 0) {\n\t$1 = 2;\n} else {\n\t$1 = 3;\n}"},
               {"switch",
                "int $1 = 1;\nswitch ($1) {\n\tcase 1:\n\t\t$1 = 2;\n\t\tbreak;\n\tdefault:\n\t\tbreak;\n}"}},
          .wrappers = {{Wrapper::Kind::block, "{", "}"},
                       {Wrapper::Kind::branch, "if (true) {", "}"},
                       {Wrapper::Kind::loop, "do {", "} while (false);"}}};
}

bool completes_by_parts(const Construct& statement, bool may_be_endless) {
  const std::vector<Construct*>& parts = statement.children;
  if (statement.is(Form::while_, Form::for_)) return !may_be_endless;
  if (statement.node.is("do_statement"_k)) return !may_be_endless && does_complete(parts.front());
  if (!statement.node.is("try_statement"_k, "try_with_resources_statement"_k))
    return does_complete(&statement);
  const bool has_finally = static_cast<bool>(statement.node.child_of_kind("finally_clause"_k));
  return (!has_finally || does_complete(parts.back())) &&
         std::any_of(parts.begin(), parts.end() - (has_finally ? 1 : 0), does_complete);
}

bool BraceOutliner::shape_expression(Construct& construct) {
  const Node node = construct.node;
  switch (node.kind()) {
    case "parenthesized_expression"_k:
      if (node.children().count() != 1) return false;
      construct.form = Form::parentheses;
      add(construct, node.first_child(), Part::value);
      return true;
    case "binary_expression"_k:
    case "assignment_expression"_k:
    case "augmented_assignment_expression"_k:
      set_operation(construct, node.is("binary_expression"_k) ? Form::binary : Form::assignment,
                    node.child("operator"_f) ? node.child("operator"_f) : node.child_of_kind("="_k));
      add(construct, node.child("left"_f), Part::left);
      add(construct, node.child("right"_f), Part::right);
      return true;
    case "unary_expression"_k:
    case "pointer_expression"_k:
      set_operation(construct, Form::unary, node.child("operator"_f));
      add(construct, first_of(node, {"argument"_f, "operand"_f}), Part::value);
      return true;
    case "update_expression"_k:
      set_operation(construct, Form::unary, node.child_of_kind(node.child_of_kind("++"_k) ? "++"_k : "--"_k));
      add(construct, node.first_child(), Part::value);
      return true;
    case "conditional_expression"_k:
    case "ternary_expression"_k:
      if (!node.child("consequence"_f)) return false;
      construct.form = Form::conditional;
      add(construct, node.child("condition"_f), Part::condition);
      add(construct, node.child("consequence"_f), Part::body);
      add(construct, node.child("alternative"_f), Part::otherwise);
      return true;
    default:
      return false;
  }
}

bool BraceOutliner::shape_statement(Construct& construct) {
  const Node node = construct.node;
  const Node otherwise = node.child("alternative"_f);
  switch (node.kind()) {
    case "compound_statement"_k:
    case "statement_block"_k:
    case "block"_k:
      construct.form = Form::block;
      add_children(construct, Part::statement);
      return true;
    case "expression_statement"_k:
      construct.form = node.first_child() ? Form::expression_statement : Form::other_statement;
      add_children(construct, Part::value);
      return true;
    case "return_statement"_k:
      construct.form = Form::return_;
      add_children(construct, Part::value);
      return true;
    case "break_statement"_k:
    case "continue_statement"_k:
    case "goto_statement"_k:
      construct.form = Form::simple_statement;
      return true;
    case "if_statement"_k:
      construct.form = Form::if_;
      add_head(construct, node.child("condition"_f), Part::condition);
      add(construct, node.child("consequence"_f), Part::body);
      add(construct, otherwise.is("else_clause"_k) ? otherwise.first_child() : otherwise, Part::otherwise);
      return true;
    case "while_statement"_k:
      construct.form = Form::while_;
      add_head(construct, node.child("condition"_f), Part::condition);
      add(construct, node.child("body"_f), Part::body);
      return true;
    case "do_statement"_k:
      construct.form = Form::other_statement;
      add(construct, node.child("body"_f), Part::body);
      add_head(construct, node.child("condition"_f), Part::condition)->is_eager = false;
      return true;
    case "for_statement"_k:
      shape_for(construct);
      return true;
    default:
      return false;
  }
}

void BraceOutliner::shape_for(Construct& loop) {
  loop.form = Form::for_;
  const auto add_all = [&](Symbol field, Symbol other_field, Part part) {
    for (const Node child : loop.node.children()) {
      if ((child.field() == field || child.field() == other_field) && !child.is("empty_statement"_k))
        add(loop, child, part);
    }
  };
  add_all("initializer"_f, "init"_f, Part::start);
  add_all("condition"_f, "condition"_f, Part::condition);
  add(loop, loop.node.child("body"_f), Part::body);
  add_all("update"_f, "increment"_f, Part::step);
}

Construct* BraceOutliner::add_head(Construct& statement, Node parentheses, Part part) {
  // With more than one thing in it, such as a declaration, the head is left to the front end as a whole.
  const bool is_plain = !statement.node.child_of_kind("("_k) && parentheses.children().count() == 1;
  return add(statement, is_plain ? parentheses.first_child() : parentheses, part);
}

}  // namespace metamorphic
