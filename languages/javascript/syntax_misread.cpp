// Where the grammars read a text otherwise than the language does.

#include "languages/javascript/syntax.hpp"

namespace metamorphic::javascript {
namespace {

/// Whether it goes on where a line break ends it. The grammar can miss one that lies in a comment.
bool spans_forbidden_break(const Tree& tree, Node node) {
  const auto has_break = [&](Offset begin, Offset end) {
    return begin < end && Span{begin, end}.of(tree.text()).find('\n') != std::string_view::npos;
  };
  if (const Node word = is_function(node) ? node.child_of_kind("async"_k) : Node()) {
    const std::size_t next = tree.text().find_first_not_of(" \t", word.span().end);
    const auto comment = std::ranges::lower_bound(tree.comments(), word.span().end, {}, &Span::begin);
    return comment != tree.comments().end() && comment->begin == next &&
           has_break(comment->begin, comment->end);
  }
  if (node.is("update_expression"_k, "non_null_expression"_k))
    return has_break(node.first_child().span().end, node.span().end);
  return node.is("yield_expression"_k, "return_statement"_k, "break_statement"_k, "continue_statement"_k) &&
         node.first_child() && !node.child_of_kind("*"_k) &&
         has_break(node.span().begin, node.first_child().span().begin);
}

}  // namespace

bool is_misread(const Tree& tree, Node node) {
  if (spans_forbidden_break(tree, node)) return true;
  const Node owner = node.parent();
  switch (node.kind()) {
    case "identifier"_k:  // `let` at the end of a line is taken for a whole statement.
      return owner.is("expression_statement"_k) && node.text() == "let";
    case "assignment_expression"_k:  // TypeScript's grammar has no `using` declaration.
      return static_cast<bool>(node.child_of_kind("using"_k));
    case "arrow_function"_k:  // It cannot be an operand, so the next line starts a statement.
      return owner.is("call_expression"_k, "subscript_expression"_k, "binary_expression"_k) &&
             owner.first_child() == node;
    case "yield_expression"_k:  // Nor can this, and parentheses would make the error go away.
      return owner.is("binary_expression"_k, "unary_expression"_k) || node.field() == "condition"_f;
    case "binary_expression"_k:  // `<!--` starts a comment.
      return std::string_view(tree.text()).substr(node.child("operator"_f).span().begin).starts_with("<!--");
    case "non_null_expression"_k:  // `a + b!++` is taken for `(a + b)!++`.
      return takes_too_much(node) && access_of(node) != Access::read;
    case "type_arguments"_k:  // `f(a < b, c > -1)` holds two comparisons.
      return owner.is("instantiation_expression"_k, "new_expression"_k) &&
             text_after(tree, node.span()).substr(0, 1).find_first_of("+-<>[!/") == 0;
    default:
      return false;
  }
}

bool is_misparsed(Node node) {
  if (node.is("identifier"_k)) return node.text() == "await" || node.text() == "yield";
  return takes_too_much(node) ||
         (node.is("call_expression"_k, "member_expression"_k, "subscript_expression"_k) &&
          node.first_child().is("binary_expression"_k, "unary_expression"_k, "await_expression"_k,
                                "update_expression"_k, "as_expression"_k, "type_assertion"_k));
}

bool takes_too_much(Node node) {
  return node.is("non_null_expression"_k, "as_expression"_k, "satisfies_expression"_k) &&
         node.first_child().is("binary_expression"_k, "unary_expression"_k, "ternary_expression"_k,
                               "await_expression"_k);
}

bool is_misgrouped(Node operation) {
  for (Node head = operation.first_child(); head && head.span().begin == operation.span().begin;
       head = head.first_child()) {
    if (takes_too_much(head)) return true;
  }
  return false;
}

}  // namespace metamorphic::javascript
