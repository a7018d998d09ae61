// What holds of expressions.

#include "languages/java/outline.hpp"

namespace metamorphic::java {
namespace {

ValueType coarse_type_of(std::string_view type) {
  if (is_primitive(type))
    return type == "float" || type == "double" ? ValueType::floating : ValueType::integer;
  return type == "String" ? ValueType::text : ValueType::unknown;
}

bool is_tested(const Construct& expression) {
  const Construct& whole = with_parentheses(expression);
  const Operator op = whole.parent->op;
  return whole.part == Part::condition || op == Operator::not_ || is_junction(op);
}

/// The first name of `a.b.c`. None if it is more than names and dots.
Node head_of(Node name) {
  while (name.is("field_access"_k) && name.child("field"_f).is("identifier"_k)) name = name.first_child();
  return name.is("identifier"_k) ? name : Node();
}

/// Whether the grammar may take a name in parentheses for a cast, if this text follows it.
bool may_follow_cast(std::string_view rest) {
  if (rest.starts_with("++") || rest.starts_with("--")) rest = without_leading_blanks(rest.substr(2));
  return rest.starts_with('+') || rest.starts_with('-') || rest.starts_with("//") || rest.starts_with("/*");
}

/// Whether it may be the least `int` or `long`, whose digits are no literal without the sign before them.
bool is_lone_limit(const Construct& expression) {
  const std::string_view digits = expression.node.text();
  return expression.node.is("decimal_integer_literal"_k) && expression.parent->is(Form::unary) &&
         digits.size() >= 10 && (digits.starts_with('2') || digits.starts_with('9'));
}

bool is_parenthesised_name(const Construct& operand) {
  return operand.is(Form::parentheses) && head_of(operand.node.first_child());
}

}  // namespace

void JavaOutliner::judge_expression(Construct& expression) {
  const Node node = expression.node;
  expression.effect = typing_.own_effect(node);
  if (is_store(expression)) {
    // The compiler follows the assignment of a final field as it does that of a local.
    const Node target = without_parentheses(node.first_child());
    expression.effect =
        target.is("identifier"_k) || typing_.variable_of(target) ? Effect::writes : Effect::calls;
  }
  for (const Construct* child : expression.children)
    expression.effect = std::max(expression.effect, child->effect);
  // Nothing happens to `this.x` until the value is there.
  if (expression.is(Form::member) && expression.part == Part::left && typing_.variable_of(node) &&
      expression.parent->op == Operator::none)
    expression.effect = Effect::none;
  judge_value(expression);
  expression.set(Trait::builtin);
  expression.set(Trait::groupable, is_groupable(expression));
  // Under `!`, nothing tells a generic method that it gives a truth value. Two negated patterns may clash.
  const bool is_inferred = with_parentheses(expression).part == Part::condition
                               ? typing_.may_infer_truth(node)
                               : typing_.is_inferred(node);
  expression.set(Trait::testable,
                 !is_inferred && !(expression.op == Operator::not_ && patterns_.any_in(expression.span)));
  expression.set(Trait::own_field, is_own_field(node));
  // The compiler numbers the methods that it makes of lambdas.
  if (node.is("lambda_expression"_k, "method_reference"_k) && unit_.reflects_on_members)
    expression.set(Trait::anchored);
  if (expression.is(Form::binary)) judge_binary(expression);
  if (is_store(expression)) expression.set(Trait::expands, expands(expression));
}

void JavaOutliner::judge_value(Construct& expression) {
  const Construct& whole = with_parentheses(expression);
  const std::string& exact = typing_.type_of(expression.node);
  const std::string target = plain_target_of(expression);
  const bool takes_target = is_arm(expression) && !target.empty();
  expression.type_name = exact.empty() || takes_target ? target : exact;
  if (is_tested(expression)) expression.type_name = "boolean";
  expression.type = coarse_type_of(expression.type_name);
  if (expression.is(Form::literal)) expression.type = type_of_literal(expression.node);
  expression.set(Trait::storable, may_store(expression.type_name));

  // What a condition assigns may count as assigned only when it is true.
  const bool guides_flow = is_tested(expression) && (expression.effect == Effect::writes ||
                                                     constants_.may_be_decided(expression.node));
  const bool is_in_chain = whole.parent->op == Operator::add && may_join_objects(expression);
  expression.set(Trait::replaceable, !expression.type_name.empty() && !unit_.reads_messages && !guides_flow &&
                                         !is_in_chain && !patterns_.any_in(expression.span) &&
                                         !is_lone_limit(expression) &&
                                         (takes_target || !constants_.is_needed(expression.node)));
}

/// The type to which the code around converts a value, if it does so alike with or without a conditional
/// expression in between. That one would unbox its arms, and might round them.
std::string JavaOutliner::plain_target_of(const Construct& expression) {
  const Construct* value = &with_parentheses(expression);
  if (is_arm(expression)) value = &with_parentheses(*value->parent);
  std::string target = typing_.target_of(value->node);
  if (!is_primitive(target)) return typing_.may_be_box(target) ? "" : target;
  const bool is_exact = target == "boolean" || target == "int" || target == "long";
  return is_exact && !without_parentheses(expression.node).is("null_literal"_k) ? target : "";
}

void JavaOutliner::judge_binary(Construct& binary) {
  const Construct& left = *binary.children.front();
  const Construct& right = *binary.children.back();
  const std::string_view operands = promoted(typing_.type_of(left.node), typing_.type_of(right.node));
  const bool guides_flow =
      patterns_.any_in(binary.span) || (is_junction(binary.op) && constants_.may_be_decided(binary.node));
  const bool may_become_cast = is_parenthesised_name(left) || is_parenthesised_name(right);
  binary.set(Trait::commutes,
             (binary.op != Operator::add || !operands.empty()) && !guides_flow && !may_become_cast);
  binary.set(Trait::negatable, is_equality(binary.op) || is_integral(operands));
  // Without `!= false`, its variable would come into scope.
  if (is_equality(binary.op) && patterns_.any_in(binary.span)) binary.set(Trait::builtin, false);
}

bool JavaOutliner::expands(const Construct& assignment) {
  const std::string& target = typing_.type_of(assignment.node);
  if (assignment.is(Form::unary))
    return is_numeric(target) && !assignment.children.front()->is(Form::parentheses);
  if (target == "String" || target == "boolean") return true;
  if (target == "double")
    return std::ranges::none_of(assignment.node.descendants(),
                                [&](Node part) { return may_skip_rounding(part); });
  if (assignment.op == Operator::none) return is_numeric(target);
  // The compound form hides a cast to the type of its target.
  return is_numeric(target) &&
         promoted(target,
                  is_shift(assignment.op) ? target : typing_.type_of(assignment.children.back()->node)) ==
             target;
}

/// In `double d = c ? i : 1f`, javac rounds `i` to a `float` only if the `?:` is in parentheses.
bool JavaOutliner::may_skip_rounding(Node expression) {
  if (!expression.is("ternary_expression"_k)) return false;
  const std::string target = typing_.target_of(expression);
  if (!target.empty() && target != "double") return false;
  const std::string_view first = unboxed(typing_.type_of(expression.child("consequence"_f)));
  const std::string_view second = unboxed(typing_.type_of(expression.child("alternative"_f)));
  const auto may_round = [](std::string_view whole, std::string_view real) {
    return (whole.empty() || is_integral(whole)) && (real.empty() || real == "float");
  };
  return may_round(first, second) || may_round(second, first);
}

bool JavaOutliner::is_groupable(const Construct& expression) {
  const Construct& whole = with_parentheses(expression);
  const Construct& parent = *whole.parent;
  const Node bare = without_parentheses(expression.node);
  const bool is_statement_expression = bare.is("assignment_expression"_k, "update_expression"_k,
                                               "method_invocation"_k, "object_creation_expression"_k);
  // Only in that form does the body of a lambda fit a method without a result.
  const bool may_be_statement = whole.node.parent().is("lambda_expression"_k) ||
                                (whole.node.parent().is("expression_statement"_k) && parent.is_statement());
  if (whole.usage == Usage::discarded || (may_be_statement && is_statement_expression)) return false;
  if (bare.is("array_initializer"_k) || is_lone_limit(expression) || may_skip_rounding(bare)) return false;
  if (parent.is(Form::assignment) && whole.part == Part::left) return false;
  // A final field is assigned only through a bare `this`, and only a bare name is rethrown precisely.
  if (bare.is("this"_k) && parent.is(Form::member)) return false;
  if (bare.is("identifier"_k) && parent.node.is("throw_statement"_k)) return false;

  const Node head = head_of(expression.node);
  const bool may_be_type = head && !typing_.variable_of(head) && bare.text() != "System.out";
  if (whole.part == Part::object && !parent.is(Form::index) && may_be_type) return false;
  if (head && may_follow_cast(text_after(unit_.tree, expression.span))) return false;
  return !text_before(unit_.tree, expression.span).ends_with("yield");
}

bool JavaOutliner::is_own_field(Node node) {
  const auto id = typing_.variable_of(node);
  const Node declarator = id ? unit_.declarator_of(*id) : Node();
  if (!declarator || names().binding(*id).kind != BindingKind::member || declarator.is("enum_constant"_k))
    return false;
  const Node declaration = declarator.parent();
  // Through `this`, a constant is none.
  const bool may_be_constant =
      is_final_with_value(declarator) && constants_.may_be_constant(declarator.child("value"_f));
  if (may_be_constant || declaration.is("constant_declaration"_k) || has_modifier(declaration, "static"_k))
    return false;
  const Binding& field = names().binding(*id);
  if (node.is("identifier"_k)) return !unit_.crosses(ScopeKind::type, unit_.use_in(node)->scope, *id);

  // In an initialiser, the bare name may not come before its declaration.
  const Node member = member_around(node);
  const auto [first, last] = local_scopes_.equal_range(field.name);
  return member.is("method_declaration"_k, "constructor_declaration"_k) &&
         std::none_of(first, last, [&](const auto& local) { return local.second.contains(node.span()); });
}

}  // namespace metamorphic::java
