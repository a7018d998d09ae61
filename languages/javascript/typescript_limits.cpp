// The rewrites under which TypeScript would infer other types.

#include "languages/javascript/outline.hpp"

namespace metamorphic::javascript {
namespace {

bool is_arithmetic(Node node) {
  return node.is("binary_expression"_k) &&
         node.child("operator"_f)
             .is("+"_k, "-"_k, "*"_k, "/"_k, "%"_k, "**"_k, "&"_k, "|"_k, "^"_k, "<<"_k, ">>"_k, ">>>"_k);
}

/// Whether its place neither gives it a type to aim at, nor narrows what it names.
bool stands_free(Node expression) {
  const Node node = with_parentheses(expression);
  if (node.field() == "object"_f) return unwrapped(node).is("call_expression"_k, "new_expression"_k);
  return is_arithmetic(node.parent()) || (node.parent().is("binary_expression"_k) &&
                                          node.parent().child("operator"_f).is("<"_k, "<="_k, ">"_k, ">="_k));
}

bool is_equated_with_reference(Node operand) {
  return is_equation(operand.parent()) && is_reference(other_operand(operand));
}

bool is_right_of_logic(Node expression) {
  const Node node = with_parentheses(expression);
  return node.field() == "right"_f && is_logic(node.parent());
}

/// An earlier operand of a comma may be an assertion.
bool is_in_sequence(Node node) {
  return enclosing(node, "sequence_expression"_k, "statement_block"_k).is("sequence_expression"_k);
}

/// Whether a type may stay unresolved, so that the checker goes by its constraint. An alias that is applied
/// to a type parameter may be a conditional type, as `Extract<T, U>` is.
bool has_constrained_type(const Tree& tree) {
  static const WordSet containers("Array ReadonlyArray Map Set Promise Record Iterable Iterator Generator");
  Words parameters;
  Words object_types;
  for (const Node node : tree.root().descendants()) {
    if (node.is("constraint"_k, "conditional_type"_k)) return true;
    if (node.is("type_parameter"_k, "this_type"_k))
      parameters.insert(node.is("this_type"_k) ? "this" : node.child("name"_f).text());
    if (is_class(node) || node.is("interface_declaration"_k))
      object_types.insert(node.child("name"_f).text());
  }
  return !parameters.empty() && std::ranges::any_of(tree.root().descendants(), [&](Node type) {
    if (!type.is("lookup_type"_k, "generic_type"_k)) return false;
    const std::string_view name = type.child("name"_f).text();
    return !containers.contains(name) && !object_types.contains(name) &&
           std::ranges::any_of(names_in(type.text()),
                               [&](std::string_view word) { return parameters.contains(word); });
  });
}

/// Methods compare their parameters both ways, so two literals can be subtypes of each other. The checker
/// then keeps the type that it met first.
bool holds_literal_method(const Construct* arm) {
  return arm != nullptr && std::ranges::any_of(arm->node.descendants(), [](Node part) {
           return part.is("method_definition"_k) && part.parent().is("object"_k) &&
                  part.child("parameters"_f).first_child();
         });
}

bool has_rival_arms(const Construct& branch) {
  return holds_literal_method(branch.child(Part::body)) &&
         holds_literal_method(branch.child(Part::otherwise));
}

}  // namespace

CheckerLimits::CheckerLimits(const Unit& unit)
    : unit_(unit),
      has_constraints_(unit.is_type_checked && has_constrained_type(unit.tree)),
      has_assertions_(std::ranges::count(unit.tree.records(), "asserts"_k, &Tree::Record::kind) > 0),
      types_(unit),
      references_(unit) {
  if (!unit.is_type_checked) return;
  for (const Node node : unit.tree.root().descendants()) {
    if (types_.may_be_function(node) && is_tested(node)) tested_functions_.insert(node.text());
  }
  for (BindingId id = 0; id < unit.bindings.size(); ++id) {
    const std::vector<Node>& mentions = unit.bindings[id].mentions;
    is_narrowed_.push_back(std::ranges::any_of(mentions, [&](Node mention) { return may_narrow(mention); }));
    if (!is_captured(unit, id)) continue;
    for (const Node mention : mentions) {
      if (access_of(mention) >= Access::assign) captured_writes_.add(mention);
    }
  }
}

void CheckerLimits::apply(Construct& construct) const {
  const Node node = construct.node;
  if (construct.is_expression()) limit_expression(construct);
  if (construct.is_statement()) limit_statement(construct);
  if (construct.is(Form::if_, Form::conditional) && has_rival_arms(construct))
    construct.child(Part::otherwise)->set(Trait::anchored);
  if (!construct.is(Form::declarator)) return;
  const bool is_annotated = static_cast<bool>(node.child("type"_f));
  const bool is_constant = construct.binding && unit_.bindings[*construct.binding].constant;
  // Without an annotation the value gives the variable its type.
  keep_if(construct, Trait::separable, is_annotated && !node.child_of_kind("!"_k));
  if (construct.has(Trait::separable))
    construct.set(Trait::separable, !may_narrow_while_unassigned(*construct.binding));
  keep_if(construct, Trait::transparent,
          !is_annotated && is_constant && !is_loose_literal(node.child("value"_f)) &&
              !captured_writes_.any_in(construct.span));
  keep_if(construct, Trait::storable, has_own_type(node.child("value"_f)));
}

void CheckerLimits::limit_statement(Construct& statement) const {
  if (statement.is(Form::declaration))
    keep_if(statement, Trait::separable, !captured_writes_.any_in(statement.span));
  // A jump lets a closure in it see such an assignment. A branch around the jump would not.
  if (statement.node.is("return_statement"_k, "throw_statement"_k) && captured_writes_.any_in(statement.span))
    statement.set(Trait::anchored);
  if (!statement.is(Form::for_)) return;
  for (const Construct* part : statement.children) {
    // Only a call that is a statement can assert, or end the flow.
    const bool becomes_call_statement =
        (part->part == Part::start || part->part == Part::step) && part->is(Form::call);
    if (becomes_call_statement || (part->part == Part::start && captured_writes_.any_in(part->span)))
      statement.set(Trait::separable, false);
  }
}

void CheckerLimits::limit_expression(Construct& expression) const {
  const Node node = expression.node;
  keep_if(expression, Trait::groupable, !needs_bare_form(expression));
  keep_if(expression, Trait::replaceable,
          ((stands_free(node) || moves_freely(node)) && !is_in_sequence(node)) ||
              (has_own_type(node) && !wants_literal(node) && !is_tested(node)));
  keep_if(expression, Trait::storable, !is_loose_literal(node) && !may_infer_in_circle(node));
  if (expression.usage != Usage::place && captured_writes_.any_in(expression.span)) {
    expression.set(Trait::replaceable, false);
    keep_if(expression, Trait::builtin, !expression.is(Form::conditional));
  }
  if (!unit_.is_typescript && may_declare_by_form(node)) {
    expression.set(Trait::groupable, false);
    expression.set(Trait::replaceable, false);
  }
  if (expression.part == Part::left && expression.parent->is(Form::assignment))
    keep_if(expression, Trait::storable, has_own_type(value_given_to(node)));
  if (is_expando(node)) expression.set(Trait::anchored);
  limit_test(expression);
  keep_if(expression, Trait::keyed, may_take_key(expression));
  // The left operand narrows the types in the right one.
  keep_if(expression, Trait::commutes, !is_junction(expression.op));
  if (expression.has(Trait::expands))
    expression.set(Trait::expands, is_wide_variable(node.first_child()) && !is_only_assignment(node));
}

void CheckerLimits::limit_test(Construct& expression) const {
  const Node node = expression.node;
  // Only a bare `true` or `false` makes a branch unreachable.
  keep_if(expression, Trait::testable,
          !node.is("true"_k, "false"_k) && (!is_right_of_logic(node) || types_.may_be_tested(node)));
  if (operator_of(node) == "!"_k && !types_.may_be_tested_bare(node.first_child())) keep_negation(expression);
  // It rejects a comparison with zero unless the type holds zero.
  const Node name = without_parentheses(node);
  const auto id = unit_.binding_of(name);
  const Node owner = with_parentheses(node).parent();
  const bool is_asked = is_tested(node) || operator_of(owner) == "!"_k || is_equation(owner);
  if (is_asked && !expression.is(Form::literal) &&
      (!id || unit_.bindings[*id].constant || !is_wide_variable(name)))
    expression.type = ValueType::unknown;
  // The test of a function is excused by its use in the branch, but not in `!(f && a)`, nor through
  // parentheses.
  if (expression.is(Form::binary) && is_junction(expression.op))
    keep_if(expression, Trait::testable, !is_excused_by_branch(node));
  keep_if(expression, Trait::groupable, !is_matched_with_test(expression.bare().node));
  if (expression.is(Form::parentheses) && tested_functions_.contains(expression.bare().node.text()))
    expression.children.front()->set(Trait::testable, false);
}

/// Whether it has the same type wherever it stands, and is no condition.
bool CheckerLimits::has_own_type(Node expression) const {
  expression = without_parentheses(expression);
  if (expression.is("identifier"_k)) {
    const Node declaration = types_.declaration_of(expression);
    if (!declaration.is("variable_declarator"_k) || declaration.child("type"_f) ||
        !declaration.parent().child_of_kind("const"_k))
      return false;
    expression = declaration.child("value"_f);
  }
  return expression.is("number"_k, "string"_k) || is_arithmetic(expression);
}

/// Whether it is a part of `a.f` where that is tested somewhere, or an operand of `&&` or `||` that tests a
/// function.
bool CheckerLimits::is_matched_with_test(Node expression) const {
  if (tested_functions_.empty()) return false;
  Node link = with_parentheses(expression);
  if (link.parent().is("binary_expression"_k) && is_tested(link)) {
    return std::ranges::any_of(expression.descendants(), [&](Node part) {
      return tested_functions_.contains(part.text()) && is_tested(part);
    });
  }
  while (link.field() == "object"_f) {
    link = link.parent();
    if (tested_functions_.contains(link.text())) return true;
  }
  return false;
}

/// Whether `&&` or `||` in the condition of an `if` has what may be a function on its left, and the branch
/// names that.
bool CheckerLimits::is_excused_by_branch(Node logic) const {
  const Node condition = outermost(logic, "parenthesized_expression"_k, "binary_expression"_k);
  if (!condition.parent().is("if_statement"_k)) return false;
  const std::string_view branch = condition.parent().child("consequence"_f).text();
  return std::ranges::any_of(logic.descendants(), [&](Node part) {
    return is_reference(part) && is_tested(part) && part.span().end < logic.span().end &&
           !types_.may_be_tested_bare(part) && branch.find(unwrapped(part).text()) != std::string_view::npos;
  });
}

/// The checker rejects a variable that has no value and is only ever updated, as by `+=`.
bool CheckerLimits::is_only_assignment(Node assignment) const {
  const Node declaration = types_.declaration_of(assignment.first_child());
  if (!assignment.is("assignment_expression"_k) || !declaration.is("variable_declarator"_k) ||
      declaration.child("value"_f))
    return false;
  return std::ranges::count(unit_.bindings[*unit_.binding_of(assignment.first_child())].mentions,
                            Access::assign, access_of) == 1;
}

/// Whether a use may give a number or a string a narrower type, such as an enum, a brand or `never`.
bool CheckerLimits::may_narrow(Node mention) const {
  const auto is_equated = [](Node operand) {
    return is_equation(operand.parent()) || operand.parent().is("switch_statement"_k, "switch_case"_k);
  };
  const Node use = wrapped(mention);
  if (is_equated(use) || operator_of(use.parent()) == "typeof"_k) return true;
  if (!use.parent().is("arguments"_k)) return false;
  const Node call = wrapped(use.parent().parent());
  if (call.parent().is("expression_statement"_k, "sequence_expression"_k))
    return has_assertions_ || call.text().starts_with("assert");
  return is_tested(call) || is_equated(call) ||
         call.parent().is("unary_expression"_k, "variable_declarator"_k);
}

/// Whether it is any number or any string throughout. `+=` would keep a narrower type, which `=` ends.
bool CheckerLimits::is_wide_variable(Node name) const {
  const Node declaration = types_.declaration_of(name);
  if (!declaration || is_narrowed_[*unit_.binding_of(name)]) return false;
  if (const Node type = declaration.child("type"_f).first_child())
    return (type.text() == "number" || type.text() == "string") && !declaration.is("optional_parameter"_k);
  return declaration.child("value"_f).is("number"_k, "string"_k);
}

/// An assignment that declares a property of a function. It does so only in the block that declares the
/// function.
bool CheckerLimits::is_expando(Node target) const {
  if (target.field() != "left"_f || !target.parent().is("assignment_expression"_k)) return false;
  Node root = target.child("object"_f);
  while (root.child("object"_f)) root = root.child("object"_f);
  const auto id = unit_.binding_of(root);
  const Node value = types_.declaration_of(root).child("value"_f);
  return id && (unit_.names.binding(*id).kind == BindingKind::function || is_function(value) ||
                (!unit_.is_typescript && value.is("object"_k, "class"_k)));
}

/// A variable that nothing assigns is narrowed like a constant: as a key, and by a condition that a constant
/// holds.
bool CheckerLimits::may_narrow_while_unassigned(BindingId id) const {
  const std::vector<Node>& mentions = unit_.bindings[id].mentions;
  const auto is_write = [](Node mention) { return access_of(mention) >= Access::assign; };
  const auto may_be_narrowed = [](Node mention) {
    if (with_parentheses(mention).field() == "index"_f) return true;
    Node node = mention;
    while (node && !node.is("variable_declarator"_k, "statement_block"_k) && !is_arithmetic(node))
      node = node.parent();
    return access_of(mention) == Access::read && node.parent().child_of_kind("const"_k);
  };
  return std::ranges::count_if(mentions, is_write) <= 1 && std::ranges::any_of(mentions, may_be_narrowed);
}

/// In a loop the type of a new constant could depend on itself, through a variable that is assigned from it
/// or narrowed by it.
bool CheckerLimits::may_infer_in_circle(Node node) const {
  const bool names_variable = std::ranges::any_of(unit_.names.uses_in(node.span()), [&](const Use& use) {
    return unit_.names.binding(use.binding).holds_value();
  });
  bool gives_type = false;
  bool may_narrow = false;
  for (; node && !is_function(node); node = node.parent()) {
    gives_type |= node.is("assignment_expression"_k, "augmented_assignment_expression"_k) ||
                  (node.is("variable_declarator"_k) && node.child("type"_f));
    gives_type |= may_narrow &&
                  (node.field() == "condition"_f || (has_assertions_ && node.is("expression_statement"_k)));
    may_narrow |= names_variable && (node.parent().is("arguments"_k) || is_equated_with_reference(node));
    if (gives_type && is_loop(node)) return true;
  }
  return false;
}

}  // namespace metamorphic::javascript
