#include "languages/python/outline.hpp"

#include <algorithm>

#include "languages/common/gaps.hpp"
#include "languages/python/effects.hpp"
#include "languages/python/outliner.hpp"

namespace metamorphic::python {
namespace {

/// CPython compiles at most 20 nested loops, `try`s and `with`s, and an `except ... as` counts twice.
constexpr int deepest_open_block = 8;

/// Where the grammar builds another tree than Python does.
bool is_misread(Node node) {
  const Node parent = node.parent();
  switch (node.kind()) {
    case "as_pattern"_k:
      return true;
    case "named_expression"_k:
      return parent.is("conditional_expression"_k, "boolean_operator"_k, "not_operator"_k);
    case "list_splat"_k:
      return !parent.is("argument_list"_k, "list"_k, "tuple"_k, "set"_k, "expression_list"_k);
    case "binary_operator"_k:
      return parent.is("await"_k) ||
             (node.child("operator"_f).is("^"_k) && parent.child("operator"_f).is("&"_k));
    default:
      return false;
  }
}

/// Such a statement only seems to start a line.
bool follows_backslash(std::string_view text, Offset start) {
  const std::string_view above = text.substr(0, text.substr(0, start).find_last_not_of(" \t") + 1);
  return above.ends_with("\\\n") || above.ends_with("\\\r\n");
}

bool holds_jump(Node statement) {
  for (const Node node : statement.descendants()) {
    if (node.is("return_statement"_k, "raise_statement"_k, "break_statement"_k, "continue_statement"_k))
      return true;
  }
  return false;
}

bool is_placeholder(Node statement) {
  const Node value = statement.first_child();
  if (statement.is("raise_statement"_k)) return value.text().starts_with("NotImplemented");
  return statement.is("pass_statement"_k) || is_bare_string(statement) || value.is("ellipsis"_k);
}

/// Linters and type checkers excuse a function without a real body, and one more statement would give it one.
bool is_stub(Node function) {
  for (const Node statement : function.child("body"_f).children()) {
    if (!is_placeholder(statement)) return false;
  }
  return true;
}

int nesting_of(Node statement) {
  int depth = 0;
  for (Node outer = statement; outer && !outer.is("function_definition"_k); outer = outer.parent()) {
    if (outer.is("for_statement"_k, "while_statement"_k, "try_statement"_k)) ++depth;
    if (outer.is("with_statement"_k))
      depth += static_cast<int>(outer.first_child().children().to_vector().size());
  }
  return depth;
}

/// In `(a or b and c) or d`, CPython asks an object for its truth less often if all stands on one line.
bool may_save_a_question(Node node) {
  if (!node.is("boolean_operator"_k)) return false;
  return std::ranges::any_of(node.children().to_vector(), [](Node operand) {
    if (!operand.is("parenthesized_expression"_k, "boolean_operator"_k)) return false;
    while (operand.is("parenthesized_expression"_k)) operand = operand.first_child();
    return operand.is("boolean_operator"_k, "conditional_expression"_k);
  });
}

}  // namespace

/// A line goes on by itself only inside brackets.
std::vector<TokenGap> PythonOutliner::find_gaps() const {
  std::vector<TokenGap> gaps =
      gaps_between_tokens(module_.tree, [](Node node) { return node.is("string"_k); });
  for (TokenGap& gap : gaps) gap.takes_line_end = false;
  int depth = 0;
  Offset opened = 0;
  for (std::uint32_t index = 0; index < module_.tree.records().size(); ++index) {
    const Node token(&module_.tree, index);
    if (may_save_a_question(token)) pin_gaps(gaps, token.span(), guards::fixed_form);
    if (token.is("("_k, "["_k, "{"_k) && depth++ == 0) opened = token.span().begin;
    if (!token.is(")"_k, "]"_k, "}"_k) || --depth != 0) continue;
    for (TokenGap& gap : gaps_in(gaps, {opened, token.span().end})) gap.takes_line_end = true;
  }
  return gaps;
}

void PythonOutliner::shape(Construct& construct) {
  if (construct.parent == nullptr) return shape_module(construct);
  if (construct.part == Part::declarator) return shape_declarator(construct);
  if (construct.part == Part::type) {
    construct.form = Form::type_name;
  } else if (construct.parent->node.is("import_statement"_k, "import_from_statement"_k)) {
    construct.form = Form::import_name;
  } else if (!shape_compound(construct)) {
    construct.part == Part::statement ? shape_simple(construct) : shape_expression(construct);
  }
}

void PythonOutliner::judge(Construct& construct) {
  const Node node = construct.node;
  if (construct.is_expression()) expressions_.judge(construct);
  if (construct.is(Form::declarator)) expressions_.judge_declarator(construct);
  if (construct.is_statement() && construct.parent != nullptr) judge_statement(construct);
  if (node.is("import_statement"_k, "import_from_statement"_k)) definitions_.judge_import(construct);
  if (construct.is(Form::other)) {
    definitions_.judge_function(construct);
    construct.set(Trait::completes);
    // A `global` statement holds on to its place only within its own scope.
    for (Construct* part : construct.children) part->set(Trait::anchored, module_.tree.root().has_error());
  }
  if (is_misread(node)) pin_statement(construct, guards::not_understood);
}

void PythonOutliner::shape_module(Construct& file) {
  file.form = Form::block;
  // A stub may have no loop, and no condition but those that type checkers know.
  if (module_.is_stub_file) phrases().wrappers.clear();
  if (module_.reads_own_code) {
    file.pin = &guards::reflection;
    observes_line(file);
    return keep_verbatim(file.span);
  }
  for (const Node node : file.node.descendants()) {
    if (node.is("string"_k)) keep_verbatim(node.span());
  }
  add_children(file, Part::statement);
}

Construct* PythonOutliner::add_lazy(Construct& parent, Node node, Part part) {
  Construct* child = add_eager(parent, node, part);
  if (child != nullptr) child->is_eager = false;
  return child;
}

Construct* PythonOutliner::add_eager(Construct& parent, Node node, Part part) {
  Construct* child = add(parent, node, part);
  if (child != nullptr) child->slot = scale::conditional;
  return child;
}

bool PythonOutliner::shape_compound(Construct& construct) {
  const Node node = construct.node;
  const Node alternative = node.child("alternative"_f);
  switch (node.kind()) {
    case "block"_k:
      construct.form = Form::block;
      add_children(construct, Part::statement);
      return true;
    case "function_definition"_k:
    case "class_definition"_k:
    case "decorated_definition"_k:
      shape_definition(construct);
      return true;
    case "if_statement"_k:
      if (module_.is_stub_file) {
        // A type checker decides a test of the version or the platform by its spelling.
        construct.form = Form::other_statement;
        break;
      }
      construct.form =
          alternative.is("elif_clause"_k) || orders_locals(node) ? Form::other_statement : Form::if_;
      add(construct, node.child("condition"_f), Part::condition);
      if (construct.is(Form::other_statement)) break;
      add(construct, node.child("consequence"_f), Part::body);
      add(construct, alternative.child("body"_f), Part::otherwise);
      return true;
    case "while_statement"_k:
      construct.form = alternative ? Form::other_statement : Form::while_;
      add_lazy(construct, node.child("condition"_f), Part::condition);
      break;
    case "for_statement"_k:
      construct.form = Form::other_statement;
      add(construct, node.child("right"_f), Part::value);
      break;
    case "with_statement"_k:
      shape_with_items(construct);
      break;
    case "try_statement"_k:
    case "match_statement"_k:
      construct.form = Form::other_statement;
      break;
    default:
      return false;
  }
  add_clauses(construct, node.is("match_statement"_k) ? node.child("body"_f) : node);
  return true;
}

bool PythonOutliner::orders_locals(Node branch) const {
  const auto names_one_first = [&](Node arm) {
    return std::ranges::any_of(names().uses_in(arm.span()), [&](const Use& use) {
      const Binding& binding = names().binding(use.binding);
      return names().scope(binding.scope).kind == ScopeKind::function &&
             (module_.has_finalizers || module_.reflected[binding.scope] ||
              drops_.takes_turn(binding.scope, use.span)) &&
             drops_.names_first(use);
    });
  };
  return names_one_first(branch.child("alternative"_f)) && names_one_first(branch.child("consequence"_f));
}

void PythonOutliner::add_clauses(Construct& statement, Node holder) {
  for (const Node part : holder.children()) {
    if (part.is("block"_k)) add(statement, part, statement.is(Form::while_) ? Part::body : Part::other);
    if (part.is("if_clause"_k)) add_lazy(statement, part.first_child(), Part::condition);
    if (part.is("elif_clause"_k) && !module_.is_stub_file)
      add_lazy(statement, part.child("condition"_f), Part::condition);
    if (part.is("elif_clause"_k, "else_clause"_k, "except_clause"_k, "finally_clause"_k, "case_clause"_k))
      add_clauses(statement, part);
  }
}

void PythonOutliner::shape_with_items(Construct& statement) {
  statement.form = Form::other_statement;
  for (const Node item : statement.node.first_child().children()) {
    const bool is_named = item.first_child().is("as_pattern"_k);
    Construct* manager =
        add(statement, is_named ? item.first_child().first_child() : item.first_child(), Part::value);
    manager->is_eager = manager->rank == 0;
    // Parentheses here may be taken for those around a list of items.
    if (!is_named) manager->set(Trait::groupable, false);
  }
}

void PythonOutliner::shape_definition(Construct& construct) {
  const Node inner = construct.node.child("definition"_f);
  const Node definition = inner ? inner : construct.node;
  if (definition.has_error() && definition.is("function_definition"_k)) {
    construct.pin = &guards::not_understood;
    return construct.set(Trait::anchored);
  }
  for (const Node parameter : definition.child("parameters"_f).children())
    add_lazy(construct, parameter.child("value"_f));
  add(construct, definition.child("body"_f), Part::other);
}

void PythonOutliner::shape_simple(Construct& statement) {
  const Node node = statement.node;
  statement.form = Form::simple_statement;
  switch (node.kind()) {
    case "expression_statement"_k:
      if (is_bare_string(node) || node.child_of_kind(","_k)) return;
      if (declares_local(node.first_child())) {
        statement.form = Form::declaration;
        add(statement, node.first_child().child("type"_f), Part::type);
        add(statement, node.first_child(), Part::declarator);
      } else {
        statement.form = Form::expression_statement;
        // A string here could become a docstring.
        add(statement, node.first_child(), Part::value)->set(Trait::replaceable, false);
      }
      return;
    case "return_statement"_k:
      statement.form = Form::return_;
      return add_children(statement, Part::value);
    case "raise_statement"_k:
      return add_children(statement, Part::value);
    case "assert_statement"_k:
      // `python -O` skips it.
      for (const Node part : node.children())
        add_lazy(statement, part, statement.children.empty() ? Part::condition : Part::value);
      return;
    case "import_statement"_k:
    case "import_from_statement"_k:
      for (const Node part : node.children()) {
        if (part.field() == "name"_f) add(statement, part, Part::other);
      }
      return;
    default:
      return;
  }
}

bool PythonOutliner::declares_local(Node assignment) const {
  const auto id =
      assignment.is("assignment"_k) ? module_.binding_of(assignment.child("left"_f)) : std::nullopt;
  if (!id || assignment.child("right"_f).is("assignment"_k)) return false;
  const ScopeId scope = names().binding(*id).scope;
  return names().scope(scope).kind == ScopeKind::function && !module_.reflected[scope] &&
         (assignment.child("type"_f) || stores_.only_binder(*id));
}

void PythonOutliner::shape_declarator(Construct& declarator) {
  declarator.form = Form::declarator;
  declarator.token = declarator.node.child("left"_f).span();
  add(declarator, declarator.node.child("right"_f), Part::value);
}

void PythonOutliner::judge_statement(Construct& statement) const {
  const Node node = statement.node;
  if (statement.is(Form::simple_statement, Form::other_statement))
    statement.set(
        Trait::completes,
        node.is("for_statement"_k, "function_definition"_k, "class_definition"_k) || !holds_jump(node));
  // Only its own place matters to a docstring, so what holds it may move.
  if (is_bare_string(node)) statement.set(Trait::anchored, false);
  if (node.is("global_statement"_k, "nonlocal_statement"_k)) statement.set(Trait::anchored);
  if (statement.part != Part::statement) return;
  if (follows_backslash(module_.tree.text(), statement.span.begin) || nesting_of(node) > deepest_open_block)
    statement.set(Trait::open, false);
  Node owner = node;
  while (owner && !owner.is("function_definition"_k)) owner = owner.parent();
  if (owner && (module_.is_stub_file || is_stub(owner))) statement.set(Trait::open, false);
  if (!owner && !module_.closed_world) statement.set(Trait::admits_locals, false);
}

std::shared_ptr<const Outline> make_outline(const Module& module, const Values& values,
                                            std::span<const Block> blocks) {
  return PythonOutliner(module, values, blocks).build();
}

}  // namespace metamorphic::python
