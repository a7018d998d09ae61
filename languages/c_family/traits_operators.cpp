// What the operators of C and C++ need of their operands, and what they give.

#include <algorithm>

#include "kinds/c.hpp"
#include "languages/c_family/keywords.hpp"
#include "languages/c_family/outline.hpp"

namespace metamorphic::c {
namespace {

Type type_of_arithmetic(Operator op, const Type& left, const Type& right) {
  if (is_shift(op)) return common_type(left, int_type());
  if (left.points() && right.points()) return {ValueType::integer};
  if (left.points() || right.points()) {
    const bool has_offset = left.is_whole() || right.is_whole() || op == Operator::add;
    return has_offset ? decayed(left.points() ? left : right) : Type{};
  }
  return common_type(left, right);
}

}  // namespace

void FamilyOutliner::need_place(Construct& expression) {
  expression.usage = Usage::place;
  expression.set(Trait::replaceable, false);
  const bool passes_on =
      expression.is(Form::parentheses, Form::conditional) || expression.node.is("comma_expression"_k);
  for (Construct* child : expression.children) {
    if (passes_on && child->part != Part::condition && child->part != Part::start) need_place(*child);
  }
}

void FamilyOutliner::need_value(Construct& operand, const Type& wanted) {
  const Type& type = type_of(operand);
  // A constant zero may be a null pointer, and a compound literal ends with its block.
  const bool may_be_null = operand.effect == Effect::none && type.kind != ValueType::floating &&
                           !wanted.is_number() && literal_value_of(operand.node) < 1;
  const bool holds = type.is_scalar() && !may_be_null && (is_cpp_ || !operand.has(Trait::lingers));
  for (Construct* inner = &operand;; inner = inner->children.front()) {
    if (inner->usage == Usage::place) inner->usage = Usage::value;
    inner->set(Trait::replaceable, holds);
    if (may_be_null && !inner->is(Form::parentheses)) inner->is_eager = false;
    if (!inner->is(Form::parentheses)) break;
  }
}

void FamilyOutliner::assume_call(Construct& operation) {
  operation.effect = Effect::calls;
  operation.set(Trait::lingers);
  for (Construct* operand : operation.children) {
    need_place(*operand);
    operand->is_eager = false;
  }
}

bool FamilyOutliner::judge_builtin(Construct& operation) {
  // `and`, `not` and `<=>` are no operators of the phrasebook.
  const auto is_built_in = [&](const Construct* operand) { return type_of(*operand).is_built_in(); };
  const bool is_known =
      operation.op != Operator::other || is_any_of(text_of(operation.token), {"-", "+", "~"});
  const bool holds = !is_cpp_ || (is_known && std::ranges::all_of(operation.children, is_built_in));
  operation.set(Trait::builtin, holds);
  operation.effect = Effect::none;
  if (!holds) assume_call(operation);
  return holds;
}

void FamilyOutliner::judge_unary(Construct& unary) {
  Construct& operand = *unary.children.front();
  const Type& type = type_of(operand);
  if (operand.span.begin == unary.span.begin) unary.precedence = brace_precedence::postfix;
  if (!judge_builtin(unary)) return;
  if (unary.op == Operator::address_of) {
    need_place(operand);
    // In C++ a lambda or a member function may add `const`.
    set_type(unary, derived_from(is_cpp_ ? Type{} : type, ValueType::pointer));
  } else if (unary.op == Operator::increment || unary.op == Operator::decrement) {
    unary.effect = effect_of_store(operand);
    // The grammar would read `(T)n += 1` as the cast of an assignment.
    unary.set(Trait::expands,
              type.is_scalar() && type.kind != ValueType::boolean && !operand.node.is("cast_expression"_k));
    set_type(unary, decayed(type));
  } else if (unary.op == Operator::dereference) {
    need_value(operand, {});
    set_type(unary, type.kind == ValueType::function ? type : type.pointee());
    unary.effect = effect_of_reading(type_of(unary), Effect::faults);
    const Construct& sum = operand.bare();
    const auto decays = [&](const Construct* term) { return decays_freely(*term); };
    // GNU C adds to a pointer to a function, but gives it no subscript.
    if (sum.op == Operator::add &&
        (unary.type == ValueType::function || !std::ranges::all_of(sum.children, decays)))
      unary.set(Trait::builtin, false);
  } else {
    need_value(operand, type);
    set_type(unary, unary.op == Operator::not_ ? truth() : common_type(type, int_type()));
  }
}

void FamilyOutliner::judge_binary(Construct& binary) {
  if (!judge_builtin(binary)) return;
  Construct& left = *binary.children.front();
  Construct& right = *binary.children.back();
  const Type& first = type_of(left);
  const Type& second = type_of(right);
  const bool is_logical = is_junction(binary.op);
  const bool compares = binary.op >= Operator::equal && binary.op <= Operator::greater_or_equal;
  need_value(left, compares ? second : first);
  need_value(right, compares ? first : second);
  const auto is_exact = [](const Type& type) {
    return type.is_built_in() && type.kind != ValueType::floating;
  };
  const bool are_exact = is_exact(first) && is_exact(second);
  // The vectors of GNU C are compared element by element.
  const bool gives_truth = is_logical || (compares && (first.is_built_in() && second.is_built_in()));
  set_type(binary,
           gives_truth ? truth() : (compares ? Type{} : type_of_arithmetic(binary.op, first, second)));
  binary.effect = observes_floats_ && !are_exact ? Effect::calls : effect_of_operator(binary.node);
  binary.set(Trait::negatable, compares && (are_exact || binary.op <= Operator::unequal));
  // Of two NaNs, a sum or a product keeps the sign of the first.
  const bool may_keep_nan = (binary.op == Operator::add || binary.op == Operator::multiply) &&
                            !is_exact(first) && !is_exact(second) && !left.is(Form::literal) &&
                            !right.is(Form::literal);
  const bool is_symmetric = is_logical || compares || binary.op == Operator::add ||
                            binary.op == Operator::multiply ||
                            (binary.op >= Operator::bit_or && binary.op <= Operator::bit_and);
  binary.set(Trait::commutes, is_symmetric && !may_keep_nan);
  if (!is_logical) return;
  keep_constant(left);
  if (may_be_shielded(right) || (may_be_constant(left) && right.effect != Effect::none))
    binary.set(Trait::commutes, false);
}

/// Whether a compiler may know the outcome of a test. What the test skips then need not be constant, or even
/// be defined anywhere.
bool FamilyOutliner::may_be_constant(const Construct& test) {
  if (test.effect == Effect::none || test.node.is("sizeof_expression"_k, "alignof_expression"_k)) return true;
  if (test.is(Form::name)) return type_of(test).is_const;
  const auto holds = [&](const Construct* part) { return may_be_constant(*part); };
  if (test.children.empty()) return false;
  if (test.is(Form::conditional) || is_junction(test.op)) return holds(test.children.front());
  return std::ranges::all_of(test.children, holds);
}

void FamilyOutliner::keep_constant(Construct& test) {
  if (may_be_constant(test)) test.is_eager = false;
}

/// Whether the first operand of `&&` or `||` may be what keeps the second from doing harm.
bool FamilyOutliner::may_be_shielded(const Construct& operand) {
  if (operand.effect == Effect::none) return false;
  const Construct& statement = *operand.statement();
  const auto says = [&](std::string_view word) { return unit_.says(statement.span, word); };
  if (statement.is(Form::declaration) && (says("static") || says("constexpr") || (is_cpp_ && says("const"))))
    return true;
  const bool may_run_early = may_run_in_compiler(function_around(operand));
  return any_part(operand, [&](const Construct& part) {
    return may_be_undefined(part) || may_be_unset_field(part) || (may_run_early && may_be_no_constant(part));
  });
}

/// A compiler refuses to read most shared variables, to overflow a fraction, to take an address for a number,
/// and to tell some addresses apart.
bool FamilyOutliner::may_be_no_constant(const Construct& part) {
  if (part.children.empty()) return part.effect >= Effect::reads_shared || part.type == ValueType::array;
  const auto points = [&](const Construct* operand) { return type_of(*operand).points(); };
  return part.type == ValueType::floating ||
         (part.is(Form::binary, Form::other_expression) && std::ranges::all_of(part.children, points));
}

/// Like a local, a field may have no value yet.
bool FamilyOutliner::may_be_unset_field(const Construct& part) const {
  if (!is_cpp_ || !part.is(Form::name) || part.effect != Effect::reads_shared) return false;
  if (names().binding(*part.binding).scope > NameTable::file) return false;
  std::vector<Node> declarators;
  append_entries(types_.index().declarators, text_of(part.span), declarators);
  return std::ranges::any_of(declarators,
                             [](Node declarator) { return declarator.parent().is("field_declaration"_k); });
}

/// For what has no effect and still needs fit operands: signed and pointer arithmetic, the order of pointers,
/// and the conversion of a fraction to an integer.
bool FamilyOutliner::may_be_undefined(const Construct& operation) {
  if (operation.children.empty() || operation.effect == Effect::none) return false;
  const Type& result = type_of(operation);
  const Type& first = type_of(*operation.children.front());
  if (operation.is(Form::other_expression)) return first.kind == ValueType::floating && result.is_whole();
  if (operation.op >= Operator::less && operation.op <= Operator::greater_or_equal) return first.points();
  const bool may_overflow = is_any_of(text_of(operation.token), {"+", "-", "*", "<<"});
  return may_overflow && !result.is_unsigned && result.kind != ValueType::floating;
}

/// After `int t = i++;`, the value cannot stand for `t` in `i = t`: the two stores would have no order.
void FamilyOutliner::keep_stores_apart(const Construct& assignment) {
  const Construct* statement = assignment.statement();
  const Construct* above = statement != nullptr ? statement->previous() : nullptr;
  const std::optional<BindingId> target = assignment.children.front()->binding;
  if (!target || above == nullptr || !above->is(Form::declaration)) return;
  const Binding& binding = names().binding(*target);
  if (!binding.shared && binding.scope > NameTable::file &&
      std::ranges::count(names().uses_in(above->span), *target, &Use::binding) == 0)
    return;
  const auto may_store = [](const Construct& part) {
    return is_store(part) ||
           (part.is(Form::other_expression) && part.children.empty() && part.effect >= Effect::calls);
  };
  for (Construct* declarator : above->children) {
    if (any_part(*declarator, may_store)) declarator->set(Trait::transparent, false);
  }
}

void FamilyOutliner::judge_assignment(Construct& assignment) {
  Construct& target = *assignment.children.front();
  Construct& value = *assignment.children.back();
  const Type& type = type_of(target);
  if (!judge_builtin(assignment)) return;
  need_value(value, type);
  set_type(assignment, decayed(type));
  assignment.effect = effect_of_store(target);
  keep_stores_apart(assignment);
  // In `n = n - p` and `p = p - q` the long form has no short one.
  const bool is_long = assignment.op == Operator::none && value.is(Form::binary);
  const Construct& operand = is_long ? *value.children.back() : value;
  assignment.set(Trait::expands, type.is_scalar() && (type_of(operand).is_number() || !is_long));
}

void FamilyOutliner::judge_conditional(Construct& conditional) {
  Construct& test = *conditional.child(Part::condition);
  Construct& first = *conditional.child(Part::body);
  Construct& second = *conditional.child(Part::otherwise);
  const Type one = decayed(type_of(first));
  const Type other = decayed(type_of(second));
  if (!judge_builtin(conditional)) return;
  need_value(test, type_of(test));
  keep_constant(test);
  need_value(first, other);
  need_value(second, one);
  if (one.is_number() && other.is_number()) {
    // C++ does not promote arms of one type.
    const bool may_stay_small = is_cpp_ && one.rank <= Rank::small && other.rank <= Rank::small;
    set_type(conditional,
             may_stay_small ? (agree(one, other) ? one : Type{ValueType::integer}) : common_type(one, other));
  } else if (one.points() || other.points()) {
    set_type(conditional, agree(one, other) ? one : Type{ValueType::pointer});
  }
}

}  // namespace metamorphic::c
