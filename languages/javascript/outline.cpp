// Shapes the constructs, and says how new code is spelled.

#include "languages/javascript/outline.hpp"

namespace metamorphic::javascript {
namespace {

void add_script_operators(Phrasebook& phrases) {
  namespace scale = brace_precedence;
  phrases.binary_operators.insert(phrases.binary_operators.end(),
                                  {apart(Operator::identical, "===", scale::equality, scale::shift),
                                   apart(Operator::not_identical, "!==", scale::equality, scale::shift),
                                   apart(Operator::other, "in", scale::relation, scale::shift),
                                   apart(Operator::other, "instanceof", scale::relation, scale::shift),
                                   unsigned_shift,
                                   // It does not mix with `||` and `&&`.
                                   apart(Operator::other, "?\?", scale::conditional, scale::bit_or),
                                   // No unary operation may stand on its left.
                                   {Operator::other, "**", scale::product, scale::unary + 1, scale::unary}});
  for (const std::string_view word : {"typeof ", "void ", "delete "})
    phrases.unary_operators.push_back(prefix(Operator::other, word, scale::unary));
}

Phrasebook script_phrasebook(const Unit& unit) {
  Phrasebook phrases = brace_phrasebook();
  add_script_operators(phrases);
  phrases.logic_gives_truth = false;
  phrases.merges_arms = false;
  phrases.equals_zero = Operator::identical;
  phrases.differs_from_zero = Operator::not_identical;
  phrases.quotes = "\"'";
  phrases.has_octal_escapes = false;
  // Each type is spelled `const`.
  phrases.integer_type = "const";
  phrases.import_alias = "$1 as $2";
  phrases.fillers = {
      {"loop", "let $1 = 0;\nfor (let $2 = 0; $2 < 3; $2 += 1) {\n\t$1 += $2;\n}"},
      {"branch", "let $1 = 1;\nif ($1 > 0) {\n\t$1 = 2;\n} else {\n\t$1 = 3;\n}"},
      {"switch",
       "let $1 = 1;\nswitch ($1) {\n\tcase 1:\n\t\t$1 = 2;\n\t\tbreak;\n\tdefault:\n\t\tbreak;\n}"}};
  if (unit.is_typescript) phrases.type_alias = "type $2 = $1;";
  phrases.zeros = {{ValueType::integer, "0"}, {ValueType::text, "\"\""}};
  Wrapper closed_branch{Wrapper::Kind::branch, "if (true) {",
                        "} else {\n\tthrow new Error(\"unreachable\");\n}"};
  if (unit.is_type_checked) {
    // The checker narrows no type in code that it knows to be dead, and may be set to reject such code.
    phrases.false_ = unit.is_typescript ? "false as boolean" : "!1";
    closed_branch.opening = unit.is_typescript ? "if (true as boolean) {" : "if (!0) {";
  }
  const auto hides_error = [](const Binding& binding) {
    return binding.name == "Error" && binding.kind != BindingKind::external;
  };
  if (std::ranges::none_of(unit.names.bindings(), hides_error)) phrases.wrappers.push_back(closed_branch);
  return phrases;
}

/// Whether only the value of a node matters, though its form has no part for it.
bool is_plain_operand(Node node) {
  return node.parent().is(
      "array"_k, "pair"_k, "spread_element"_k, "template_substitution"_k, "computed_property_name"_k,
      "jsx_expression"_k, "yield_expression"_k, "await_expression"_k, "sequence_expression"_k, "arguments"_k,
      "arrow_function"_k, "switch_case"_k, "variable_declarator"_k, "field_definition"_k,
      "public_field_definition"_k, "assignment_pattern"_k, "required_parameter"_k, "export_statement"_k);
}

bool is_markup(Node node) {
  return node.is("jsx_element"_k, "jsx_self_closing_element"_k, "jsx_opening_element"_k, "jsx_attribute"_k);
}

bool is_operand(Node holder, Node child) {
  if (is_markup(holder) || holder.is("template_string"_k) || child.is("type_arguments"_k)) return false;
  return child.field() != "key"_f || child.is("computed_property_name"_k);
}

/// Where the statement begins that a `break` or a `continue` aims at.
Offset target_of(const Unit& unit, Node jump) {
  if (const auto label = unit.binding_of(jump.child("label"_f)))
    return unit.names.scope(unit.names.binding(*label).scope).span.begin;
  Node node = jump;
  while (node && !is_loop(node) && !(jump.is("break_statement"_k) && node.is("switch_statement"_k)))
    node = node.parent();
  return node.span().begin;
}

}  // namespace

ScriptOutliner::ScriptOutliner(const Unit& unit)
    : BraceOutliner(unit, script_phrasebook(unit)),
      unit_(unit),
      primitives_(unit),
      checker_(unit),
      omits_semicolons_(unit.tree.records().size()) {
  for (const Node node : unit.tree.root().descendants()) {
    const bool is_printed =
        (is_function(node) || is_class(node)) && unit.facts_around(node.child("body"_f)).printed;
    if (is_printed || node.is("string"_k, "template_string"_k, "template_literal_type"_k, "jsx_element"_k))
      keep_verbatim(node.span());
    if (node.is("break_statement"_k, "continue_statement"_k)) {
      jumps_.push_back({node.span().begin, target_of(unit, node),
                        node.is("break_statement"_k) ? Trait::breaks : Trait::continues});
    }
    const bool is_listed =
        node.parent().is("program"_k, "statement_block"_k) ||
        (node.parent().is("switch_case"_k, "switch_default"_k) && node.field() == "body"_f);
    if (is_listed && !node.has_error() && lacks_semicolon(unit.tree, node))
      omits_semicolons_[node.parent().index()] = true;
  }
}

void ScriptOutliner::shape(Construct& construct) {
  const Node node = construct.node;
  if (construct.part == Part::other && is_plain_operand(node)) {
    construct.usage = Usage::value;
    construct.slot = node.parent().is("await_expression"_k) ? brace_precedence::unary : phrases().whole;
  }
  // `typeof` spares a name that is not declared, and `delete` needs the property itself.
  const Symbol sign = node.parent().is("unary_expression"_k) ? operator_of(node.parent()) : Symbol::none;
  if (sign == "delete"_k || (sign == "typeof"_k && unwrapped(node).is("identifier"_k)))
    construct.usage = Usage::place;

  if (construct.parent != nullptr && construct.parent->node == node) {
    shape_inside(construct);
  } else if (!shape_script_statement(construct) && !shape_statement(construct) && !shape_part(construct) &&
             !shape_expression(construct)) {
    shape_script_expression(construct);
  }
}

/// The inside of a function or a class.
void ScriptOutliner::shape_inside(Construct& inside) {
  for (const Node parameter : inside.node.child("parameters"_f).children())
    add(inside, parameter.child(parameter.is("assignment_pattern"_k) ? "right"_f : "value"_f), Part::other);
  Construct* body = add(inside, inside.node.child("body"_f), Part::other);
  // What ties a statement to its place in a function does not tie the function.
  if (body != nullptr && body->pin == nullptr) body->set(Trait::anchored, false);
}

bool ScriptOutliner::shape_script_statement(Construct& statement) {
  const Node node = statement.node;
  switch (node.kind()) {
    case "program"_k:
      statement.form = Form::block;
      add_children(statement, node.has_error() ? Part::other : Part::statement);
      return true;
    case "switch_case"_k:
    case "switch_default"_k:
      shape_case(statement);
      return true;
    case "lexical_declaration"_k:
    case "variable_declaration"_k:
    case "using_declaration"_k:
      shape_variables(statement);
      return true;
    case "throw_statement"_k:
      statement.form = Form::simple_statement;
      add_children(statement, Part::value);
      return true;
    default:
      break;
  }
  const bool is_other = is_function_declaration(node) || is_namespace(node) ||
                        node.is("switch_statement"_k, "for_in_statement"_k, "try_statement"_k,
                                "labeled_statement"_k, "with_statement"_k, "export_statement"_k,
                                "import_statement"_k, "class_declaration"_k, "abstract_class_declaration"_k,
                                "empty_statement"_k, "debugger_statement"_k, "hash_bang_line"_k) ||
                        is_type_declaration(node);
  if (is_other) shape_other_statement(statement);
  return is_other;
}

void ScriptOutliner::shape_other_statement(Construct& statement) {
  const Node node = statement.node;
  statement.form = Form::other_statement;
  if (is_function(node) || is_class(node) || is_namespace(node)) {
    add(statement, node, Part::other);
  } else if (node.is("switch_statement"_k)) {
    add_head(statement, node.child("value"_f), Part::value);
    for (const Node label : node.child("body"_f).children()) {
      add(statement, label.child("value"_f), Part::other);
      if (label.child("body"_f)) add(statement, label, Part::other);
    }
  } else if (node.is("for_in_statement"_k)) {
    add(statement, node.child("right"_f), Part::value);
    add(statement, node.child("body"_f), Part::body)->is_eager = false;
  } else if (node.is("import_statement"_k)) {
    add(statement, node.child_of_kind("import_clause"_k).child_of_kind("named_imports"_k), Part::other);
  } else if (node.is("export_statement"_k)) {
    add(statement, node.child(node.child("value"_f) ? "value"_f : "declaration"_f), Part::other);
  } else if (node.is("try_statement"_k, "labeled_statement"_k)) {
    for (const Node holder : {node, node.child("handler"_f), node.child("finalizer"_f)})
      add(statement, holder.child("body"_f), Part::other);
  }
}

void ScriptOutliner::shape_case(Construct& block) {
  block.form = Form::block;
  add_all(block, block.node.children("body"_f), Part::statement);
  if (block.children.empty()) {
    // All of its body is an error.
    block.pin = &guards::not_understood;
    return;
  }
  block.span = {block.children.front()->span.begin, block.children.back()->span.end};
}

void ScriptOutliner::shape_variables(Construct& declaration) {
  const Node node = declaration.node;
  const bool is_local = !node.is("using_declaration"_k) && !node.parent().is("export_statement"_k);
  declaration.form = is_local ? Form::declaration : Form::other_statement;
  const NodeRange declarators = node.children();
  if (is_local && declarators.count() == 1)
    add(declaration, declarators.front().child("type"_f).first_child(), Part::type);
  for (const Node declarator : declarators)
    add(declaration, is_local ? declarator : declarator.child("value"_f),
        is_local ? Part::declarator : Part::other);
}

/// What is neither a statement nor an expression.
bool ScriptOutliner::shape_part(Construct& part) {
  const Node node = part.node;
  if (node.is("variable_declarator"_k)) {
    shape_named_value(part, Form::declarator, node.child("name"_f), node.child("value"_f));
  } else if (node.is("import_specifier"_k)) {
    part.form = Form::import_name;
    part.token = node.child("name"_f).span();
  } else if (node.is("class_body"_k, "named_imports"_k)) {
    add_children(part);
  } else if (node.is("method_definition"_k, "class_static_block"_k)) {
    shape_inside(part);
  } else if (node.parent().is("class_body"_k)) {
    add(part, node.child("value"_f), Part::other);
  } else {
    return false;
  }
  return true;
}

void ScriptOutliner::shape_script_expression(Construct& expression) {
  const Node node = expression.node;
  expression.form = Form::other_expression;
  if (node.is("number"_k, "string"_k, "true"_k, "false"_k, "null"_k)) {
    expression.form = Form::literal;
  } else if (node.is("identifier"_k, "undefined"_k, "shorthand_property_identifier"_k)) {
    expression.form = Form::name;
  } else if (node.is("this"_k)) {
    expression.form = Form::self;
  } else if (node.is("member_expression"_k)) {
    shape_selection(expression, node.child("object"_f), node.child("property"_f));
  } else if (node.is("subscript_expression"_k)) {
    shape_index(expression, node.child("object"_f), node.child("index"_f));
  } else if (node.is("call_expression"_k) && node.child("arguments"_f).is("arguments"_k)) {
    shape_call(expression, node.child("function"_f), node.child("arguments"_f));
  } else if (is_function(node) || is_class(node)) {
    add(expression, node, Part::other);
  } else {
    add_operands(expression, node);
  }
}

/// Adds the expressions in a node that has no form of its own.
void ScriptOutliner::add_operands(Construct& expression, Node holder) {
  const Node node = expression.node;
  const bool is_eager = node.is("array"_k, "object"_k, "new_expression"_k, "await_expression"_k,
                                "yield_expression"_k, "spread_element"_k, "sequence_expression"_k);
  const auto add_one = [&](Node operand) { add(expression, operand, Part::other)->is_eager = is_eager; };
  if (const Node inner = unwrapped(node); inner != node) {
    add_one(node.is("type_assertion"_k) ? node.last_child() : node.first_child());
    return;
  }
  if (node.is("object_pattern"_k, "array_pattern"_k, "regex"_k, "meta_property"_k)) return;
  for (const Node child : holder.children()) {
    if (child.is("pair"_k, "arguments"_k, "template_substitution"_k, "jsx_opening_element"_k,
                 "jsx_attribute"_k, "jsx_expression"_k, "jsx_element"_k, "jsx_self_closing_element"_k) &&
        (!child.is("jsx_element"_k, "jsx_self_closing_element"_k) || is_markup(holder))) {
      add_operands(expression, child);
    } else if (is_operand(holder, child)) {
      add_one(child);
    }
  }
}

std::shared_ptr<const Outline> make_outline(const Unit& unit) {
  return ScriptOutliner(unit).build();
}

}  // namespace metamorphic::javascript
