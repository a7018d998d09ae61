#include "languages/common/brace_outliner.hpp"

namespace metamorphic {
namespace {

OperatorSyntax left_to_right(Operator op, std::string_view text, Precedence precedence) {
  return {op, text, precedence, precedence, static_cast<Precedence>(precedence + 1)};
}

/// Compilers warn of `a < b < c` and `a & b == c`, so such operands keep, or get, parentheses.
OperatorSyntax apart(Operator op, std::string_view text, Precedence precedence, Precedence operands) {
  return {op, text, precedence, operands, operands};
}

Node first_of(Node node, std::initializer_list<Symbol> fields) {
  for (const Symbol field : fields) {
    if (const Node child = node.child(field)) return child;
  }
  return {};
}

}  // namespace

Phrasebook brace_phrasebook() {
  namespace scale = brace_precedence;
  constexpr Precedence shift = scale::relation + 1;
  constexpr Precedence sum = shift + 1;
  constexpr Precedence product = sum + 1;
  const auto prefix = [](Operator op, std::string_view text) {
    return apart(op, text, scale::unary, scale::unary);
  };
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
          .unary_operators = {prefix(Operator::not_, "!"), prefix(Operator::other, "-"),
                              prefix(Operator::other, "+"), prefix(Operator::other, "~"),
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

bool BraceOutliner::shape_expression(Construct& construct) {
  const Node node = construct.node;
  switch (node.kind()) {
    case "parenthesized_expression"_s:
      if (node.children().to_vector().size() != 1) return false;
      construct.form = Form::parentheses;
      add(construct, node.first_child(), Part::value);
      return true;
    case "binary_expression"_s:
    case "assignment_expression"_s:
    case "augmented_assignment_expression"_s:
      set_operation(construct, node.is("binary_expression"_s) ? Form::binary : Form::assignment,
                    node.child("operator"_s) ? node.child("operator"_s) : node.child_of_kind("="_s));
      add(construct, node.child("left"_s), Part::left);
      add(construct, node.child("right"_s), Part::right);
      return true;
    case "unary_expression"_s:
    case "pointer_expression"_s:
      set_operation(construct, Form::unary, node.child("operator"_s));
      add(construct, first_of(node, {"argument"_s, "operand"_s}), Part::value);
      return true;
    case "update_expression"_s:
      set_operation(construct, Form::unary, node.child_of_kind(node.child_of_kind("++"_s) ? "++"_s : "--"_s));
      add(construct, node.first_child(), Part::value);
      return true;
    case "conditional_expression"_s:
    case "ternary_expression"_s:
      if (!node.child("consequence"_s)) return false;
      construct.form = Form::conditional;
      add(construct, node.child("condition"_s), Part::condition);
      add(construct, node.child("consequence"_s), Part::body);
      add(construct, node.child("alternative"_s), Part::otherwise);
      return true;
    default:
      return false;
  }
}

bool BraceOutliner::shape_statement(Construct& construct) {
  const Node node = construct.node;
  const Node otherwise = node.child("alternative"_s);
  switch (node.kind()) {
    case "compound_statement"_s:
    case "statement_block"_s:
    case "block"_s:
      construct.form = Form::block;
      add_children(construct, Part::statement);
      return true;
    case "expression_statement"_s:
      construct.form = node.first_child() ? Form::expression_statement : Form::other_statement;
      add_children(construct, Part::value);
      return true;
    case "return_statement"_s:
      construct.form = Form::return_;
      add_children(construct, Part::value);
      return true;
    case "break_statement"_s:
    case "continue_statement"_s:
    case "goto_statement"_s:
      construct.form = Form::simple_statement;
      return true;
    case "if_statement"_s:
      construct.form = Form::if_;
      add_head(construct, node.child("condition"_s), Part::condition);
      add(construct, node.child("consequence"_s), Part::body);
      add(construct, otherwise.is("else_clause"_s) ? otherwise.first_child() : otherwise, Part::otherwise);
      return true;
    case "while_statement"_s:
      construct.form = Form::while_;
      add_head(construct, node.child("condition"_s), Part::condition);
      add(construct, node.child("body"_s), Part::body);
      return true;
    case "do_statement"_s:
      construct.form = Form::other_statement;
      add(construct, node.child("body"_s), Part::body);
      add_head(construct, node.child("condition"_s), Part::condition)->is_eager = false;
      return true;
    case "for_statement"_s:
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
      if ((child.field() == field || child.field() == other_field) && !child.is("empty_statement"_s))
        add(loop, child, part);
    }
  };
  add_all("initializer"_s, "init"_s, Part::start);
  add_all("condition"_s, "condition"_s, Part::condition);
  add(loop, loop.node.child("body"_s), Part::body);
  add_all("update"_s, "increment"_s, Part::step);
}

void BraceOutliner::shape_call(Construct& call, Node callee, Node arguments) {
  call.form = Form::call;
  add(call, callee, Part::callee);
  for (const Node argument : arguments.children()) add(call, argument, Part::argument);
}

Construct* BraceOutliner::add_head(Construct& statement, Node parentheses, Part part) {
  // With more than one thing in it, such as a declaration, the head is left to the front end as a whole.
  const bool is_plain = parentheses.children().to_vector().size() == 1;
  return add(statement, is_plain ? parentheses.first_child() : parentheses, part);
}

}  // namespace metamorphic
