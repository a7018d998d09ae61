#include "languages/java/outline.hpp"

namespace metamorphic::java {
namespace {

namespace scale = brace_precedence;

Phrasebook java_phrasebook() {
  Phrasebook phrases = brace_phrasebook();
  phrases.binary_operators.push_back(unsigned_shift);
  phrases.zeros = {{ValueType::integer, "false"}};
  phrases.own_field = "this.$1";
  return phrases;
}

}  // namespace

std::shared_ptr<const Outline> make_outline(const Unit& unit, Typing& typing) {
  return JavaOutliner(unit, typing).build();
}

JavaOutliner::JavaOutliner(const Unit& unit, Typing& typing)
    : BraceOutliner(unit, java_phrasebook()),
      unit_(unit),
      typing_(typing),
      constants_(unit, typing, Constants::Locals::may_be_inlined) {
  set_tokens([](Node node) { return node.is("string_literal"_k); });
  for (const Binding& binding : names().bindings()) {
    if (binding.holds_value()) local_scopes_.emplace(binding.name, names().scope(binding.scope).span);
  }
  for (const Node node : unit.tree.root().descendants()) {
    if (is_class_body(node) && is_numbered(node)) ++numbered_classes_;
    if (node.is("type_pattern"_k, "record_pattern"_k) ||
        (node.is("instanceof_expression"_k) && node.child("name"_f)))
      patterns_.add(node);
  }
}

void JavaOutliner::shape(Construct& construct) {
  const Node node = construct.node;
  const Construct* parent = construct.parent;
  if (parent == nullptr && unit_.disguise) return leave_whole(construct, guards::not_understood);
  // An empty statement is only punctuation to the grammar, so the check of a variant would not find it.
  if (node.is(";"_k)) return;
  if (parent != nullptr && parent->node.is("lambda_expression"_k) && parent->is_expression()) {
    add(construct, node, node.is("block"_k) ? Part::other : Part::value);
  } else if (construct.part == Part::declarator) {
    shape_named_value(construct, Form::declarator, node.child("name"_f), node.child("value"_f));
  } else if (stands_as_statement(node)) {
    const bool is_switch = node.is("expression_statement"_k) && node.first_child().is("switch_expression"_k);
    if (is_switch || !shape_statement(construct)) shape_other_statement(construct);
  } else if (construct.part == Part::other) {
    shape_member(construct);
  } else if (!shape_expression(construct)) {
    shape_other_expression(construct);
  }
  if (is_misread(node)) pin_statement(construct, guards::not_understood);
}

/// The file, an import, a class, its body or a member.
void JavaOutliner::shape_member(Construct& member) {
  const Node node = member.node;
  member.token = (node.is("import_declaration"_k) ? node : node.child("name"_f)).span();
  if (node.is("field_declaration"_k, "constant_declaration"_k)) {
    for (const Node part : node.children()) add(member, part.child("value"_f), Part::value);
  } else if (member.parent == nullptr || is_class_body(node) ||
             node.is("enum_body_declarations"_k, "static_initializer"_k)) {
    for (const Node part : node.children()) {
      // The grammar allows statements where the language does not.
      if (!part.is("local_variable_declaration"_k, "block"_k) || member.parent != nullptr)
        add(member, part, Part::other);
    }
  } else if (!node.is("module_declaration"_k)) {
    add_all(member, node.child("arguments"_f).children(), Part::value);
    add(member, node.child("body"_f), Part::other);
  }
}

void JavaOutliner::shape_other_statement(Construct& statement) {
  const Node node = statement.node;
  statement.form = Form::other_statement;
  switch (node.kind()) {
    case "constructor_body"_k:
    case "switch_block_statement_group"_k:
      statement.form = Form::block;
      for (const Node inner : node.children()) {
        if (!inner.is("switch_label"_k)) add(statement, inner, Part::statement);
      }
      return;
    case "local_variable_declaration"_k:
      return shape_declaration(statement, node.child("type"_f), node.children("declarator"_f));
    case "throw_statement"_k:
    case "yield_statement"_k:
    case "assert_statement"_k:
      statement.form = Form::simple_statement;
      for (const Node value : node.children())
        node.is("assert_statement"_k) ? add_lazy(statement, value) : add_eager(statement, value);
      return;
    case "explicit_constructor_invocation"_k:
      statement.form = Form::simple_statement;
      for (const Node value : node.child("arguments"_f).children()) add_lazy(statement, value);
      return;
    case "switch_expression"_k:
      return shape_switch(statement);
    case "labeled_statement"_k:
    case "expression_statement"_k:
      if (!node.last_child().is("identifier"_k)) add(statement, node.last_child(), Part::other);
      return;
    case "enhanced_for_statement"_k:
      add(statement, node.child("value"_f), Part::value);
      add(statement, node.child("body"_f), Part::body);
      return;
    case "synchronized_statement"_k:
      add_head(statement, node.first_child(), Part::value);
      break;
    default:
      for (const Node resource : node.child("resources"_f).children())
        add_lazy(statement, resource.child("value"_f));
  }
  add(statement, node.child("body"_f), Part::other);
  for (const Node clause : node.children()) {
    if (clause.is("catch_clause"_k, "finally_clause"_k)) add(statement, clause.last_child(), Part::other);
  }
}

void JavaOutliner::shape_switch(Construct& choice) {
  add_head(choice, choice.node.child("condition"_f), Part::value)->slot = scale::conditional;
  for (const Node arm : choice.node.child("body"_f).children()) {
    const Node action = arm.is("switch_rule"_k) ? arm.last_child() : arm;
    if (action.is("expression_statement"_k)) {
      add_lazy(choice, action.first_child());
    } else {
      add(choice, action, Part::other);
    }
  }
}

void JavaOutliner::shape_other_expression(Construct& expression) {
  const Node node = expression.node;
  expression.form = Form::other_expression;
  expression.precedence = scale::postfix;
  switch (node.kind()) {
    case "identifier"_k:
      expression.form = Form::name;
      return;
    case "this"_k:
      expression.form = Form::self;
      return;
    case "field_access"_k:
      if (!node.child("field"_f).is("identifier"_k) || node.child_of_kind("super"_k)) return;
      return shape_selection(expression, node.child("object"_f), node.child("field"_f));
    case "array_access"_k:
      return shape_index(expression, node.child("array"_f), node.child("index"_f));
    case "method_invocation"_k:
      expression.form = Form::call;
      if (!node.child_of_kind("super"_k) && !is_type_name(node.child("object"_f)))
        add(expression, node.child("object"_f), Part::object);
      return add_all(expression, node.child("arguments"_f).children(), Part::argument);
    case "object_creation_expression"_k:
    case "array_creation_expression"_k:
      return shape_creation(expression);
    case "array_initializer"_k:
      for (const Node element : node.children()) add_eager(expression, element);
      return;
    case "cast_expression"_k: {
      const Node value = node.child("value"_f);
      expression.precedence = has_part(value.text(), "->") ? loosest : scale::unary;
      // After the name of a class, a sign would be read as a binary operator.
      add_operand(expression, value,
                  is_primitive(node.child("type"_f).text()) ? scale::unary : scale::postfix);
      return;
    }
    case "instanceof_expression"_k:
      expression.precedence = scale::relation;
      add_operand(expression, node.child("left"_f), scale::shift);
      return;
    case "lambda_expression"_k:
      expression.precedence = loosest;
      add(expression, node.child("body"_f), Part::other)->effect = Effect::calls;
      return;
    case "switch_expression"_k:
      expression.precedence = scale::unary;
      return shape_switch(expression);
    default:
      if (type_of_literal(node) != ValueType::unknown) expression.form = Form::literal;
  }
}

void JavaOutliner::shape_creation(Construct& creation) {
  const Node node = creation.node;
  if (node.is("array_creation_expression"_k)) {
    // Without its parentheses, `(new int[1])[0]` has two dimensions.
    creation.precedence = scale::unary;
    for (const Node size : node.children_of_kind("dimensions_expr"_k)) add_eager(creation, size.last_child());
    add_operand(creation, node.child("value"_f), scale::postfix);
    return;
  }
  // The class is initialised before the arguments are evaluated.
  Construct* type = add(creation, node.child("type"_f), Part::other);
  type->effect = node.child_of_kind("."_k) ? Effect::writes : Effect::calls;
  for (const Node argument : node.child("arguments"_f).children()) add_eager(creation, argument);
  if (Construct* body = add(creation, node.child_of_kind("class_body"_k), Part::other))
    body->effect = Effect::calls;
}

/// Whether a receiver is surely the name of a class or a package, which is not evaluated.
bool JavaOutliner::is_type_name(Node object) const {
  const std::span<const Use> uses = names().uses_in(object.span());
  return object.is("identifier"_k) && uses.size() == 1 && !unit_.tree.root().has_error() &&
         !unit_.static_imports.contains("*") && !unit_.static_imports.contains(object.text()) &&
         names().binding(uses.front().binding).kind == BindingKind::external &&
         !unit_.may_inherit(&Class::inherits_fields, uses.front().scope, NameTable::file);
}

}  // namespace metamorphic::java
