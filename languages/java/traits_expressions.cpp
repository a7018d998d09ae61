// What holds of expressions.

#include <algorithm>

#include "languages/java/declarations.hpp"
#include "languages/java/outline.hpp"

namespace metamorphic::java {
namespace {

ValueType coarse_type_of(std::string_view type) {
  if (is_primitive(type))
    return type == "float" || type == "double" ? ValueType::floating : ValueType::integer;
  return type == "String" ? ValueType::text : ValueType::unknown;
}

/// The outermost parentheses around an expression, or itself.
const Construct& with_parentheses(const Construct& expression) {
  return expression.parent->is(Form::parentheses) ? with_parentheses(*expression.parent) : expression;
}

bool is_tested(const Construct& expression) {
  const Construct& whole = with_parentheses(expression);
  const Operator op = whole.parent->op;
  return whole.part == Part::condition || op == Operator::not_ || op == Operator::and_ || op == Operator::or_;
}

/// The first name of `a.b.c`. None if it is more than names and dots.
Node head_of(Node name) {
  while (name.is("field_access"_k) && name.child("field"_f).is("identifier"_k)) name = name.first_child();
  return name.is("identifier"_k) ? name : Node();
}

/// Whether the grammar may take a name in parentheses for a cast, if this text follows it.
bool may_follow_cast(std::string_view rest) {
  const auto skip_blanks = [&] {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
  };
  skip_blanks();
  if (rest.starts_with("++") || rest.starts_with("--")) rest.remove_prefix(2);
  skip_blanks();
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
  expression.effect = std::max(own_effect(expression), effect_of_conversion(expression));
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
                 !is_inferred && !(expression.op == Operator::not_ && has_pattern(expression.span)));
  expression.set(Trait::own_field, is_own_field(node));
  // The compiler numbers the methods that it makes of lambdas.
  if (node.is("lambda_expression"_k, "method_reference"_k) && unit_.reflects_on_members)
    expression.set(Trait::anchored);
  if (expression.is(Form::binary)) judge_binary(expression);
  if (node.is("assignment_expression"_k, "update_expression"_k))
    expression.set(Trait::expands, expands(expression));
}

void JavaOutliner::judge_value(Construct& expression) {
  const Construct& whole = with_parentheses(expression);
  const std::string& exact = typing_.type_of(expression.node);
  const std::string target = plain_target_of(expression);
  const bool is_arm = whole.parent->is(Form::conditional) && whole.part != Part::condition && !target.empty();
  expression.type_name = exact.empty() || is_arm ? target : exact;
  if (is_tested(expression)) expression.type_name = "boolean";
  expression.type = coarse_type_of(expression.type_name);
  if (expression.is(Form::literal)) expression.type = type_of_literal(expression.node);
  expression.set(Trait::storable, may_store(expression.type_name));

  // What a condition assigns may count as assigned only when it is true.
  const bool guides_flow = is_tested(expression) && (expression.effect == Effect::writes ||
                                                     constants_.may_be_decided(expression.node));
  const bool is_in_chain = whole.parent->op == Operator::add && may_join_objects(expression);
  expression.set(Trait::replaceable, !expression.type_name.empty() && !unit_.reads_messages && !guides_flow &&
                                         !is_in_chain && !has_pattern(expression.span) &&
                                         !is_lone_limit(expression) &&
                                         (is_arm || !constants_.is_needed(expression.node)));
}

/// The type to which the code around converts a value, if it does so alike with or without a conditional
/// expression in between. That one would unbox its arms, and might round them.
std::string JavaOutliner::plain_target_of(const Construct& expression) {
  const Construct* value = &with_parentheses(expression);
  const bool is_arm = value->parent->is(Form::conditional) && value->part != Part::condition;
  if (is_arm) value = &with_parentheses(*value->parent);
  std::string target = typing_.target_of(value->node);
  if (!is_primitive(target)) return typing_.may_be_box(target) ? "" : target;
  const bool is_exact = target == "boolean" || target == "int" || target == "long";
  return is_exact && !without_parentheses(expression.node).is("null_literal"_k) ? target : "";
}

void JavaOutliner::judge_binary(Construct& binary) {
  const Construct& left = *binary.children.front();
  const Construct& right = *binary.children.back();
  const std::string_view operands = promoted(typing_.type_of(left.node), typing_.type_of(right.node));
  const bool is_equality = binary.op == Operator::equal || binary.op == Operator::unequal;
  const bool is_junction = binary.op == Operator::and_ || binary.op == Operator::or_;
  const bool guides_flow =
      has_pattern(binary.span) || (is_junction && constants_.may_be_decided(binary.node));
  const bool may_become_cast = is_parenthesised_name(left) || is_parenthesised_name(right);
  binary.set(Trait::commutes,
             (binary.op != Operator::add || !operands.empty()) && !guides_flow && !may_become_cast);
  binary.set(Trait::negatable, is_equality || is_integral(operands));
  // Without `!= false`, its variable would come into scope.
  if (is_equality && has_pattern(binary.span)) binary.set(Trait::builtin, false);
}

bool JavaOutliner::expands(const Construct& assignment) {
  const std::string& target = typing_.type_of(assignment.node);
  if (assignment.is(Form::unary))
    return is_numeric(target) && !assignment.children.front()->is(Form::parentheses);
  if (target == "String" || target == "boolean") return true;
  if (target == "double") {
    for (const Node part : assignment.node.descendants()) {
      if (may_skip_rounding(part)) return false;
    }
    return true;
  }
  if (assignment.op == Operator::none) return is_numeric(target);
  // The compound form hides a cast to the type of its target.
  const bool is_shift = assignment.op == Operator::shift_left || assignment.op == Operator::shift_right;
  return is_numeric(target) &&
         promoted(target, is_shift ? target : typing_.type_of(assignment.children.back()->node)) == target;
}

Effect JavaOutliner::own_effect(const Construct& expression) {
  const Node node = expression.node;
  switch (node.kind()) {
    case "identifier"_k:
    case "field_access"_k:
      return effect_of_reading(node);
    case "assignment_expression"_k:
    case "update_expression"_k: {
      const Node target = without_parentheses(node.first_child());
      // The compiler follows the assignment of a final field as it does that of a local.
      return target.is("identifier"_k) || typing_.variable_of(target) ? Effect::writes : Effect::calls;
    }
    case "binary_expression"_k: {
      const Node divisor = node.child("right"_f);
      const bool may_be_zero = !divisor.is("decimal_integer_literal"_k) || divisor.text().starts_with('0');
      const bool divides = expression.op == Operator::divide || expression.op == Operator::remainder;
      return divides && may_be_zero && coarse_type_of(typing_.type_of(node)) != ValueType::floating
                 ? Effect::faults
                 : Effect::none;
    }
    case "cast_expression"_k:
      return is_primitive(typing_.type_of(node)) && is_primitive(typing_.type_of(node.child("value"_f)))
                 ? Effect::none
                 : Effect::faults;
    case "array_access"_k:
    case "array_creation_expression"_k:
    case "array_initializer"_k:
      return Effect::faults;
    case "method_invocation"_k:
    case "object_creation_expression"_k:
    case "lambda_expression"_k:
    case "class_literal"_k:
      return Effect::calls;
    default:
      return expression.is(Form::other_expression) && !node.is("instanceof_expression"_k) ? Effect::writes
                                                                                          : Effect::none;
  }
}

/// An operand is unboxed, or turned into a string, before the next one is evaluated.
Effect JavaOutliner::effect_of_conversion(const Construct& expression) {
  const Node parent = expression.node.parent();
  const Node sign = parent.child("operator"_f);
  const std::string& type = typing_.type_of(expression.node);
  if (is_primitive(type) || type == "String" || expression.is(Form::literal)) return Effect::none;
  if (sign.is("+"_k, "+="_k) && !is_primitive(unboxed(type))) return Effect::calls;
  if (expression.is(Form::self) || expression.part == Part::object || parent.is("instanceof_expression"_k) ||
      expression.parent->is(Form::parentheses))
    return Effect::none;
  if (sign.is("=="_k, "!="_k)) {
    const Node other =
        without_parentheses(parent.child(expression.part == Part::left ? "right"_f : "left"_f));
    const std::string& other_type = typing_.type_of(other);
    if (other.is("null_literal"_k, "this"_k) || !(other_type.empty() || is_primitive(other_type)))
      return Effect::none;
  }
  return typing_.may_be_box(type) ? Effect::faults : Effect::none;
}

/// Any field of another class may be volatile, or make the class initialise itself.
Effect JavaOutliner::effect_of_reading(Node variable) {
  const auto id = typing_.variable_of(variable);
  if (!id) return typing_.type_of(variable.first_child()).ends_with("[]") ? Effect::faults : Effect::calls;
  const Binding& binding = names().binding(*id);
  if (unit_.unsafe.contains(*id)) return Effect::calls;
  const Node value = typing_.declarator_of(*id).child("value"_f);
  const bool is_constant = unit_.finals.contains(*id) && type_of_literal(value) != ValueType::unknown &&
                           coarse_type_of(typing_.type_of(variable)) != ValueType::unknown &&
                           !value.is("null_literal"_k);
  if (binding.holds_value() || is_constant) return Effect::reads;
  const std::span<const Use> uses = names().uses_in(variable.span());
  const bool is_own = !variable.is("identifier"_k) || unit_.class_around(uses.front().scope) == binding.scope;
  return is_own ? Effect::reads_shared : Effect::calls;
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

  const std::string_view text = unit_.tree->text();
  const Node head = head_of(expression.node);
  const bool may_be_type = head && !typing_.variable_of(head) && bare.text() != "System.out";
  if (whole.part == Part::object && !parent.is(Form::index) && may_be_type) return false;
  if (head && may_follow_cast(text.substr(expression.span.end))) return false;
  return !text.substr(0, text.find_last_not_of(" \t\r\n", expression.span.begin - 1) + 1).ends_with("yield");
}

bool JavaOutliner::is_own_field(Node node) {
  const auto id = typing_.variable_of(node);
  const Node declarator = id ? typing_.declarator_of(*id) : Node();
  if (!declarator || !names().binding(*id).shared || declarator.is("enum_constant"_k)) return false;
  const Node declaration = declarator.parent();
  // Through `this`, a constant is none.
  const bool may_be_constant =
      unit_.finals.contains(*id) && constants_.may_be_constant(declarator.child("value"_f));
  if (may_be_constant || declaration.is("constant_declaration"_k) || has_modifier(declaration, "static"_k))
    return false;
  const Binding& field = names().binding(*id);
  if (node.is("identifier"_k))
    return unit_.class_around(names().uses_in(node.span()).front().scope) == field.scope;

  // In an initialiser, the bare name may not come before its declaration.
  Node member = node;
  while (!is_class_body(member.parent()) && !member.parent().is("enum_body_declarations"_k))
    member = member.parent();
  const auto [first, last] = local_scopes_.equal_range(field.name);
  return member.is("method_declaration"_k, "constructor_declaration"_k) &&
         std::none_of(first, last, [&](const auto& local) { return local.second.contains(node.span()); });
}

}  // namespace metamorphic::java
