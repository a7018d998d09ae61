#include "languages/java/outline.hpp"

#include <algorithm>

#include "languages/common/gaps.hpp"
#include "languages/java/declarations.hpp"
#include "languages/java/words.hpp"

namespace metamorphic::java {
namespace {

namespace scale = brace_precedence;

Phrasebook java_phrasebook() {
  Phrasebook phrases = brace_phrasebook();
  OperatorSyntax unsigned_shift = *phrases.syntax_of(Operator::shift_right);
  unsigned_shift.op = Operator::other;
  unsigned_shift.text = ">>>";
  phrases.binary_operators.push_back(unsigned_shift);
  phrases.zeros = {{ValueType::integer, "false"}};
  phrases.own_field = "this.$1";
  return phrases;
}

/// The grammar has one kind of node for both kinds of `switch`.
bool stands_as_statement(Node node) {
  const Node parent = node.parent();
  if (parent.is("block"_k, "constructor_body"_k, "switch_block_statement_group"_k, "labeled_statement"_k))
    return true;
  if (parent.is("expression_statement"_k))
    return node.is("switch_expression"_k) && !parent.parent().is("switch_rule"_k);
  if (parent.is("if_statement"_k)) return node.field() != "condition"_f;
  return node.is("block"_k, "constructor_body"_k, "switch_block_statement_group"_k) ||
         (node.field() == "body"_f && !parent.is("lambda_expression"_k) && !is_class_body(node)) ||
         node.is("local_variable_declaration"_k, "throw_statement"_k);
}

/// The grammar takes `(a) - b` for a cast, `-i++` for `(-i)++` and `yield (a);` for a call. It gives the `++`
/// of a statement to a `switch` before it.
bool is_misread(Node node) {
  if (node.is("update_expression"_k)) {
    return !node.first_child().is("identifier"_k, "field_access"_k, "array_access"_k,
                                  "parenthesized_expression"_k);
  }
  if (node.is("method_invocation"_k)) return node.first_child().text() == "yield";
  if (node.is("expression_statement"_k)) {
    return node.first_child().first_child().text() == "yield" ||
           !node.first_child().is("assignment_expression"_k, "update_expression"_k, "method_invocation"_k,
                                  "object_creation_expression"_k, "switch_expression"_k);
  }
  return is_false_cast(node) || node.is("template_expression"_k);
}

}  // namespace

JavaOutliner::JavaOutliner(const Unit& unit, std::span<const Block> blocks)
    : BraceOutliner(*unit.tree, unit.names, unit.functions, blocks, java_phrasebook()),
      unit_(unit),
      typing_(unit),
      constants_(unit, typing_),
      lists_members_(unit.reflects_on_members) {
  static const WordSet listings(
      "getMethods getConstructors getDeclaredConstructors getClasses getDeclaredClasses getNestMembers "
      "getPermittedSubclasses");
  for (const Binding& binding : names().bindings()) {
    if (binding.holds_value()) local_scopes_.emplace(binding.name, names().scope(binding.scope).span);
  }
  for (const Node node : unit.tree->root().descendants()) {
    lists_members_ |= node.is("identifier"_k) && listings.contains(node.text());
    if (is_class_body(node) && is_numbered(node)) ++numbered_classes_;
    if (node.is("type_pattern"_k, "record_pattern"_k) ||
        (node.is("instanceof_expression"_k) && node.child("name"_f)))
      patterns_.insert(node.span().begin);
    if (node.is("string_literal"_k)) keep_verbatim(node.span());
    if (node.is("import_declaration"_k) && node.child_of_kind("static"_k))
      static_imports_.insert(node.child_of_kind("asterisk"_k) ? "*"
                                                              : node.first_child().child("name"_f).text());
  }
}

std::vector<TokenGap> JavaOutliner::find_gaps() const {
  return gaps_between_tokens(*unit_.tree, [](Node node) { return node.is("string_literal"_k); });
}

void JavaOutliner::shape(Construct& construct) {
  const Node node = construct.node;
  const Construct* parent = construct.parent;
  if (parent == nullptr && unit_.disguise) {
    construct.pin = &guards::not_understood;
    return keep_verbatim(construct.span);
  }
  // An empty statement is only punctuation to the grammar, so the check of a variant would not find it.
  if (node.is(";"_k)) return;
  if (parent != nullptr && parent->node.is("lambda_expression"_k) && parent->is_expression()) {
    add(construct, node, node.is("block"_k) ? Part::other : Part::value);
  } else if (construct.part == Part::type) {
    construct.form = Form::type_name;
  } else if (construct.part == Part::declarator) {
    construct.form = Form::declarator;
    construct.token = node.child("name"_f).span();
    add(construct, node.child("value"_f), Part::value);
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
    for (const Node argument : node.child("arguments"_f).children()) add(member, argument, Part::value);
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
      statement.form = Form::declaration;
      add(statement, node.child("type"_f), Part::type);
      for (const Node part : node.children()) {
        if (part.is("variable_declarator"_k)) add(statement, part, Part::declarator);
      }
      return;
    case "throw_statement"_k:
    case "yield_statement"_k:
    case "assert_statement"_k:
      statement.form = Form::simple_statement;
      for (const Node value : node.children())
        add_operand(statement, value, scale::conditional, !node.is("assert_statement"_k));
      return;
    case "explicit_constructor_invocation"_k:
      statement.form = Form::simple_statement;
      for (const Node value : node.child("arguments"_f).children())
        add_operand(statement, value, scale::conditional, false);
      return;
    case "switch_expression"_k:
      return shape_switch(statement);
    case "labeled_statement"_k:
    case "expression_statement"_k:
      if (!last_child(node).is("identifier"_k)) add(statement, last_child(node), Part::other);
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
        add_operand(statement, resource.child("value"_f), scale::conditional, false);
  }
  add(statement, node.child("body"_f), Part::other);
  for (const Node clause : node.children()) {
    if (clause.is("catch_clause"_k, "finally_clause"_k)) add(statement, last_child(clause), Part::other);
  }
}

void JavaOutliner::shape_switch(Construct& choice) {
  add_head(choice, choice.node.child("condition"_f), Part::value)->slot = scale::conditional;
  for (const Node arm : choice.node.child("body"_f).children()) {
    const Node action = arm.is("switch_rule"_k) ? last_child(arm) : arm;
    if (action.is("expression_statement"_k)) {
      add_operand(choice, action.first_child(), scale::conditional, false);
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
      expression.form = Form::member;
      expression.token = node.child("field"_f).span();
      add(expression, node.child("object"_f), Part::object);
      return;
    case "array_access"_k:
      expression.form = Form::index;
      add(expression, node.child("array"_f), Part::object);
      add(expression, node.child("index"_f), Part::value);
      return;
    case "method_invocation"_k:
      expression.form = Form::call;
      if (!node.child_of_kind("super"_k)) add_receiver(expression, node.child("object"_f));
      for (const Node argument : node.child("arguments"_f).children())
        add(expression, argument, Part::argument);
      return;
    case "object_creation_expression"_k:
    case "array_creation_expression"_k:
      return shape_creation(expression);
    case "array_initializer"_k:
      for (const Node element : node.children()) add_operand(expression, element, scale::conditional);
      return;
    case "cast_expression"_k: {
      const Node value = node.child("value"_f);
      expression.precedence = value.text().find("->") == std::string_view::npos ? scale::unary : loosest;
      // After the name of a class, a sign would be read as a binary operator.
      return add_operand(expression, value,
                         is_primitive(node.child("type"_f).text()) ? scale::unary : scale::postfix);
    }
    case "instanceof_expression"_k:
      expression.precedence = scale::relation;
      return add_operand(expression, node.child("left"_f), scale::relation + 1);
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
    for (const Node part : node.children()) {
      if (part.is("dimensions_expr"_k)) add_operand(creation, last_child(part), scale::conditional);
    }
    return add_operand(creation, node.child("value"_f), scale::postfix);
  }
  // The class is initialised before the arguments are evaluated.
  Construct* type = add(creation, node.child("type"_f), Part::other);
  type->effect = node.child_of_kind("."_k) ? Effect::writes : Effect::calls;
  for (const Node argument : node.child("arguments"_f).children())
    add_operand(creation, argument, scale::conditional);
  if (Construct* body = add(creation, node.child_of_kind("class_body"_k), Part::other))
    body->effect = Effect::calls;
}

/// Leaves out the name of a class or a package, which is not evaluated.
void JavaOutliner::add_receiver(Construct& call, Node object) {
  const std::span<const Use> uses = names().uses_in(object.span());
  if (object.is("identifier"_k) && uses.size() == 1 && !static_imports_.contains("*") &&
      !static_imports_.contains(object.text()) && !unit_.tree->root().has_error()) {
    bool is_type = names().binding(uses.front().binding).kind == BindingKind::external;
    for (ScopeId scope = uses.front().scope; scope > NameTable::file; scope = names().scope(scope).parent)
      is_type &= !unit_.classes.contains(scope) || !unit_.classes.at(scope).inherits_fields;
    if (is_type) return;
  }
  add(call, object, Part::object);
}

void JavaOutliner::add_operand(Construct& parent, Node operand, Precedence slot, bool is_eager) {
  Construct* child = add(parent, operand, Part::value);
  if (child == nullptr) return;
  child->slot = slot;
  child->is_eager = is_eager;
}

}  // namespace metamorphic::java
