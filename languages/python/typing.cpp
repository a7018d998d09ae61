#include "languages/python/typing.hpp"

#include <algorithm>
#include <limits>

namespace metamorphic::python {
namespace {

/// Real code settles in two or three rounds. The limit keeps a contrived chain of copies from taking
/// quadratic time.
constexpr int max_rounds = 12;

Value join(Value left, Value right) {
  if (left == right || right == Value::nothing) return left;
  if (left == Value::nothing) return right;
  return std::max({left, right, Value::inert});
}

bool is_positive_literal(Node node) {
  return node.is("integer"_k) && node.text()[0] != '0' &&
         node.text().find_first_not_of("0123456789_") == std::string_view::npos;
}

ValueType coarse_type(Value value) {
  if (value == Value::integer) return ValueType::integer;
  if (value == Value::floating) return ValueType::floating;
  return value == Value::text ? ValueType::text : ValueType::unknown;
}

}  // namespace

Typing::Typing(Unit& unit)
    : unit_(unit),
      stores_(unit),
      variables_(unit.names.bindings().size(), Value::nothing),
      first_object_(variables_.size(), std::numeric_limits<Offset>::max()) {
  for (BindingId id = 0; id < variables_.size(); ++id) {
    const Binding& binding = unit.names.binding(id);
    const bool others_assign =
        unit.reflected[binding.scope] ||
        (binding.scope == NameTable::file && (!unit.closed_world || unit.has_star_import));
    // A read of such a name may find a builtin, a value that Python has set, or a mangled name.
    const bool may_mean_another = (binding.shared && binding.name.starts_with("__")) ||
                                  (binding.scope == NameTable::file && may_be_builtin(binding.name));
    if (binding.kind != BindingKind::variable || others_assign || may_mean_another)
      variables_[id] = Value::anything;
  }
  for (int round = 0; widen_once(); ++round) {
    if (round == max_rounds) std::ranges::fill(variables_, Value::anything);
  }

  for (const Mention& mention : unit.mentions) {
    if (mention.role == Mention::Role::reads || stored_by(mention) != Value::anything) continue;
    const bool is_own =
        mention.scope == unit.names.binding(mention.binding).scope && mention.role == Mention::Role::binds;
    first_object_[mention.binding] =
        std::min(first_object_[mention.binding], is_own ? mention.node.span().begin + 1 : 0);
  }
  for (BindingId id = 0; id < variables_.size(); ++id)
    unit.names.binding(id).type = coarse_type(variables_[id]);
}

bool Typing::widen_once() {
  bool changed = false;
  for (const Mention& mention : unit_.mentions) {
    Value& known = variables_[mention.binding];
    if (known == Value::anything ||
        (mention.role != Mention::Role::binds && mention.role != Mention::Role::hidden))
      continue;
    const Value widened = join(known, stored_by(mention));
    changed |= widened != known;
    known = widened;
  }
  return changed;
}

Value Typing::stored_by(const Mention& mention) const {
  const Node parent = mention.node.parent();
  if (mention.role != Mention::Role::binds || mention.node.field() != "left"_f) return Value::anything;
  if (parent.is("assignment"_k))
    return parent.child("right"_f) ? of(parent.child("right"_f)) : Value::nothing;
  if (parent.is("augmented_assignment"_k)) return of_arithmetic(parent);
  return is_range_of_integers(parent.child("right"_f)) ? Value::integer : Value::anything;
}

Value Typing::of(Node expression) const {
  switch (expression.kind()) {
    case "integer"_k:
    case "float"_k:
      if (expression.text().find_first_of("jJ") != std::string_view::npos) return Value::inert;
      return expression.is("integer"_k) ? Value::integer : Value::floating;
    case "true"_k:
    case "false"_k:
      return Value::integer;
    case "none"_k:
    case "ellipsis"_k:
      return Value::inert;
    case "string"_k:
      if (is_formatted(expression)) return Value::anything;
      return has_prefix(expression, "bB") ? Value::inert : Value::text;
    case "identifier"_k: {
      const auto id = unit_.binding_of(expression);
      return id ? variables_[*id] : Value::anything;
    }
    case "parenthesized_expression"_k:
      return of(expression.first_child());
    case "assignment"_k:
      return of(expression.child("right"_f));
    case "not_operator"_k:
      return of(expression.first_child()) == Value::anything ? Value::anything : Value::integer;
    case "unary_operator"_k: {
      const Value operand = of(expression.first_child());
      const bool fits =
          operand <= Value::integer || (operand == Value::floating && !expression.text().starts_with('~'));
      return fits ? operand : Value::anything;
    }
    case "boolean_operator"_k:
    case "conditional_expression"_k: {
      Value result = Value::nothing;
      for (const Node part : expression.children()) result = join(result, of(part));
      return result;
    }
    case "binary_operator"_k:
    case "augmented_assignment"_k:
      return of_arithmetic(expression);
    case "comparison_operator"_k:
      return of_comparison(expression);
    case "call"_k:
      return of_call(expression.child("function"_f));
    default:
      return Value::anything;
  }
}

/// `str` and `repr` are missing, since they may give an instance of a subclass.
Value Typing::of_call(Node callee) const {
  static const WordSet give_integers("len int bool ord hash isinstance issubclass hasattr callable");
  if (stores_.origin_of(callee) != "builtins." + std::string(callee.text())) return Value::anything;
  if (give_integers.contains(callee.text())) return Value::integer;
  if (callee.text() == "float") return Value::floating;
  return callee.text() == "chr" ? Value::text : Value::anything;
}

Value Typing::of_arithmetic(Node operation) const {
  std::string_view mark = operation.child("operator"_f).text();
  if (mark.ends_with('=')) mark.remove_suffix(1);
  const Node right = operation.child("right"_f);
  const Value left_value = of(operation.child("left"_f));
  // A large integer cannot be turned into a float, but a short literal can.
  const bool widens = left_value == Value::floating && right.is("integer"_k) && right.text().size() < 16 &&
                      of(right) == Value::integer;
  const Value both = widens ? left_value : join(left_value, of(right));

  const bool is_ring = mark == "+" || mark == "-" || mark == "*";
  const bool is_integral = mark == "&" || mark == "|" || mark == "^" ||
                           ((mark == "//" || mark == "%") && is_positive_literal(right));
  const bool fits = both == Value::nothing || (both == Value::integer && (is_ring || is_integral)) ||
                    (both == Value::floating && is_ring) || (both == Value::text && mark == "+");
  return fits ? both : Value::anything;
}

Value Typing::of_comparison(Node comparison) const {
  bool only_identity = true;
  bool searches = false;
  Value operands = Value::nothing;
  for (const Node part : comparison.all_children()) {
    if (part.field() != "operators"_f) {
      operands = join(operands, of(part));
      continue;
    }
    only_identity &= part.is("is"_k, "is not"_k);
    searches |= part.is("in"_k, "not in"_k);
  }
  const bool fits =
      searches ? operands == Value::text || operands == Value::nothing : operands < Value::inert;
  return only_identity || fits ? Value::integer : Value::anything;
}

bool Typing::is_range_of_integers(Node expression) const {
  if (!expression.is("call"_k) || stores_.origin_of(expression.child("function"_f)) != "builtins.range")
    return false;
  const std::vector<Node> bounds = expression.child("arguments"_f).children().to_vector();
  if (bounds.empty() || bounds.size() > 3 || (bounds.size() == 3 && !is_positive_literal(bounds[2])))
    return false;
  return std::ranges::all_of(bounds, [&](Node bound) { return of(bound) <= Value::integer; });
}

ValueType Typing::type_of(Node expression) {
  return types_.get(expression, [&] { return find_type(expression); });
}

ValueType Typing::find_type(Node expression) {
  static const WordSet give_truth("bool isinstance issubclass hasattr callable");
  switch (expression.kind()) {
    case "true"_k:
    case "false"_k:
    case "not_operator"_k:
      return ValueType::boolean;
    case "none"_k:
      return ValueType::null;
    case "parenthesized_expression"_k:
    case "boolean_operator"_k:
    case "conditional_expression"_k: {
      const ValueType first = type_of(expression.first_child());
      return first == type_of(expression.last_child()) ? first : ValueType::unknown;
    }
    case "comparison_operator"_k: {
      const bool searches = expression.children().count() == 2 && has_child(expression, "in"_k, "not in"_k);
      return searches || own_effect(expression) == Effect::none ? ValueType::boolean : ValueType::unknown;
    }
    case "string"_k:
      // With one field and nothing else, the value is whatever `__format__` gives.
      if (has_prefix(expression, "fF") && expression.child_of_kind("string_content"_k))
        return ValueType::text;
      break;
    case "call"_k:
      if (give_truth.contains(expression.child("function"_f).text()) && of(expression) == Value::integer)
        return ValueType::boolean;
      break;
    case "assignment"_k:
    case "augmented_assignment"_k:
      return ValueType::unknown;
    default:
      break;
  }
  return coarse_type(of(expression));
}

bool Typing::is_builtin_comparison(Node comparison) {
  if (comparison.children().count() != 2) return false;
  const Node sign = comparison.child("operators"_f);
  const ValueType left = type_of(comparison.first_child());
  const ValueType right = type_of(comparison.last_child());
  if (sign.is("is"_k, "is not"_k) || (left == ValueType::text && right == ValueType::text)) return true;
  if (sign.is("=="_k, "!="_k)) return left != ValueType::unknown && right != ValueType::unknown;
  return !sign.is("in"_k, "not in"_k) && is_numeric(left) && is_numeric(right);
}

}  // namespace metamorphic::python
