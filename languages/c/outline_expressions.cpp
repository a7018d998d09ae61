// The types, effects and traits of the expressions of C and C++.

#include <algorithm>
#include <utility>

#include "languages/c/family_outliner.hpp"
#include "languages/c/keywords.hpp"

namespace metamorphic::c {
namespace {

long literal_value_of(const Construct& expression) {
  const Node node = expression.bare().node;
  return node.is("number_literal"_s) ? value_of_number(node.text()) : -1;
}

/// Division faults on zero, and a shift is undefined past the width of its type.
Effect effect_of_operator(Operator op, const Construct& right) {
  constexpr long widest_safe_shift = 30;
  const long value = literal_value_of(right);
  const bool divides = op == Operator::divide || op == Operator::remainder;
  const bool shifts = op == Operator::shift_left || op == Operator::shift_right;
  return (divides && value < 1) || (shifts && (value < 0 || value > widest_safe_shift)) ? Effect::faults
                                                                                        : Effect::none;
}

/// What is not known may be volatile.
Effect effect_of_reading(const Type& type, Effect least) {
  return type.kind == ValueType::unknown || type.kind == ValueType::record ? Effect::calls : least;
}

Type type_of_arithmetic(Operator op, const Type& left, const Type& right) {
  if (op == Operator::shift_left || op == Operator::shift_right) return common_type(left, int_type());
  if (left.points() && right.points()) return {ValueType::integer};
  if (left.points() || right.points()) {
    const bool has_offset = left.is_whole() || right.is_whole() || op == Operator::add;
    return has_offset ? decayed(left.points() ? left : right) : Type{};
  }
  return common_type(left, right);
}

}  // namespace

void FamilyOutliner::set_type(Construct& construct, Type type) {
  // In C++ a lambda or a member function may add `const` to an array.
  const auto is_array = [](const Construct* operand) { return operand->type == ValueType::array; };
  if (is_cpp_ && type.points() && std::ranges::any_of(construct.children, is_array)) type.spelling.clear();
  construct.type = type.kind;
  construct.type_name = type.is_scalar() ? type.spelling : "";
  construct.set(Trait::storable, !construct.type_name.empty());
  construct.set(Trait::testable, construct.is_expression() && (!is_cpp_ || type.is_built_in()));
  type_of(construct) = std::move(type);
}

Type FamilyOutliner::truth() const {
  return is_cpp_ ? Type{ValueType::boolean, Rank::small, "bool"}
                 : Type{ValueType::boolean, Rank::int_, "int"};
}

void FamilyOutliner::need_place(Construct& expression) {
  expression.usage = Usage::place;
  expression.set(Trait::replaceable, false);
  const bool passes_on =
      expression.is(Form::parentheses, Form::conditional) || expression.node.is("comma_expression"_s);
  for (Construct* child : expression.children) {
    if (passes_on && child->part != Part::condition && child->part != Part::start) need_place(*child);
  }
}

void FamilyOutliner::need_value(Construct& operand, const Type& wanted) {
  const Type& type = type_of(operand);
  // A constant zero may be a null pointer, and a compound literal ends with its block.
  const bool may_be_null = operand.effect == Effect::none && type.kind != ValueType::floating &&
                           !wanted.is_number() && literal_value_of(operand) < 1;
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

void FamilyOutliner::judge_expression(Construct& expression) {
  set_type(expression, {});
  switch (expression.form) {
    case Form::literal:
      return judge_literal(expression);
    case Form::name:
      return judge_name(expression);
    case Form::self:
      return;
    case Form::parentheses:
      return set_type(expression, type_of(*expression.children.front()));
    case Form::unary:
      return judge_unary(expression);
    case Form::binary:
      return judge_binary(expression);
    case Form::assignment:
      return judge_assignment(expression);
    case Form::conditional:
      return judge_conditional(expression);
    case Form::member:
    case Form::index:
      return judge_access(expression);
    case Form::call:
      return judge_call(expression);
    default:
      return judge_other(expression);
  }
}

void FamilyOutliner::judge_literal(Construct& literal) {
  const std::string_view text = literal.node.text();
  literal.effect = Effect::none;
  if (literal.node.is("number_literal"_s)) {
    set_type(literal, type_of_number(text.substr(text.find_first_not_of("+-"))));
  } else if (literal.node.is("char_literal"_s)) {
    const bool is_one_byte =
        text.starts_with('\'') && (text.size() == 3 || (text.size() == 4 && text[1] == '\\'));
    const Type character = is_cpp_ ? Type{ValueType::integer, Rank::small, "char"} : int_type();
    set_type(literal, is_one_byte ? character : Type{ValueType::integer});
  } else if (literal.node.is("string_literal"_s)) {
    set_type(literal, {ValueType::text});
    // It may initialise an array.
    const Construct& parent = *literal.parent;
    if (parent.node.is("initializer_list"_s, "initializer_pair"_s) ||
        (parent.is(Form::declarator) && types_.of_declarator(parent.node).kind != ValueType::pointer))
      literal.set(Trait::groupable, false);
  } else {
    set_type(literal, literal.node.is("null"_s) ? Type{ValueType::null} : truth());
  }
}

void FamilyOutliner::judge_name(Construct& name) {
  if (!name.binding) return;
  const Binding& binding = names().binding(*name.binding);
  set_type(name, type_of_name(name));
  const Type& type = type_of(name);
  const bool is_automatic = binding.kind == BindingKind::variable && binding.scope > NameTable::file;
  if (type.kind == ValueType::function || (binding.kind == BindingKind::constant && type.is_whole())) {
    name.effect = Effect::none;
  } else if (type.kind == ValueType::array && !type.is_reference) {
    name.effect = Effect::reads;
  } else if (type.is_reference || (is_automatic && !has_value(name))) {
    name.effect = effect_of_reading(type, Effect::faults);
  } else {
    const bool is_shared = binding.shared || binding.scope <= NameTable::file;
    name.effect = effect_of_reading(type, is_shared ? Effect::reads_shared : Effect::reads);
  }
}

bool FamilyOutliner::has_value(const Construct& name) const {
  if (source_.assigned_reads.contains(name.span.begin)) return true;
  const Binding& binding = names().binding(*name.binding);
  const Span first = names().uses()[binding.uses.front()].span;
  const std::size_t equals = source_.index_at(first.end);
  // Its own initialiser ends with the statement, at the latest.
  const Construct* statement = name.statement();
  return text_at(source_.code, equals) == "=" && statement != nullptr && statement->span.begin > first.end;
}

Effect FamilyOutliner::effect_of_store(const Construct& target) const {
  const Construct* root = &target.bare();
  while (root->is(Form::member) && root->op == Operator::none) root = &root->children.front()->bare();
  if (root->is(Form::member, Form::index) || root->op == Operator::dereference) return Effect::calls;
  return effect_of_unread(root->span);
}

/// For code that may do anything to the variables that it names.
Effect FamilyOutliner::effect_of_unread(Span span) const {
  const bool names_own_variable = std::ranges::any_of(names().uses_in(span), [&](const Use& use) {
    return names().binding(use.binding).holds_value() && !names().binding(use.binding).shared;
  });
  return names_own_variable ? Effect::writes : Effect::calls;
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
    unary.set(Trait::expands, type.is_scalar() && type.kind != ValueType::boolean);
    set_type(unary, decayed(type));
  } else if (unary.op == Operator::dereference) {
    need_value(operand, {});
    set_type(unary, type.kind == ValueType::function ? type : type.pointee());
    unary.effect = effect_of_reading(type_of(unary), Effect::faults);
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
  const bool is_logical = binary.op == Operator::and_ || binary.op == Operator::or_;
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
  binary.effect = observes_floats_ && !are_exact ? Effect::calls : effect_of_operator(binary.op, right);
  binary.set(Trait::negatable, compares && (are_exact || binary.op <= Operator::unequal));
  // Of two NaNs, a sum or a product keeps the sign of the first.
  const bool may_keep_nan = (binary.op == Operator::add || binary.op == Operator::multiply) &&
                            !is_exact(first) && !is_exact(second) && !left.is(Form::literal) &&
                            !right.is(Form::literal);
  const bool is_symmetric = is_logical || compares || binary.op == Operator::add ||
                            binary.op == Operator::multiply ||
                            (binary.op >= Operator::bit_or && binary.op <= Operator::bit_and);
  binary.set(Trait::commutes, is_symmetric && !may_keep_nan);
}

void FamilyOutliner::judge_assignment(Construct& assignment) {
  Construct& target = *assignment.children.front();
  Construct& value = *assignment.children.back();
  const Type& type = type_of(target);
  if (!judge_builtin(assignment)) return;
  need_value(value, type);
  set_type(assignment, decayed(type));
  assignment.effect = effect_of_store(target);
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

void FamilyOutliner::judge_access(Construct& access) {
  Construct& object = *access.child(Part::object);
  const Type& type = type_of(object);
  if (access.is(Form::member) && access.op == Operator::none) {
    need_place(object);
    access.set(Trait::builtin);
    // The object is not read as a whole.
    set_type(access, types_.of_member(type, text_of(access.token)));
    if (object.is(Form::name) && type.kind == ValueType::record) object.effect = Effect::reads;
    access.effect = effect_of_reading(type_of(access), Effect::faults);
    // An array in the result of a call ends with its full expression.
    if (!type_of(access).is_scalar() && object.effect >= Effect::calls) access.set(Trait::lingers);
    return;
  }
  if (!judge_builtin(access)) return;
  need_value(object, {});
  if (access.is(Form::member)) {
    set_type(access, types_.of_member(type.pointee(), text_of(access.token)));
  } else {
    Construct& index = *access.child(Part::value);
    need_value(index, type_of(index));
    set_type(access, type.pointee());
    // A sum need not evaluate its operands in the order of a subscript.
    const auto [less, more] = std::minmax(object.effect, index.effect);
    access.set(Trait::builtin, type.points() && (more <= Effect::faults || less == Effect::none ||
                                                 (less == Effect::reads && !is_cpp_) ||
                                                 (less == Effect::reads && more == Effect::calls)));
  }
  access.effect = effect_of_reading(type_of(access), Effect::faults);
}

void FamilyOutliner::judge_call(Construct& call) {
  const Type callee = decayed(type_of(*call.child(Part::callee))).pointee();
  if (callee.kind == ValueType::function) set_type(call, callee.pointee());
  call.effect = Effect::calls;
  if (!passes_values(call)) return assume_call(call);
  for (Construct* argument : call.children) {
    if (argument->part == Part::argument) need_value(*argument, {});
  }
}

void FamilyOutliner::judge_cast(Construct& cast, Node descriptor, Construct& operand) {
  const Type type = types_.of_descriptor(descriptor);
  set_type(cast, decayed(type));
  // A cast between classes may read the object.
  cast.effect = observes_floats_ ? Effect::calls : (is_cpp_ && type.points() ? Effect::faults : Effect::none);
  if (is_cpp_ && !(type_of(operand).is_built_in() && (type.is_scalar() || type.spelling == "void")))
    return assume_call(cast);
  need_value(operand, type);
  if (type.spelling == "void") need_place(operand);
  // A constant could become a null pointer, or a variable stop being one.
  if (!type.is_number() && type_of(operand).is_whole()) operand.is_eager = false;
  // The type may hold a size that is computed, or define something.
  if (descriptor.text().find_first_of("[{(") != std::string_view::npos) {
    cast.effect = Effect::writes;
    operand.is_eager = false;
  }
}

void FamilyOutliner::judge_other(Construct& expression) {
  const Node node = expression.node;
  expression.effect = expression.children.empty() ? effect_of_unread(expression.span) : Effect::none;
  // Text that is not read may hold a temporary or a compound literal.
  if (is_cpp_ || (expression.children.empty() && source_.says(expression.span, "{")))
    expression.set(Trait::lingers);
  switch (node.kind()) {
    case "cast_expression"_s:
      expression.precedence = brace_precedence::unary;
      expression.set(Trait::lingers, false);
      return judge_cast(expression, node.child("type"_s), *expression.children.front());
    case "number_literal"_s:
      expression.precedence = brace_precedence::unary;
      expression.set(Trait::lingers, false);
      return judge_literal(expression);
    case "sizeof_expression"_s:
    case "alignof_expression"_s:
      expression.precedence = brace_precedence::unary;
      expression.set(Trait::lingers, false);
      // Only an operand of variable length is evaluated.
      if (node.text().find_first_of("[{=+-", 0) == std::string_view::npos &&
          std::ranges::count(node.text(), '(') <= 1)
        expression.effect = Effect::reads;
      return set_type(expression, {ValueType::integer});
    case "comma_expression"_s:
      if (judge_builtin(expression)) set_type(expression, decayed(type_of(*expression.children.back())));
      return;
    case "compound_literal_expression"_s:
      expression.precedence = brace_precedence::postfix;
      expression.effect = Effect::writes;
      expression.set(Trait::lingers);
      return;
    case "call_expression"_s:
    case "identifier"_s:
    case "true"_s:
    case "false"_s:
    case "null"_s:
      if (source_.macros.defines(source_.tokens(expression.span).front().text))
        return judge_macro(expression);
      expression.precedence = brace_precedence::postfix;
      return;
    case "concatenated_string"_s:
    case "raw_string_literal"_s:
      keep_verbatim(expression.span);
      [[fallthrough]];
    default:
      expression.set(Trait::groupable, false);
      if (!expression.children.empty() && is_cpp_) expression.effect = Effect::calls;
  }
}

}  // namespace metamorphic::c
