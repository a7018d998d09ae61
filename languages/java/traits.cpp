// What holds of members, statements and declarators.

#include "languages/java/outline.hpp"

namespace metamorphic::java {
namespace {

bool switch_completes(const Construct& choice) {
  bool covers_all = false;
  for (const Node arm : choice.node.child("body"_f).children()) {
    const Node last = arm.last_child();
    if (last.is("break_statement"_k) && !last.first_child()) return true;
    // With a pattern or `null`, a switch must be exhaustive.
    for (const Node label : arm.children_of_kind("switch_label"_k))
      covers_all |= !label.first_child() || label.first_child().is("pattern"_k, "null_literal"_k);
  }
  const auto leaves_by_its_end = [&](const Construct* arm) {
    const bool is_group = arm->node.is("switch_block_statement_group"_k);
    return arm->rank > 0 && (arm->is_expression() || does_complete(arm)) &&
           (!is_group || arm->next() == nullptr);
  };
  // So must one over a sealed type, whose labels may all be qualified constants.
  const bool is_classic = choice.children.front()->type != ValueType::unknown;
  return (is_classic && !covers_all) || std::ranges::any_of(choice.children, leaves_by_its_end);
}

Node identifier_at(Node outer, Span span) {
  for (const Node inner : outer.children()) {
    if (inner.span().contains(span)) return identifier_at(inner, span);
  }
  return outer;
}

}  // namespace

void JavaOutliner::judge_member(Construct& member) {
  const Node node = member.node;
  // The launcher of a source file runs its first class.
  const bool is_passive =
      node.is("method_declaration"_k, "constructor_declaration"_k, "compact_constructor_declaration"_k) ||
      (declares_type(node) && !node.parent().is("program"_k));
  member.set(Trait::inert, node.is("import_declaration"_k) ||
                               (is_passive && !unit_.lists_members && !unit_.reflects_on_members));
  member.set(Trait::hoisted);
  member.set(Trait::anchored, is_class_body(node) && numbered_classes_ > 1 && is_numbered(node));
}

void JavaOutliner::judge_statement(Construct& statement) {
  statement.set(Trait::completes, statement.pin == nullptr && completes(statement));
  // Without debug information, the message of a `NullPointerException` numbers the locals.
  if (unit_.reads_messages) statement.set(Trait::admits_locals, false);
  if (statement.is(Form::declaration)) statement.set(Trait::separable);
  // A pattern in the condition may declare a variable for the statements after the loop.
  if (const Construct* condition = statement.is(Form::for_) ? statement.child(Part::condition) : nullptr)
    statement.set(Trait::separable, !patterns_.any_in(condition->span));
  // After a `for`, javac 17 may take that variable for unassigned, so such a `while` keeps its form.
  if (statement.is(Form::while_) && patterns_.any_in(statement.node.child("condition"_f).span()))
    statement.set(Trait::anchored);
}

bool JavaOutliner::completes(const Construct& statement) {
  const Node node = statement.node;
  const Node condition = without_parentheses(node.child("condition"_f));
  if (node.is("switch_expression"_k)) return switch_completes(statement);
  if (statement.is(Form::other_statement) &&
      node.is("labeled_statement"_k, "synchronized_statement"_k, "expression_statement"_k))
    return statement.children.empty() || does_complete(statement.children.back());
  return completes_by_parts(
             statement, !condition || (!condition.is("false"_k) && constants_.may_be_constant(condition))) ||
         declares_type(node) ||
         node.is("enhanced_for_statement"_k, "assert_statement"_k, "explicit_constructor_invocation"_k);
}

void JavaOutliner::judge_declarator(Construct& declarator) {
  const Node declaration = declarator.node.parent();
  Construct* value = declarator.child(Part::value);
  declarator.type_name = typing_.type_of(declarator.node.child("name"_f));
  declarator.set(Trait::storable, may_store(declarator.type_name));
  if (is_annotated(declaration)) {
    // No code may leave or enter what `@SuppressWarnings` covers.
    if (value != nullptr) value->is_eager = false;
    return;
  }
  const bool is_final = has_modifier(declaration, "final"_k);
  if (value == nullptr) {
    // With a value, it might be a constant, or not be effectively final in a later case.
    declarator.set(Trait::separable, !is_final && !declaration.parent().is("switch_block_statement_group"_k));
  } else if (!value->node.is("array_initializer"_k)) {
    declarator.set(Trait::separable, declaration.child("type"_f).text() != "var" &&
                                         !(is_final && constants_.may_be_constant(value->node)));
    declarator.set(Trait::transparent, is_transparent(declarator, *value));
  }
}

bool JavaOutliner::is_transparent(const Construct& declarator, const Construct& value) {
  if (!declarator.has(Trait::storable) || !declarator.binding || patterns_.any_in(value.span)) return false;
  if (typing_.type_of(value.node) == declarator.type_name && !may_join_objects(value)) return true;
  // Any value fits where it is converted to the same type.
  const std::vector<std::uint32_t>& uses = names().binding(*declarator.binding).uses;
  if (uses.size() != 2) return false;
  const Node use = identifier_at(declarator.node.parent().parent(), names().uses()[uses.back()].span);
  return typing_.target_of(use) == declarator.type_name;
}

}  // namespace metamorphic::java
