#include "languages/python/outline.hpp"

#include <algorithm>

#include "languages/common/outliner.hpp"
#include "languages/python/definitions.hpp"
#include "languages/python/effects.hpp"
#include "languages/python/expression_facts.hpp"
#include "languages/python/phrases.hpp"

namespace metamorphic::python {
namespace {

/// CPython compiles at most 20 nested loops, `try`s and `with`s, and an `except ... as` counts twice.
constexpr int deepest_open_block = 8;

/// Where the grammar builds another tree than Python does.
bool is_misread(Node node) {
  const Node parent = node.parent();
  switch (node.kind()) {
    case "as_pattern"_s:
      return true;
    case "named_expression"_s:
      return parent.is("conditional_expression"_s, "boolean_operator"_s, "not_operator"_s);
    case "list_splat"_s:
      return !parent.is("argument_list"_s, "list"_s, "tuple"_s, "set"_s, "expression_list"_s);
    case "binary_operator"_s:
      return parent.is("await"_s) ||
             (node.child("operator"_s).is("^"_s) && parent.child("operator"_s).is("&"_s));
    default:
      return false;
  }
}

bool is_plain_string(Node string) {
  return string.first_child().text().find_first_of("fFtT") == std::string_view::npos;
}

/// Such a statement only seems to start a line.
bool follows_backslash(std::string_view text, Offset start) {
  const std::string_view above = text.substr(0, text.substr(0, start).find_last_not_of(" \t") + 1);
  return above.ends_with("\\\n") || above.ends_with("\\\r\n");
}

bool holds_jump(Node statement) {
  for (const Node node : statement.descendants()) {
    if (node.is("return_statement"_s, "raise_statement"_s, "break_statement"_s, "continue_statement"_s))
      return true;
  }
  return false;
}

int nesting_of(Node statement) {
  int depth = 0;
  for (Node outer = statement; outer && !outer.is("function_definition"_s); outer = outer.parent()) {
    if (outer.is("for_statement"_s, "while_statement"_s, "try_statement"_s)) ++depth;
    if (outer.is("with_statement"_s))
      depth += static_cast<int>(outer.first_child().children().to_vector().size());
  }
  return depth;
}

class PythonOutliner final : public Outliner {
 public:
  PythonOutliner(const Module& module, const Values& values, std::span<const Block> blocks)
      : Outliner(module.tree, module.names, module.functions, blocks, make_phrasebook()),
        module_(module),
        stores_(module),
        expressions_(module, values, stores_),
        definitions_(module, stores_) {}

 private:
  void shape(Construct& construct) override {
    if (construct.parent == nullptr) return shape_module(construct);
    if (construct.part == Part::declarator) return shape_declarator(construct);
    if (construct.part == Part::type) {
      construct.form = Form::type_name;
    } else if (construct.parent->node.is("import_statement"_s, "import_from_statement"_s)) {
      construct.form = Form::import_name;
    } else if (!shape_compound(construct)) {
      construct.part == Part::statement ? shape_simple(construct) : shape_expression(construct);
    }
  }

  void judge(Construct& construct) override {
    const Node node = construct.node;
    if (construct.is_expression()) expressions_.judge(construct);
    if (construct.is(Form::declarator)) expressions_.judge_declarator(construct);
    if (construct.is_statement() && construct.parent != nullptr) judge_statement(construct);
    if (node.is("import_statement"_s, "import_from_statement"_s)) definitions_.judge_import(construct);
    if (construct.is(Form::other)) {
      definitions_.judge_function(construct);
      construct.set(Trait::completes);
      // A `global` statement holds on to its place only within its own scope.
      for (Construct* part : construct.children) part->set(Trait::anchored, module_.tree.root().has_error());
    }
    if (is_misread(node)) pin_statement(construct, guards::not_understood);
  }

  void shape_module(Construct& file) {
    file.form = Form::block;
    if (module_.reads_own_code) {
      file.pin = &guards::reflection;
      observes_line(file);
      return keep_verbatim(file.span);
    }
    for (const Node node : file.node.descendants()) {
      if (node.is("string"_s)) keep_verbatim(node.span());
    }
    add_children(file, Part::statement);
  }

  /// Adds an expression whose value is used, though perhaps not once, or not at once.
  Construct* add_lazy(Construct& parent, Node node, Part part = Part::value) {
    Construct* child = add_eager(parent, node, part);
    if (child != nullptr) child->is_eager = false;
    return child;
  }

  Construct* add_eager(Construct& parent, Node node, Part part = Part::value) {
    Construct* child = add(parent, node, part);
    if (child != nullptr) child->slot = scale::conditional;
    return child;
  }

  bool shape_compound(Construct& construct) {
    const Node node = construct.node;
    const Node alternative = node.child("alternative"_s);
    switch (node.kind()) {
      case "block"_s:
        construct.form = Form::block;
        add_children(construct, Part::statement);
        return true;
      case "function_definition"_s:
      case "class_definition"_s:
      case "decorated_definition"_s:
        shape_definition(construct);
        return true;
      case "if_statement"_s:
        construct.form =
            alternative.is("elif_clause"_s) || orders_locals(node) ? Form::other_statement : Form::if_;
        add(construct, node.child("condition"_s), Part::condition);
        if (construct.is(Form::other_statement)) break;
        add(construct, node.child("consequence"_s), Part::body);
        add(construct, alternative.child("body"_s), Part::otherwise);
        return true;
      case "while_statement"_s:
        construct.form = alternative ? Form::other_statement : Form::while_;
        add_lazy(construct, node.child("condition"_s), Part::condition);
        break;
      case "for_statement"_s:
        construct.form = Form::other_statement;
        add(construct, node.child("right"_s), Part::value);
        break;
      case "with_statement"_s:
        shape_with_items(construct);
        break;
      case "try_statement"_s:
      case "match_statement"_s:
        construct.form = Form::other_statement;
        break;
      default:
        return false;
    }
    add_clauses(construct, node.is("match_statement"_s) ? node.child("body"_s) : node);
    return true;
  }

  /// `locals()` lists variables, and a function drops them, in the order in which the text first names them.
  [[nodiscard]] bool orders_locals(Node branch) const {
    const auto names_one_first = [&](Node arm) {
      return std::ranges::any_of(names().uses_in(arm.span()), [&](const Use& use) {
        const Binding& binding = names().binding(use.binding);
        return names().scope(binding.scope).kind == ScopeKind::function &&
               (module_.has_finalizers || module_.reflected[binding.scope]) &&
               names().uses()[binding.uses.front()].span == use.span;
      });
    };
    return names_one_first(branch.child("alternative"_s)) && names_one_first(branch.child("consequence"_s));
  }

  /// Patterns and the classes of exceptions stay as they are.
  void add_clauses(Construct& statement, Node holder) {
    for (const Node part : holder.children()) {
      if (part.is("block"_s)) add(statement, part, statement.is(Form::while_) ? Part::body : Part::other);
      if (part.is("if_clause"_s)) add_lazy(statement, part.first_child(), Part::condition);
      if (part.is("elif_clause"_s)) add_lazy(statement, part.child("condition"_s), Part::condition);
      if (part.is("elif_clause"_s, "else_clause"_s, "except_clause"_s, "finally_clause"_s, "case_clause"_s))
        add_clauses(statement, part);
    }
  }

  void shape_with_items(Construct& statement) {
    statement.form = Form::other_statement;
    for (const Node item : statement.node.first_child().children()) {
      const bool is_named = item.first_child().is("as_pattern"_s);
      Construct* manager =
          add(statement, is_named ? item.first_child().first_child() : item.first_child(), Part::value);
      manager->is_eager = manager->rank == 0;
      // Parentheses here may be taken for those around a list of items.
      if (!is_named) manager->set(Trait::groupable, false);
    }
  }

  /// Decorators, bases and annotations stay as they are.
  void shape_definition(Construct& construct) {
    const Node inner = construct.node.child("definition"_s);
    const Node definition = inner ? inner : construct.node;
    if (definition.has_error() && definition.is("function_definition"_s)) {
      construct.pin = &guards::not_understood;
      return construct.set(Trait::anchored);
    }
    for (const Node parameter : definition.child("parameters"_s).children())
      add_lazy(construct, parameter.child("value"_s));
    add(construct, definition.child("body"_s), Part::other);
  }

  void shape_simple(Construct& statement) {
    const Node node = statement.node;
    statement.form = Form::simple_statement;
    switch (node.kind()) {
      case "expression_statement"_s:
        if (is_bare_string(node) || node.child_of_kind(","_s)) return;
        if (declares_local(node.first_child())) {
          statement.form = Form::declaration;
          add(statement, node.first_child().child("type"_s), Part::type);
          add(statement, node.first_child(), Part::declarator);
        } else {
          statement.form = Form::expression_statement;
          // A string here could become a docstring.
          add(statement, node.first_child(), Part::value)->set(Trait::replaceable, false);
        }
        return;
      case "return_statement"_s:
        statement.form = Form::return_;
        return add_children(statement, Part::value);
      case "raise_statement"_s:
        return add_children(statement, Part::value);
      case "assert_statement"_s:
        // `python -O` skips it.
        for (const Node part : node.children())
          add_lazy(statement, part, statement.children.empty() ? Part::condition : Part::value);
        return;
      case "import_statement"_s:
      case "import_from_statement"_s:
        for (const Node part : node.children()) {
          if (part.field() == "name"_s) add(statement, part, Part::other);
        }
        return;
      default:
        return;
    }
  }

  [[nodiscard]] bool declares_local(Node assignment) const {
    const auto id =
        assignment.is("assignment"_s) ? module_.binding_of(assignment.child("left"_s)) : std::nullopt;
    if (!id || assignment.child("right"_s).is("assignment"_s)) return false;
    const ScopeId scope = names().binding(*id).scope;
    return names().scope(scope).kind == ScopeKind::function && !module_.reflected[scope] &&
           (assignment.child("type"_s) || stores_.only_binder(*id));
  }

  void shape_declarator(Construct& declarator) {
    declarator.form = Form::declarator;
    declarator.token = declarator.node.child("left"_s).span();
    add(declarator, declarator.node.child("right"_s), Part::value);
  }

  void shape_expression(Construct& construct) {
    const Node node = construct.node;
    const std::vector<Node> parts = node.children().to_vector();
    construct.form = Form::other_expression;
    switch (node.kind()) {
      case "identifier"_s:
        construct.form = Form::name;
        return;
      case "string"_s:
        if (is_plain_string(node)) construct.form = Form::literal;
        return;
      case "integer"_s:
      case "float"_s:
      case "true"_s:
      case "false"_s:
      case "none"_s:
      case "ellipsis"_s:
        construct.form = Form::literal;
        return;
      case "parenthesized_expression"_s:
        construct.form = Form::parentheses;
        return add_children(construct, Part::value);
      case "not_operator"_s:
      case "unary_operator"_s:
        set_operation(construct, Form::unary, *node.all_children().begin());
        return add_children(construct, Part::value);
      case "comparison_operator"_s:
      case "boolean_operator"_s:
      case "binary_operator"_s:
        return shape_operation(construct, parts);
      case "conditional_expression"_s:
        construct.form = Form::conditional;
        add(construct, parts[1], Part::condition);
        add(construct, parts[0], Part::body);
        add(construct, parts[2], Part::otherwise);
        return;
      case "assignment"_s:
      case "augmented_assignment"_s:
        return shape_assignment(construct);
      case "call"_s:
        return shape_call(construct);
      case "keyword_argument"_s:
        construct.form = Form::keyword_argument;
        construct.token = parts[0].span();
        add(construct, parts[1], Part::value);
        return;
      case "attribute"_s:
        construct.form = Form::member;
        construct.token = parts[1].span();
        add(construct, parts[0], Part::object);
        return;
      case "subscript"_s:
        if (!node.child_of_kind(","_s)) construct.form = Form::index;
        add(construct, parts[0], Part::object);
        for (const Node part : std::span(parts).subspan(1)) add_eager(construct, part);
        return;
      default:
        return shape_container(construct);
    }
  }

  void shape_operation(Construct& construct, const std::vector<Node>& operands) {
    const Node node = construct.node;
    if (operands.size() == 2) {
      set_operation(construct, Form::binary,
                    node.child(node.is("comparison_operator"_s) ? "operators"_s : "operator"_s));
      add(construct, operands[0], Part::left);
      add(construct, operands[1], Part::right);
      return;
    }
    for (const Node operand : operands) {
      Construct* link = add(construct, operand, Part::value);
      link->slot = scale::bit_or;
      link->is_eager = link->rank < 2;
    }
  }

  void shape_assignment(Construct& construct) {
    const Node node = construct.node;
    const Node target = node.child("left"_s);
    Node value = node.child("right"_s);
    if (node.is("augmented_assignment"_s)) {
      set_operation(construct, Form::assignment, node.child("operator"_s));
      add(construct, target, Part::left);
      add(construct, value, Part::right);
    } else if (target.is("identifier"_s, "attribute"_s, "subscript"_s) && !node.child("type"_s) &&
               !value.is("assignment"_s)) {
      set_operation(construct, Form::assignment, node.child_of_kind("="_s));
      add(construct, value, Part::right);
      add(construct, target, Part::left);
    } else {
      while (value.is("assignment"_s)) value = value.child("right"_s);
      add_eager(construct, value);
    }
    // The grammar takes `(x) = 1` for a tuple.
    if (Construct* left = construct.child(Part::left)) left->set(Trait::groupable, false);
  }

  void shape_call(Construct& call) {
    const Node arguments = call.node.child("arguments"_s);
    call.form = Form::call;
    add(call, call.node.child("function"_s), Part::callee);
    if (arguments.is("generator_expression"_s)) {
      add(call, arguments, Part::other);
      return;
    }
    // In `f(key=a, *b)`, `b` is evaluated first.
    const bool is_in_order =
        !arguments.child_of_kind("list_splat"_s) || !arguments.child_of_kind("keyword_argument"_s);
    for (const Node argument : arguments.children())
      add(call, argument, Part::argument)->is_eager = is_in_order;
  }

  void shape_container(Construct& construct) {
    const Node node = construct.node;
    switch (node.kind()) {
      case "list"_s:
      case "tuple"_s:
      case "expression_list"_s:
      case "slice"_s:
      case "yield"_s:
      case "pair"_s:
      case "dictionary"_s:
        for (const Node part : node.children()) add_eager(construct, part);
        return;
      case "named_expression"_s:
        add_eager(construct, node.child("value"_s));
        return;
      case "await"_s:
      case "list_splat"_s:
      case "dictionary_splat"_s:
        add(construct, node.first_child(), Part::value)->slot = scale::postfix;
        return;
      case "lambda"_s:
        add_lazy(construct, node.child("body"_s));
        return;
      // A set of constants is built in another way, and may get another order.
      case "set"_s:
      case "list_comprehension"_s:
      case "set_comprehension"_s:
      case "dictionary_comprehension"_s:
      case "generator_expression"_s:
        for (const Node part : node.children()) add_clause_of_comprehension(construct, part);
        return;
      default:
        return;
    }
  }

  void add_clause_of_comprehension(Construct& whole, Node clause) {
    if (!clause.is("for_in_clause"_s, "if_clause"_s)) {
      add_lazy(whole, clause);
      return;
    }
    const bool tests = clause.is("if_clause"_s);
    add_lazy(whole, tests ? clause.first_child() : clause.child("right"_s),
             tests ? Part::condition : Part::value)
        ->slot = scale::disjunction;
  }

  void judge_statement(Construct& statement) const {
    const Node node = statement.node;
    if (statement.is(Form::simple_statement, Form::other_statement))
      statement.set(
          Trait::completes,
          node.is("for_statement"_s, "function_definition"_s, "class_definition"_s) || !holds_jump(node));
    // Only its own place matters to a docstring, so what holds it may move.
    if (is_bare_string(node)) statement.set(Trait::anchored, false);
    if (node.is("global_statement"_s, "nonlocal_statement"_s)) statement.set(Trait::anchored);
    if (statement.part != Part::statement) return;
    if (follows_backslash(module_.tree.text(), statement.span.begin) || nesting_of(node) > deepest_open_block)
      statement.set(Trait::open, false);
    Node owner = node;
    while (owner && !owner.is("function_definition"_s)) owner = owner.parent();
    if (!owner && !module_.closed_world) statement.set(Trait::admits_locals, false);
  }

  const Module& module_;
  Stores stores_;
  ExpressionFacts expressions_;
  DefinitionFacts definitions_;
};

}  // namespace

std::shared_ptr<const Outline> make_outline(const Module& module, const Values& values,
                                            std::span<const Block> blocks) {
  return PythonOutliner(module, values, blocks).build();
}

}  // namespace metamorphic::python
