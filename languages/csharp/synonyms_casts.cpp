// A cast to the very type of a value is the identity, and keeps a constant one. A `!` after a value makes no
// code at all. Both speak to the compiler's tracking of `null`, so where that is on, only a number is cast.

#include "languages/common/brace_outliner.hpp"
#include "languages/csharp/siblings.hpp"
#include "languages/csharp/synonyms.hpp"

namespace metamorphic::csharp {
namespace {

/// Where rules look for a value: as an argument, a receiver, a result, or one side of a comparison.
bool is_looked_at(const Construct& value) {
  if (!value.is_expression() || value.usage == Usage::place || value.usage == Usage::discarded) return false;
  return value.part == Part::object || (stands_alone(value.node) && !value.is(Form::parentheses)) ||
         sign_of(value.node.parent()).is("=="_k, "!="_k);
}

/// A conditional or an interpolated string may be converted in ways that a value of its type may not. A cast
/// may also round the result of floating-point arithmetic.
bool is_only_its_type(const Construct& expression, const Voucher& voucher) {
  const Node value = expression.bare().node;
  const std::string& type = expression.type_name;
  if (voucher.tracks_null && !is_numeric(type)) return false;
  if (type == "float" || type == "double") return is_literal(value) || value.is("identifier"_k);
  return !value.is("conditional_expression"_k, "interpolated_string_expression"_k) &&
         !(value.is("binary_expression"_k) && has_part(value.text(), "$"));
}

Written as_written(const Pen& pen, const Construct& value) {
  return {pen.copy(value.span), value.precedence, value.has(Trait::groupable)};
}

void add_cast(const Construct& value, const Guard* objection, Voucher& voucher) {
  const bool is_exact = is_only_its_type(value, voucher) && is_portable(voucher.unit, value.type_name);
  voucher.vouch({SynonymKind::inert_cast, "cast", "cast $1 to its own type",
                 is_exact ? objection : &guards::unknown_type, [&value](Pen& pen) {
                   const Text operand = pen.fit(as_written(pen, value), brace_precedence::postfix);
                   pen.rewrite(value, {"(" + value.type_name + ")" + operand, brace_precedence::unary});
                 }});
}

void drop_cast(const Construct& cast, const Guard* objection, Voucher& voucher) {
  const Construct& value = *cast.children.front();
  if (value.type_name != cast.type_name) return;
  voucher.vouch({SynonymKind::inert_cast, "uncast", "drop the cast in $1",
                 is_only_its_type(value, voucher) ? objection : &guards::unknown_type,
                 [&cast, &value](Pen& pen) { pen.rewrite(cast, as_written(pen, value)); }});
}

void add_forgiveness(const Construct& value, const Guard* objection, Voucher& voucher) {
  const Unit& unit = voucher.unit;
  const Guard* own = first_objection({{voucher.tracks_null, guards::unknown_type},
                                      {unit.siblings->language_version() < 8, guards::language_version},
                                      // `x!==y` has a `!=`.
                                      {unit.tree.text()[value.span.end] == '=', guards::layout}});
  voucher.vouch({SynonymKind::inert_cast, "forgive", "put `!` after $1", own != nullptr ? own : objection,
                 [&value](Pen& pen) { pen.replace(value.span, pen.copy(value.span) + "!"); }});
}

}  // namespace

void find_inert_casts(Node node, Voucher& voucher) {
  const Construct* value = voucher.construct_of(node);
  if (value == nullptr || !is_looked_at(*value)) return;
  const bool is_free = (value->has(Trait::replaceable) || is_literal(node)) && value->has(Trait::groupable);
  const Guard* objection = first_objection({{!is_free, guards::context}});
  const bool is_known = !value->type_name.empty();
  if (node.is("cast_expression"_k)) {
    if (is_known) drop_cast(*value, objection, voucher);
    return;
  }
  if (is_known) add_cast(*value, objection, voucher);
  if (value->is(Form::name, Form::call) && (is_known ? Typing::is_reference(value->type_name) : is_free))
    add_forgiveness(*value, objection, voucher);
}

}  // namespace metamorphic::csharp
