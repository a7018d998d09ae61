// What is promised of expressions. Most promises need operands that are known to be built in.

#include <algorithm>
#include <vector>

#include "languages/python/outline.hpp"
#include "languages/python/signatures.hpp"

namespace metamorphic::python {
namespace {

bool is_typed(const Construct* expression) {
  return expression->type != ValueType::unknown;
}

bool is_and_or(const Construct& expression) {
  return expression.is(Form::binary) && is_junction(expression.op);
}

/// Whether Python compiles it to jumps, which ask each operand for its truth at most once.
bool is_branched_on(const Construct& expression) {
  const Construct& parent = *expression.parent;
  if (expression.part == Part::condition) return true;
  return (parent.is(Form::parentheses, Form::conditional) || is_and_or(parent) ||
          parent.op == Operator::not_) &&
         is_branched_on(parent);
}

/// Whether it may yield an object that it has asked for its truth. A test of that value asks again.
bool may_yield_tested_object(const Construct& construct) {
  const Construct& value = construct.bare();
  if (is_typed(&value)) return false;
  if (value.is(Form::conditional))
    return may_yield_tested_object(*value.children[1]) || may_yield_tested_object(*value.children[2]);
  if (is_and_or(value)) return !is_typed(value.children[0]) || may_yield_tested_object(*value.children[1]);
  return value.is(Form::other_expression) && value.node.is("comparison_operator"_k);
}

/// Whether it asks an object for its truth more often as a value than as a condition, as `not (a and b)`
/// does.
bool asks_twice_as_value(const Construct& construct) {
  const Construct& logic = construct.bare();
  const bool tests_first = is_and_or(logic) || logic.op == Operator::not_;
  if (tests_first && may_yield_tested_object(*logic.children.front())) return true;
  return (tests_first || logic.is(Form::conditional)) &&
         std::ranges::any_of(logic.children, [](const Construct* part) {
           return part->part != Part::condition && asks_twice_as_value(*part);
         });
}

/// Its own comparisons leave all other types, and its subclasses, to the other operand. A float or a bool
/// would answer for a subclass of int.
bool defers_comparison(const Construct& operand) {
  return operand.type == ValueType::text || operand.type == ValueType::null ||
         (operand.type == ValueType::integer && operand.bare().is(Form::literal));
}

/// Whether an object that was asked for its truth may come from further inside than its first operand.
bool may_pass_on_tested_object(const Construct& construct) {
  const Construct& value = construct.bare();
  return value.is(Form::conditional) ? may_yield_tested_object(value)
                                     : is_and_or(value) && may_yield_tested_object(*value.children[1]);
}

void judge_logic(Construct& logic) {
  const Construct& first = *logic.children.front();
  const bool is_jump = is_branched_on(logic);
  logic.set(Trait::builtin, logic.op != Operator::not_ || is_jump || !may_yield_tested_object(first));
  logic.set(Trait::commutes, is_and_or(logic) && logic.type == ValueType::boolean);
  // The compiler saves the second question only if the two jumps are adjacent and on one line.
  if (!is_jump && is_and_or(logic) && may_pass_on_tested_object(first))
    logic.children.front()->pin = &guards::fixed_form;
  // `(a and b) and c` may ask a false `a` twice, where `a and b and c` asks once.
  if (!is_jump && is_and_or(logic) && first.bare().op == logic.op && may_yield_tested_object(first)) {
    for (Construct* inner = logic.children.front();; inner = inner->children.front()) {
      inner->set(Trait::groupable, false);
      if (!inner->is(Form::parentheses)) break;
    }
  }
}

void judge_arithmetic(Construct& binary) {
  Construct& left = *binary.children[0];
  Construct& right = *binary.children[1];
  const bool are_integral = is_integral(left.type) && is_integral(right.type);
  binary.set(Trait::builtin, is_typed(&left) && is_typed(&right));
  const bool is_ring = binary.op == Operator::add || binary.op == Operator::multiply;
  const bool is_bitwise = binary.op >= Operator::bit_or && binary.op <= Operator::bit_and;
  binary.set(Trait::commutes,
             (is_ring && is_numeric(left.type) && is_numeric(right.type)) || (is_bitwise && are_integral));

  // The compiler turns `"%s" % (a,)` into an f-string, which formats each item before it evaluates the next.
  if (binary.op == Operator::remainder && right.bare().node.is("tuple"_k)) {
    left.is_eager = right.is_eager = false;
    left.set(Trait::replaceable, false);
  }
}

/// For an expression without a form of its own.
void judge_grouping(Construct& expression) {
  const Node node = expression.node;
  const bool is_atom = is_collection(node) || node.is("string"_k, "concatenated_string"_k);
  expression.precedence = is_atom ? tightest : loosest;
  if (node.is("comparison_operator"_k)) expression.precedence = scale::comparison;
  if (node.is("await"_k)) expression.precedence = scale::await;
  // A generator that is the only argument shares the parentheses of the call. To the grammar, those around
  // an `expression_list` would be part of the tuple.
  expression.set(Trait::groupable, is_atom ? node.field() != "arguments"_f
                                           : node.is("comparison_operator"_k, "await"_k, "named_expression"_k,
                                                     "lambda"_k, "yield"_k));
}

}  // namespace

void PythonOutliner::judge_expression(Construct& expression) {
  const Node node = expression.node;
  if (expression.is(Form::assignment)) return judge_assignment(expression);
  // The outline lacks the parts of a stub's expressions, and the targets of such an assignment.
  const bool is_closed =
      expression.is(Form::other_expression) && (unit_.is_stub_file || node.is("assignment"_k));
  if (!is_closed) {
    expression.type = typing_.type_of(node);
    expression.effect = typing_.own_effect(node);
  }
  if (expression.is(Form::literal) && node.is("integer"_k, "float"_k)) expression.precedence = scale::await;
  if (expression.is(Form::call)) judge_call(expression);
  if (expression.is(Form::other_expression)) judge_grouping(expression);
  if (expression.is(Form::conditional) || is_and_or(expression) || expression.op == Operator::not_) {
    judge_logic(expression);
  } else if (expression.is(Form::unary)) {
    expression.set(Trait::builtin, is_typed(&expression));
  } else if (expression.is(Form::binary)) {
    node.is("comparison_operator"_k) ? judge_comparison(expression) : judge_arithmetic(expression);
  }
  const bool asks_as_often = is_branched_on(expression) || !may_yield_tested_object(expression);
  expression.set(Trait::testable, asks_as_often);
  // Moving a `:=` past another store would change which variable is named first.
  const auto assigns = [](const Construct* part) { return part->effect == Effect::writes; };
  const bool takes_turn =
      sees_order_ && (assigns(&expression) || std::ranges::any_of(expression.children, assigns));
  expression.set(Trait::replaceable, !takes_turn);
  if (takes_turn && expression.is(Form::conditional)) expression.set(Trait::builtin, false);
  expression.set(Trait::storable, is_storable(expression));
}

void PythonOutliner::judge_call(Construct& call) const {
  if (!call.node.child("arguments"_f).is("argument_list"_k)) return;
  const std::vector<std::string_view> keywords = keywords_of(unit_, stores_, call.node);
  for (std::size_t index = 0; index < keywords.size(); ++index) {
    Construct& argument = *call.children[index + 1];
    if (!argument.node.is("named_expression"_k)) argument.keyword = keywords[index];
  }
}

void PythonOutliner::judge_comparison(Construct& comparison) {
  Construct& left = *comparison.children[0];
  Construct& right = *comparison.children[1];
  const Node operation = comparison.node.child("operators"_f);
  comparison.precedence = scale::comparison;
  left.slot = right.slot = scale::bit_or;
  const bool is_identity = operation.is("is"_k, "is not"_k);
  const bool is_equality = operation.is("=="_k, "!="_k);
  const bool is_own = typing_.is_builtin_comparison(comparison.node);
  comparison.set(Trait::builtin, is_own);
  if (comparison.op == Operator::other) return;
  const bool has_nan = left.type == ValueType::floating || right.type == ValueType::floating;
  comparison.set(Trait::negatable, is_own && (is_identity || is_equality || !has_nan));
  const bool has_one_judge = defers_comparison(left) || defers_comparison(right);
  comparison.set(Trait::commutes, is_own || (has_one_judge && (is_equality || !unit_.prints_type_errors)));
  // Whether two equal constants are one object is up to the compiler.
  for (Construct* operand : {&left, &right}) {
    if (is_identity && operand->type != ValueType::null && is_immutable(*operand))
      operand->set(Trait::replaceable, false);
  }
}

void PythonOutliner::judge_assignment(Construct& assignment) const {
  Construct& target = *assignment.child(Part::left);
  const Construct& value = *assignment.child(Part::right);
  assignment.set(Trait::groupable, false);
  // An immutable value has no `__iadd__`, and a variable has a type only if no operation on it can fail.
  assignment.set(Trait::expands, target.is(Form::name) && is_typed(&target));
  const bool is_plain = assignment.op == Operator::none;
  target.set(Trait::storable, target.is(Form::name) && (is_immutable(is_plain ? value : target) ||
                                                        lives_until_return(target.node)));
}

bool PythonOutliner::is_immutable(const Construct& expression) const {
  // The answer covers the arms of a conditional, so a long chain of them is asked only once.
  if (asks_twice_as_value(expression)) return false;
  for (std::vector<const Construct*> arms{&expression}; !arms.empty();) {
    const Construct& value = arms.back()->bare();
    arms.pop_back();
    if (is_typed(&value) || value.is(Form::literal)) continue;
    if (value.is(Form::conditional)) {
      for (const Construct* part : value.children) {
        if (part->part != Part::condition) arms.push_back(part);
      }
    } else if (value.is(Form::name)) {
      if (typing_.of(value.node) != Value::inert) return false;
    } else if (!value.node.is("tuple"_k) || !std::ranges::all_of(value.children, [&](const Construct* part) {
                 return is_immutable(*part);
               })) {
      return false;
    }
  }
  return true;
}

/// A temporary keeps its value alive until the function returns. That shows if the value has a finalizer, as
/// an open file has.
bool PythonOutliner::is_storable(const Construct& expression) const {
  if (expression.part == Part::other) return false;
  if (is_immutable(expression)) return true;
  const Node holder = expression.node.parent();
  if (holder.is("return_statement"_k)) return ends_function(holder);
  if (expression.parent->is(Form::declarator)) return lives_until_return(holder.child("left"_f));
  if (expression.is(Form::name)) {
    if (!expression.binding) return false;
    // A second global would give its object a later turn when the module ends.
    const bool is_seen_to_end = unit_.sees_drops && unit_.names.binding(*expression.binding).holds_value() &&
                                unit_.names.uses_in(expression.span).front().scope == NameTable::file;
    return (stores_.is_settled(*expression.binding, expression.span.begin) && !is_seen_to_end) ||
           lives_until_return(expression.node);
  }
  // A class or a constant of a module lives as long as the module.
  const std::string_view member = expression.node.child("attribute"_f).text();
  return expression.is(Form::member) && member.front() >= 'A' && member.front() <= 'Z' &&
         !stores_.origin_of(expression.node).empty();
}

/// Whether a local keeps its value as long as a second local would.
bool PythonOutliner::lives_until_return(Node name) const {
  const auto id = unit_.binding_of(name);
  if (!id || unit_.has_finalizers) return false;
  const Node binder = stores_.only_binder(*id);
  // The name of a function belongs to the code around it.
  const Node outer =
      enclosing(binder.parent().is("function_definition"_k) ? binder.parent().parent() : binder,
                "function_definition"_k, "for_statement"_k, "while_statement"_k);
  return outer.is("function_definition"_k) &&
         unit_.names.scope(unit_.names.binding(*id).scope).kind == ScopeKind::function &&
         drops_.allows_copy_of(name);
}

/// Whether the locals end when this `return` has its value. A `finally` may go on, and the traceback of a
/// handled exception may keep the frame.
bool PythonOutliner::ends_function(Node statement) const {
  if ((unit_.sees_drops && unit_.keeps_frames) || lies_in_try_or_with(statement)) return false;
  return !unit_.has_finalizers ||
         !holds_kind(function_around(statement), "try_statement"_k, "with_statement"_k);
}

}  // namespace metamorphic::python
