// The types, effects and traits of the expressions of C and C++.

#include <algorithm>
#include <utility>

#include "kinds/c.hpp"
#include "languages/c_family/keywords.hpp"
#include "languages/c_family/outline.hpp"

namespace metamorphic::c {

void FamilyOutliner::set_type(Construct& construct, Type type) {
  // In C++ a lambda or a member function may add `const` to an array.
  const auto is_array = [](const Construct* operand) { return operand->type == ValueType::array; };
  if (is_cpp_ && type.points() && std::ranges::any_of(construct.children, is_array)) type.spelling.clear();
  construct.type = type.kind;
  construct.type_name = type.is_scalar() && !changes_type(type.spelling) ? type.spelling : "";
  construct.set(Trait::storable, !construct.type_name.empty());
  construct.set(Trait::testable, construct.is_expression() && (!is_cpp_ || type.is_built_in()));
  type_of(construct) = std::move(type);
}

Type FamilyOutliner::truth() const {
  return is_cpp_ ? Type{ValueType::boolean, Rank::small, "bool"}
                 : Type{ValueType::boolean, Rank::int_, "int"};
}

/// What is not known may be volatile.
Effect FamilyOutliner::effect_of_reading(const Type& type, Effect least) {
  return type.kind == ValueType::unknown || type.kind == ValueType::record ? Effect::calls : least;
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
  if (literal.node.is("number_literal"_k)) {
    set_type(literal, type_of_number(text.substr(text.find_first_not_of("+-"))));
  } else if (literal.node.is("char_literal"_k)) {
    const bool is_one_byte =
        text.starts_with('\'') && (text.size() == 3 || (text.size() == 4 && text[1] == '\\'));
    const Type character = is_cpp_ ? Type{ValueType::integer, Rank::small, "char"} : int_type();
    set_type(literal, is_one_byte ? character : Type{ValueType::integer});
  } else if (literal.node.is("string_literal"_k)) {
    set_type(literal, {ValueType::text});
    // It may initialise an array.
    const Construct& parent = *literal.parent;
    if (parent.node.is("initializer_list"_k, "initializer_pair"_k) ||
        (parent.is(Form::declarator) && types_.of_declarator(parent.node).kind != ValueType::pointer))
      literal.set(Trait::groupable, false);
  } else {
    set_type(literal, literal.node.is("null"_k) ? Type{ValueType::null} : truth());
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
  if (unit_.assigned_reads.contains(name.span.begin)) return true;
  const Binding& binding = names().binding(*name.binding);
  const Span first = names().uses()[binding.uses.front()].span;
  const std::size_t equals = unit_.index_at(first.end);
  // Its own initialiser ends with the statement, at the latest. In C, a jump to a label may pass it.
  const Construct* statement = name.statement();
  return text_at(unit_.code, equals) == "=" && statement != nullptr && statement->span.begin > first.end &&
         (is_cpp_ || !unit_.says({first.end, name.span.begin}, ":"));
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

/// Whether `a[i]` and `*(a + i)` agree for an operand. The element of an array that is no lvalue is none
/// either, and an array in a register has no address.
bool FamilyOutliner::decays_freely(const Construct& operand) const {
  // In C++ these pass an array on as it is.
  if (is_cpp_ && (operand.bare().is(Form::conditional) || operand.bare().node.is("comma_expression"_k)))
    return std::ranges::all_of(operand.bare().children,
                               [&](const Construct* part) { return decays_freely(*part); });
  if (operand.type != ValueType::array) return true;
  const Construct* whole = &operand.bare();
  while ((whole->is(Form::member) && whole->op == Operator::none) ||
         (whole->is(Form::index) && whole->children.front()->type == ValueType::array))
    whole = &whole->children.front()->bare();
  if (is_cpp_) return whole->is(Form::name, Form::member, Form::index) || whole->op == Operator::dereference;
  return !whole->binding ||
         std::ranges::none_of(types_.declarators_of(*whole->binding), [&](Node declarator) {
           return unit_.may_say({declarator.parent().span().begin, declarator.span().begin}, "register");
         });
}

/// Whether an array lies in a record whose alignment or aliasing a subscript keeps, and a sum forgets.
bool FamilyOutliner::needs_path(const Construct& array) {
  const Construct& part = array.bare();
  if (type_of(part).needs_path) return true;
  return part.is(Form::member, Form::index) && part.type != ValueType::pointer &&
         needs_path(*part.children.front());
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
    // C compilers take an element for a constant, but not what a sum points to.
    const Construct* statement = access.statement();
    const bool must_be_constant = !is_cpp_ && statement != nullptr && statement->is(Form::declaration) &&
                                  unit_.says(statement->span, "static") &&
                                  access.parent->op != Operator::address_of;
    const bool decays = decays_freely(object);
    if (must_be_constant || !decays || needs_path(object)) access.set(Trait::builtin, false);
    // An array in a register takes only a constant subscript.
    if (!is_cpp_ && !decays) index.is_eager = false;
  }
  access.effect = effect_of_reading(type_of(access), Effect::faults);
}

void FamilyOutliner::judge_call(Construct& call) {
  const Type callee = decayed(type_of(*call.child(Part::callee))).pointee();
  if (callee.kind == ValueType::function) set_type(call, callee.pointee());
  call.effect = Effect::calls;
  if (observes_constants_ || !passes_values(call)) return assume_call(call);
  for (Construct* argument : call.children) {
    if (argument->part == Part::argument) need_value(*argument, {});
  }
}

void FamilyOutliner::judge_cast(Construct& cast, Node descriptor, Construct& operand) {
  const Type type = types_.of_descriptor(descriptor);
  set_type(cast, decayed(type));
  // A cast between classes may read the object.
  cast.effect = observes_floats_ ? Effect::calls : (is_cpp_ && type.points() ? Effect::faults : Effect::none);
  const bool gives_value = !type.is_reference && (type.is_scalar() || type.spelling == "void");
  if (is_cpp_ && !(type_of(operand).is_built_in() && gives_value)) return assume_call(cast);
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
  if (is_cpp_ || (expression.children.empty() && unit_.says(expression.span, "{")))
    expression.set(Trait::lingers);
  switch (node.kind()) {
    case "cast_expression"_k:
      expression.precedence = brace_precedence::unary;
      expression.set(Trait::lingers, false);
      return judge_cast(expression, node.child("type"_f), *expression.children.front());
    case "number_literal"_k:
      expression.precedence = brace_precedence::unary;
      expression.set(Trait::lingers, false);
      return judge_literal(expression);
    case "sizeof_expression"_k:
    case "alignof_expression"_k:
      expression.precedence = brace_precedence::unary;
      expression.set(Trait::lingers, false);
      // Only an operand of variable length is evaluated.
      if (node.text().find_first_of("[{=+-", 0) == std::string_view::npos &&
          std::ranges::count(node.text(), '(') <= 1)
        expression.effect = Effect::reads;
      return set_type(expression, {ValueType::integer});
    case "comma_expression"_k:
      if (judge_builtin(expression)) set_type(expression, decayed(type_of(*expression.children.back())));
      return;
    case "compound_literal_expression"_k:
      expression.precedence = brace_precedence::postfix;
      expression.effect = Effect::writes;
      expression.set(Trait::lingers);
      return;
    case "call_expression"_k:
    case "identifier"_k:
    case "true"_k:
    case "false"_k:
    case "null"_k:
      if (unit_.macros.defines(unit_.tokens(expression.span).front().text)) return judge_macro(expression);
      expression.precedence = brace_precedence::postfix;
      return;
    case "concatenated_string"_k:
    case "raw_string_literal"_k:
      keep_verbatim(expression.span);
      [[fallthrough]];
    default:
      expression.set(Trait::groupable, false);
      if (!expression.children.empty() && is_cpp_) expression.effect = Effect::calls;
  }
}

}  // namespace metamorphic::c
