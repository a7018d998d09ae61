// Takes back the traits under which the grammar would read the text in another way: what may start a
// statement, where a semicolon is inserted, and other places that it treats apart.

#include "languages/javascript/outline.hpp"

namespace metamorphic::javascript {
namespace {

/// The expression statement, arrow function or export whose own expression begins with this one, if any.
Node opened_by(Node expression) {
  Node node = expression;
  while (node.parent() && node.parent().span().begin == expression.span().begin &&
         !node.is("expression_statement"_k))
    node = node.parent();
  if (node.is("expression_statement"_k)) return node;
  return node.parent().is("arrow_function"_k, "export_statement"_k) ? node.parent() : Node();
}

/// At the start of a statement it would be a block, a declaration or a directive.
bool starts_like_statement(Node expression) {
  if (unwrapped(expression).is("string"_k)) return expression.parent().parent().is("expression_statement"_k);
  for (Node head = expression; head && head.span().begin == expression.span().begin;
       head = head.first_child()) {
    if (head.is("object"_k, "object_pattern"_k, "class"_k, "function_expression"_k, "generator_function"_k) ||
        head.text() == "let")
      return true;
  }
  return false;
}

/// Whether the start or the step of a loop would mean the same as a statement.
bool fits_as_statement(const Construct* part) {
  return (part->part != Part::start && part->part != Part::step) ||
         (!part->node.is("string"_k) && !starts_like_statement(part->node));
}

/// Whether it holds an `in` that, without parentheses around it, would end the start of a `for`.
bool shields_in_operator(Node expression) {
  const Node start = enclosing_if(
      expression, [](Node node) { return node.is("statement_block"_k) || node.field() == "initializer"_f; });
  return start.field() == "initializer"_f &&
         std::ranges::any_of(expression.descendants(), [](Node node) { return operator_of(node) == "in"_k; });
}

/// Whether it is the `a` or the `a.b` of `new a.b()`, where a call would take the arguments.
bool is_in_constructor_path(Node node) {
  while (node.field() == "object"_f) node = node.parent();
  return node.field() == "constructor"_f;
}

/// TypeScript reads `a < b, c >` as type arguments if a line break, a parenthesis or a template follows.
void keep_from_type_arguments(Construct& comparison) {
  if (!comparison.node.child("operator"_f).is("<"_k, ">"_k, "<="_k, ">="_k, ">>"_k, ">>>"_k)) return;
  // These are the operators that a list of types may hold too.
  Node list = comparison.node;
  while (list.parent().child("operator"_f).is("|"_k, "&"_k, "<"_k, ">"_k)) list = list.parent();
  if (list.parent().is("arguments"_k, "array"_k, "sequence_expression"_k)) list = list.parent();
  const std::string_view text = list.text();
  const auto angles = std::ranges::count_if(text, [](char byte) { return byte == '<' || byte == '>'; });
  if (angles < 2 || list == comparison.node) return;
  comparison.set(Trait::commutes, false);
  comparison.set(Trait::negatable, false);
  if (text.find('<') + list.span().begin < comparison.token.begin)
    comparison.children.back()->pin = &guards::fixed_form;
}

/// TypeScript may read `(a) : b => c` as one arrow function, whose result has the type `b`.
bool ends_arm_before_arrow(Node expression) {
  for (Node node = expression; node && node.span().end == expression.span().end; node = node.parent()) {
    if (node.field() == "consequence"_f && node.parent().child("alternative"_f).is("arrow_function"_k))
      return true;
  }
  return false;
}

bool has_lines_to_itself(std::string_view text, Span statement) {
  const std::size_t before = text.substr(0, statement.begin).find_last_not_of(" \t");
  const std::string_view after =
      text.substr(std::min(text.find_first_not_of(" \t\r", statement.end), text.size()));
  return (before == std::string_view::npos || text[before] == '\n' ||
          text.substr(0, before + 1) == "\xEF\xBB\xBF") &&
         (after.empty() || after.starts_with('\n') || after.starts_with("//"));
}

/// As in `{ return a }`. After a last `}` of its own, the editor would take it to be complete.
bool is_closed_by_brace(const Construct& statement) {
  return statement.is(Form::return_, Form::simple_statement, Form::expression_statement) &&
         statement.next() == nullptr && statement.node.parent().is("statement_block"_k) &&
         !statement.node.text().ends_with('}');
}

}  // namespace

void ScriptOutliner::limit_by_grammar(Construct& construct) const {
  if (construct.is_expression()) limit_expression(construct);
  if (construct.is(Form::binary) && unit_.is_typescript) keep_from_type_arguments(construct);
  if (construct.is(Form::block)) limit_statements(construct);
  if (construct.is(Form::for_))
    keep_if(construct, Trait::separable, std::ranges::all_of(construct.children, fits_as_statement));
  if (construct.has(Trait::transparent)) {
    const Node use = unit_.bindings[construct.binding.value_or(0)].mentions.back();
    keep_if(construct, Trait::transparent, fits_in_place_of(construct.node.child("value"_f), use));
  }
}

/// Whether a bracket or an operator at its start could continue the statement before. Any statement of the
/// block will do, since a step may remove the one between. Nothing comes before the file's first.
bool ScriptOutliner::follows_open_line(Node opened) const {
  return opened.is("expression_statement"_k) && omits_semicolons_[opened.parent().index()] &&
         opened != unit_.tree.root().first_child();
}

bool ScriptOutliner::fits_in_place_of(Node expression, Node name) const {
  const Node opened = opened_by(name);
  return !follows_open_line(opened) && !(opened && starts_like_statement(expression)) &&
         !is_in_constructor_path(name);
}

void ScriptOutliner::limit_statements(const Construct& block) const {
  if (!omits_semicolons_[block.node.index()]) return;
  for (Construct* statement : block.children) {
    if (statement->node.has_error() || !lacks_semicolon(unit_.tree, statement->node)) continue;
    keep_if(*statement, Trait::open,
            has_lines_to_itself(unit_.tree.text(), statement->span) || is_closed_by_brace(*statement));
    // It ends only because its last token takes no bracket, as in `let a`.
    if (statement->next() != nullptr && could_continue_a_line(statement->next()->node))
      statement->pin = &guards::fixed_form;
  }
}

void ScriptOutliner::limit_expression(Construct& expression) const {
  const Node node = expression.node;
  const Node opened = opened_by(node);
  if (follows_open_line(opened)) {
    for (const Trait trait : {Trait::groupable, Trait::replaceable, Trait::commutes, Trait::negatable})
      expression.set(trait, false);
    keep_if(expression, Trait::builtin, !expression.is(Form::unary, Form::binary));
  }
  if (expression.is(Form::parentheses)) {
    keep_if(expression, Trait::groupable, !(opened && starts_like_statement(node.first_child())));
    keep_if(expression, Trait::groupable, !shields_in_operator(node));
    // The word in `(/a/)in b` would become the flags of the regular expression.
    if (node.text().ends_with("/)"))
      keep_if(expression, Trait::groupable, !is_word_byte(unit_.tree.text()[expression.span.end]));
  }
  if (expression.is(Form::binary))
    keep_if(expression, Trait::commutes, !(opened && starts_like_statement(node.child("right"_f))));
  if (unit_.is_typescript) keep_if(expression, Trait::groupable, !ends_arm_before_arrow(node));
  // TypeScript's parser takes `case (a): { ... }` for the head of an arrow with a return type.
  if (unit_.is_typescript && with_parentheses(node).parent().is("switch_case"_k)) {
    keep_if(expression, Trait::groupable, !expression.is(Form::name));
    if (expression.parent->is(Form::parentheses) && !expression.is(Form::binary))
      expression.pin = &guards::fixed_form;
  }
  if (is_in_constructor_path(node)) expression.slot = tightest;
  // An `in` that lost its parentheses, or left the middle of a conditional, would end the start of a `for`.
  if (expression.is(Form::conditional)) keep_if(expression, Trait::builtin, !shields_in_operator(node));
  if (expression.is(Form::unary) && expression.op == Operator::not_ &&
      (starts_like_statement(expression.children.front()->bare().node) || shields_in_operator(node)))
    keep_negation(expression);
  // `<!--` starts a comment.
  if (std::string_view(unit_.tree.text()).substr(0, expression.span.begin).ends_with("<!")) {
    expression.set(Trait::groupable, false);
    expression.set(Trait::replaceable, false);
  }
  // JSDoc before parentheses makes a cast.
  if (unit_.is_type_checked)
    keep_if(expression, Trait::groupable, !is_documented(unit_.tree, expression.span));
}

}  // namespace metamorphic::javascript
