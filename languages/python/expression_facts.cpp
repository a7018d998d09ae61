#include "languages/python/expression_facts.hpp"

#include <algorithm>
#include <vector>

#include "languages/python/phrases.hpp"
#include "languages/python/reflection.hpp"
#include "languages/python/signatures.hpp"
#include "languages/python/words.hpp"

namespace metamorphic::python {
namespace {

bool is_typed(const Construct* expression) {
  return expression->type != ValueType::unknown;
}

bool is_integral(const Construct& expression) {
  return expression.type == ValueType::integer || expression.type == ValueType::boolean;
}

bool is_numeric(const Construct& expression) {
  return is_integral(expression) || expression.type == ValueType::floating;
}

bool is_and_or(const Construct& expression) {
  return expression.is(Form::binary) && (expression.op == Operator::and_ || expression.op == Operator::or_);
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
  const Construct& last = *logic.children.back();
  const bool is_jump = is_branched_on(logic);
  logic.effect = is_typed(&first) ? Effect::none : Effect::calls;
  if (logic.op == Operator::not_) {
    logic.type = ValueType::boolean;
    logic.set(Trait::builtin, is_jump || !may_yield_tested_object(first));
    return;
  }
  const ValueType other = logic.children[logic.children.size() - 2]->type;
  logic.type = other == last.type ? other : ValueType::unknown;
  logic.set(Trait::builtin);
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

Node statement_after(const Tree& tree, Node statement) {
  const auto end_of = [](Node node) { return node.index() + node.subtree_size(); };
  const NodeRange later(&tree, end_of(statement), end_of(statement.parent()),
                        NodeRange::Walk::named_children);
  return later == NodeRange::end() ? Node() : *later;
}

}  // namespace

ExpressionFacts::ExpressionFacts(const Module& module, const Values& values, const DropOrder& drops)
    : module_(module),
      values_(values),
      stores_(values.stores()),
      drops_(drops),
      sees_order_(module.sees_drops || std::ranges::count(module.reflected, true) > 0),
      prints_type_errors_(can_print(module, "TypeError")) {}

void ExpressionFacts::judge(Construct& expression) const {
  const Node node = expression.node;
  if (expression.is(Form::literal, Form::name, Form::call)) expression.type = coarse_type(values_.of(node));
  switch (expression.form) {
    case Form::literal:
      if (node.is("true"_k, "false"_k)) expression.type = ValueType::boolean;
      if (node.is("none"_k)) expression.type = ValueType::null;
      if (node.is("integer"_k, "float"_k)) expression.precedence = scale::await;
      break;
    case Form::name:
      judge_name(expression);
      break;
    case Form::member:
      judge_member(expression);
      break;
    case Form::index:
      expression.effect = Effect::calls;
      break;
    case Form::call:
      judge_call(expression);
      break;
    case Form::unary:
      if (expression.op == Operator::not_) {
        judge_logic(expression);
      } else {
        expression.type = coarse_type(values_.of(node));
        expression.effect = is_typed(&expression) ? Effect::none : Effect::calls;
        expression.set(Trait::builtin, is_typed(&expression));
      }
      break;
    case Form::conditional:
      judge_logic(expression);
      break;
    case Form::binary:
      is_and_or(expression) ? judge_logic(expression) : judge_binary(expression);
      break;
    case Form::assignment:
      judge_assignment(expression);
      return;
    case Form::other_expression:
      judge_other(expression);
      break;
    default:
      break;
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

void ExpressionFacts::judge_name(Construct& name) const {
  name.effect = Effect::faults;
  if (!name.binding) return;
  const Binding& binding = module_.names.binding(*name.binding);
  const bool is_argument = binding.kind == BindingKind::parameter && stores_.only_binder(*name.binding);
  if (stores_.is_settled(*name.binding, name.span.begin) ||
      (is_argument && !module_.reflected[binding.scope])) {
    name.effect = Effect::reads;
  } else if (module_.safe_reads.contains(name.span.begin) && !module_.reflected[binding.scope]) {
    name.effect = binding.shared ? Effect::reads_shared : Effect::reads;
  }
}

void ExpressionFacts::judge_member(Construct& member) const {
  member.effect = Effect::calls;
  const std::string origin = stores_.origin_of(member.node);
  const std::string owner = origin.substr(0, origin.rfind('.'));
  const auto is_sibling = [&](const LibraryFunction& function) {
    return function.name.substr(0, function.name.rfind('.')) == owner;
  };
  if (origin.empty()) return;
  if (find_library_function(origin) != nullptr) {
    member.effect = Effect::reads;
  } else if (is_quiet_module(owner) || std::ranges::any_of(library_functions(), is_sibling)) {
    member.effect = Effect::faults;
  }
}

void ExpressionFacts::judge_call(Construct& call) const {
  static const WordSet give_truth("bool isinstance issubclass hasattr callable");
  call.effect = Effect::calls;
  if (is_typed(&call) && give_truth.contains(call.children.front()->node.text()))
    call.type = ValueType::boolean;
  if (!call.node.child("arguments"_f).is("argument_list"_k)) return;
  const std::vector<std::string_view> keywords = keywords_of(module_, stores_, call.node);
  for (std::size_t index = 0; index < keywords.size(); ++index) {
    Construct& argument = *call.children[index + 1];
    if (!argument.node.is("named_expression"_k)) argument.keyword = keywords[index];
  }
}

void ExpressionFacts::judge_binary(Construct& binary) const {
  if (binary.node.is("comparison_operator"_k)) return judge_comparison(binary);
  Construct& left = *binary.children[0];
  Construct& right = *binary.children[1];
  const bool is_own = is_typed(&left) && is_typed(&right);
  const bool are_integral = is_integral(left) && is_integral(right);
  binary.type = coarse_type(values_.of(binary.node));
  binary.effect = is_typed(&binary) ? Effect::none : (is_own ? Effect::faults : Effect::calls);
  binary.set(Trait::builtin, is_own);
  const bool is_ring = binary.op == Operator::add || binary.op == Operator::multiply;
  const bool is_bitwise = binary.op >= Operator::bit_or && binary.op <= Operator::bit_and;
  binary.set(Trait::commutes,
             (is_ring && is_numeric(left) && is_numeric(right)) || (is_bitwise && are_integral));

  // The compiler turns `"%s" % (a,)` into an f-string, which formats each item before it evaluates the next.
  if (binary.op == Operator::remainder && right.bare().node.is("tuple"_k)) {
    left.is_eager = right.is_eager = false;
    left.set(Trait::replaceable, false);
  }
}

void ExpressionFacts::judge_comparison(Construct& comparison) const {
  Construct& left = *comparison.children[0];
  Construct& right = *comparison.children[1];
  const Node operation = comparison.node.child("operators"_f);
  comparison.precedence = scale::comparison;
  left.slot = right.slot = scale::bit_or;
  const bool is_identity = operation.is("is"_k, "is not"_k);
  const bool is_equality = operation.is("=="_k, "!="_k);
  const bool searches = operation.is("in"_k, "not in"_k);
  const bool are_texts = left.type == ValueType::text && right.type == ValueType::text;
  const bool are_ordered = are_texts || (!searches && is_numeric(left) && is_numeric(right));
  const bool is_own = is_identity || are_ordered || (is_equality && is_typed(&left) && is_typed(&right));

  comparison.effect = is_own ? Effect::none : Effect::calls;
  if (is_own || searches) comparison.type = ValueType::boolean;
  comparison.set(Trait::builtin, is_own);
  if (comparison.op == Operator::other) return;
  const bool has_nan = left.type == ValueType::floating || right.type == ValueType::floating;
  comparison.set(Trait::negatable, is_own && (is_identity || is_equality || !has_nan));
  const bool has_one_judge = defers_comparison(left) || defers_comparison(right);
  comparison.set(Trait::commutes, is_own || (has_one_judge && (is_equality || !prints_type_errors_)));
  // Whether two equal constants are one object is up to the compiler.
  for (Construct* operand : {&left, &right}) {
    if (is_identity && operand->type != ValueType::null && is_immutable(*operand))
      operand->set(Trait::replaceable, false);
  }
}

void ExpressionFacts::judge_assignment(Construct& assignment) const {
  Construct& target = *assignment.child(Part::left);
  const Construct& value = *assignment.child(Part::right);
  assignment.set(Trait::groupable, false);
  // An immutable value has no `__iadd__`, and a variable has a type only if no operation on it can fail.
  assignment.set(Trait::expands, target.is(Form::name) && is_typed(&target));
  const bool is_plain = assignment.op == Operator::none;
  target.set(Trait::storable, target.is(Form::name) && (is_immutable(is_plain ? value : target) ||
                                                        lives_until_return(target.node)));
}

void ExpressionFacts::judge_declarator(Construct& declarator) const {
  // In a function an annotation is not evaluated. Type checkers want a value with these two.
  const std::string_view annotation = declarator.node.child("type"_f).text();
  declarator.set(Trait::separable, !annotation.empty() &&
                                       annotation.find("Final") == std::string_view::npos &&
                                       annotation.find("TypeAlias") == std::string_view::npos);
  const Construct* value = declarator.child(Part::value);
  if (value == nullptr) return;
  const Node name = declarator.node.child("left"_f);
  const Node next = statement_after(module_.tree, declarator.parent->node);
  const bool is_returned =
      next.is("return_statement"_k) && next.first_child().text() == name.text() && ends_function(next);
  declarator.type = value->type;
  declarator.set(Trait::storable, is_immutable(*value) || lives_until_return(name));
  const bool is_held_anyway = value->is(Form::name) && lives_until_return(value->node);
  // An annotation would go with its variable, and it mentions names and tells a type.
  declarator.set(Trait::transparent, declarator.binding && stores_.only_binder(*declarator.binding) &&
                                         annotation.empty() &&
                                         (is_immutable(*value) || is_returned || is_held_anyway));
}

void ExpressionFacts::judge_other(Construct& expression) const {
  const Node node = expression.node;
  const auto has = [&](Symbol kind) {
    return std::ranges::any_of(node.descendants().to_vector(), [&](Node part) { return part.is(kind); });
  };
  expression.precedence = tightest;
  expression.effect = Effect::calls;
  switch (node.kind()) {
    case "list"_k:
    case "tuple"_k:
      expression.effect = Effect::reads;
      break;
    case "expression_list"_k:
      expression.effect = Effect::reads;
      expression.precedence = loosest;
      // To the grammar, the parentheses would be part of the tuple.
      expression.set(Trait::groupable, false);
      break;
    case "concatenated_string"_k:
    case "string"_k:
      if (has("named_expression"_k)) expression.effect = Effect::writes;
      // With one field and nothing else, the value is whatever `__format__` gives.
      if (node.child_of_kind("string_content"_k) &&
          node.text().find_first_of("tT") > node.text().find_first_of("\"'"))
        expression.type = ValueType::text;
      break;
    case "comparison_operator"_k:
      expression.precedence = scale::comparison;
      if (values_.of(node) == Value::integer) expression.type = ValueType::boolean;
      break;
    case "await"_k:
      expression.precedence = scale::await;
      break;
    case "named_expression"_k:
      expression.effect = Effect::writes;
      [[fallthrough]];
    case "lambda"_k:
    case "yield"_k:
      expression.precedence = loosest;
      break;
    case "dictionary"_k:
    case "set"_k:
    case "list_comprehension"_k:
    case "set_comprehension"_k:
    case "dictionary_comprehension"_k:
      break;
    case "generator_expression"_k:
      // As the only argument, it shares the parentheses of the call.
      expression.set(Trait::groupable, node.field() != "arguments"_f);
      break;
    default:
      expression.precedence = loosest;
      expression.effect =
          node.is("list_splat"_k, "dictionary_splat"_k, "slice"_k, "pair"_k) ? Effect::calls : Effect::writes;
      expression.set(Trait::groupable, false);
  }
}

bool ExpressionFacts::is_immutable(const Construct& expression) const {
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
      if (values_.of(value.node) != Value::inert) return false;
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
bool ExpressionFacts::is_storable(const Construct& expression) const {
  if (expression.part == Part::other) return false;
  if (is_immutable(expression)) return true;
  const Node holder = expression.node.parent();
  if (holder.is("return_statement"_k)) return ends_function(holder);
  if (expression.parent->is(Form::declarator)) return lives_until_return(holder.child("left"_f));
  if (expression.is(Form::name)) {
    if (!expression.binding) return false;
    // A second global would give its object a later turn when the module ends.
    const bool is_seen_to_end = module_.sees_drops &&
                                module_.names.binding(*expression.binding).holds_value() &&
                                module_.names.uses_in(expression.span).front().scope == NameTable::file;
    return (stores_.is_settled(*expression.binding, expression.span.begin) && !is_seen_to_end) ||
           lives_until_return(expression.node);
  }
  // A class or a constant of a module lives as long as the module.
  const std::string_view member = expression.node.child("attribute"_f).text();
  return expression.is(Form::member) && member.front() >= 'A' && member.front() <= 'Z' &&
         !stores_.origin_of(expression.node).empty();
}

/// Whether a local keeps its value as long as a second local would.
bool ExpressionFacts::lives_until_return(Node name) const {
  const auto id = module_.binding_of(name);
  if (!id || module_.has_finalizers) return false;
  const Node binder = stores_.only_binder(*id);
  // The name of a function belongs to the code around it.
  Node outer = binder.parent().is("function_definition"_k) ? binder.parent().parent() : binder;
  while (outer && !outer.is("function_definition"_k, "for_statement"_k, "while_statement"_k))
    outer = outer.parent();
  return outer.is("function_definition"_k) &&
         module_.names.scope(module_.names.binding(*id).scope).kind == ScopeKind::function &&
         drops_.allows_copy_of(name);
}

/// Whether the locals end when this `return` has its value. A `finally` may go on, and the traceback of a
/// handled exception may keep the frame.
bool ExpressionFacts::ends_function(Node statement) const {
  if (module_.sees_drops && module_.keeps_frames) return false;
  Node function = statement;
  for (; function && !function.is("function_definition"_k); function = function.parent()) {
    if (function.is("try_statement"_k, "with_statement"_k)) return false;
  }
  return !module_.has_finalizers || std::ranges::none_of(function.descendants().to_vector(), [](Node node) {
    return node.is("try_statement"_k, "with_statement"_k);
  });
}

}  // namespace metamorphic::python
