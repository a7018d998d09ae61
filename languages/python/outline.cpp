#include "languages/python/outline.hpp"

#include <algorithm>

#include "languages/common/gaps.hpp"
#include "languages/python/annotations.hpp"

namespace metamorphic::python {
namespace {

/// In `(a or b and c) or d`, CPython asks an object for its truth less often if all stands on one line.
bool may_save_a_question(Node node) {
  if (!node.is("boolean_operator"_k)) return false;
  return std::ranges::any_of(node.children(), [](Node operand) {
    if (!operand.is("parenthesized_expression"_k, "boolean_operator"_k)) return false;
    return without_parentheses(operand).is("boolean_operator"_k, "conditional_expression"_k);
  });
}

}  // namespace

std::shared_ptr<const Outline> make_outline(const Unit& unit, Typing& typing, const DropOrder& drops) {
  return PythonOutliner(unit, typing, drops).build();
}

PythonOutliner::PythonOutliner(const Unit& unit, Typing& typing, const DropOrder& drops)
    : Outliner(unit, make_phrasebook()),
      unit_(unit),
      typing_(typing),
      stores_(typing.stores()),
      drops_(drops),
      sees_order_(unit.sees_drops || std::ranges::count(unit.reflected, true) > 0),
      lists_members_(unit.words.contains("__dict__") || unit.keyword_arguments.contains("metaclass") ||
                     unit.words_in_strings.contains("__dict__") || unit.words.contains("__dir__") ||
                     unit.names.declared_in(NameTable::outside, "vars")),
      postpones_annotations_(postpones_annotations(unit)),
      imports_(unit, stores_) {
  set_tokens([](Node node) { return node.is("string"_k); });
}

/// A line goes on by itself only inside brackets.
std::vector<TokenGap> PythonOutliner::find_gaps() const {
  std::vector<TokenGap> gaps = Outliner::find_gaps();
  for (TokenGap& gap : gaps) gap.takes_line_end = false;
  int depth = 0;
  Offset opened = 0;
  for (std::uint32_t index = 0; index < unit_.tree.records().size(); ++index) {
    const Node token(&unit_.tree, index);
    if (may_save_a_question(token)) pin_gaps(gaps, token.span(), guards::fixed_form);
    if (token.is("("_k, "["_k, "{"_k) && depth++ == 0) opened = token.span().begin;
    if (!token.is(")"_k, "]"_k, "}"_k) || --depth != 0) continue;
    for (TokenGap& gap : gaps_in(gaps, {opened, token.span().end})) gap.takes_line_end = true;
  }
  return gaps;
}

void PythonOutliner::shape(Construct& construct) {
  if (construct.parent == nullptr) return shape_module(construct);
  const Node node = construct.node;
  if (construct.part == Part::declarator) {
    shape_named_value(construct, Form::declarator, node.child("left"_f), node.child("right"_f));
  } else if (construct.parent->node.is("import_statement"_k, "import_from_statement"_k)) {
    construct.form = Form::import_name;
  } else if (!shape_compound(construct)) {
    construct.part == Part::statement ? shape_simple(construct) : shape_expression(construct);
  }
  if (is_misread(node)) pin_statement(construct, guards::not_understood);
}

void PythonOutliner::shape_module(Construct& file) {
  file.form = Form::block;
  // A stub may have no loop, and no condition but those that type checkers know.
  if (unit_.is_stub_file) phrases().wrappers.clear();
  if (unit_.reads_own_code) {
    file.pin = &guards::reflection;
    observes_line(file);
    return keep_verbatim(file.span);
  }
  add_children(file, Part::statement);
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
      if (unit_.is_stub_file) {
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
             (unit_.has_finalizers || unit_.reflected[binding.scope] ||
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
    if (part.is("elif_clause"_k) && !unit_.is_stub_file)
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
  const Node definition = definition_in(construct.node);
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
        shape_declaration(statement, node.first_child().child("type"_f), node.children());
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
      return add_all(statement, node.children("name"_f), Part::other);
    default:
      return;
  }
}

bool PythonOutliner::declares_local(Node assignment) const {
  const auto id = assignment.is("assignment"_k) ? unit_.binding_of(assignment.child("left"_f)) : std::nullopt;
  if (!id || assignment.child("right"_f).is("assignment"_k)) return false;
  const ScopeId scope = names().binding(*id).scope;
  return names().scope(scope).kind == ScopeKind::function && !unit_.reflected[scope] &&
         (assignment.child("type"_f) || stores_.only_binder(*id));
}

}  // namespace metamorphic::python
