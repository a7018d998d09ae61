#include "languages/javascript/positions.hpp"

#include <algorithm>

#include "kinds/javascript.hpp"
#include "languages/javascript/syntax.hpp"

namespace metamorphic::javascript {
namespace {

bool is_fixed(const Program& program, Node statement) {
  if (is_function_declaration(statement)) return is_one_of_several(program, statement);
  if (statement.is("expression_statement"_k)) {
    const Node expression = statement.first_child();
    return expression.is("string"_k) || is_namespace(expression) ||
           expression.child("function"_f).is("super"_k);
  }
  return statement.is("import_statement"_k, "export_statement"_k, "function_signature"_k,
                      "ambient_declaration"_k, "interface_declaration"_k, "empty_statement"_k,
                      "hash_bang_line"_k);
}

}  // namespace

bool lacks_semicolon(const Program& program, Node statement) {
  if (statement.is("if_statement"_k, "else_clause"_k, "labeled_statement"_k, "with_statement"_k,
                   "for_statement"_k, "for_in_statement"_k, "while_statement"_k))
    return lacks_semicolon(program, statement.children().to_vector().back());
  if (is_function_declaration(statement) || is_class(statement) ||
      statement.is("statement_block"_k, "try_statement"_k, "switch_statement"_k))
    return false;
  return !statement.code_span().of(program.tree.text()).ends_with(';');
}

bool could_continue_a_line(Node statement) {
  return statement.text().find_first_of("([`+-/*<;") == 0;
}

bool is_documented(const Tree& tree, Span statement) {
  auto comment = std::ranges::lower_bound(tree.comments(), statement.begin, {}, &Span::begin);
  for (Offset next = statement.begin; comment != tree.comments().begin(); next = comment->begin) {
    --comment;
    if (tree.text().find_first_not_of(" \t\r\n", comment->end) != next) break;
    if (comment->of(tree.text()).starts_with("/**")) return true;
  }
  return false;
}

bool is_one_of_several(const Program& program, Node function) {
  const auto id = program.binding_of(function.child("name"_f));
  if (!id || program.contested.contains(function.child("name"_f).text())) return true;
  return std::ranges::count_if(program.bindings[*id].mentions,
                               [](Node mention) { return access_of(mention) == Access::declare; }) > 1;
}

void fix_positions(const Program& program, std::vector<Statement>& statements) {
  const Lines& lines = program.tree.lines();
  const auto share_a_line = [&](const Statement& first, const Statement& second) {
    return lines.place_of(first.span.end - 1).line == lines.place_of(second.span.begin).line;
  };
  const bool any_lacks_semicolon = std::ranges::any_of(
      statements, [&](const Statement& statement) { return lacks_semicolon(program, statement.node); });
  for (std::size_t index = 0; index < statements.size(); ++index) {
    Statement& statement = statements[index];
    const Statement* next = index + 1 < statements.size() ? &statements[index + 1] : nullptr;
    bool& fixed = statement.effects.positional;
    fixed = is_fixed(program, statement.node) || is_documented(program.tree, statement.span);
    if (!any_lacks_semicolon) continue;
    fixed |= could_continue_a_line(statement.node) || (next != nullptr && could_continue_a_line(next->node));
    fixed |= lacks_semicolon(program, statement.node) &&
             ((index > 0 && share_a_line(statements[index - 1], statement)) ||
              (next != nullptr && share_a_line(statement, *next)));
  }
}

}  // namespace metamorphic::javascript
