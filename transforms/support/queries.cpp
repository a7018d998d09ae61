#include "transforms/support/queries.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/model/guard_switch.hpp"
#include "core/model/rewrite_guards.hpp"

namespace metamorphic {
namespace {

Operator partner_in(std::span<const std::pair<Operator, Operator>> pairs, Operator op) {
  for (const auto& [one, other] : pairs) {
    if (op == one || op == other) return op == one ? other : one;
  }
  return op;
}

bool share_a_binding(const NameTable& names, Span first, Span second) {
  return std::ranges::any_of(names.uses_in(first), [&](const Use& use) {
    return std::ranges::count(names.uses_in(second), use.binding, &Use::binding) > 0;
  });
}

/// Whether a sibling has done nothing yet when `child` is evaluated, whatever its effect says.
bool cannot_precede(const Construct& sibling, const Construct& child, const Phrasebook& phrases) {
  const Construct& parent = *child.parent;
  const bool is_target = is_operation(parent, Form::assignment, Operator::none) && sibling.part == Part::left;
  const bool is_ordered = phrases.evaluates_in_order || !parent.is_expression() || !sibling.is_eager;
  return sibling.is(Form::type_name) || (is_target && sibling.is(Form::name)) ||
         (is_ordered && sibling.rank > child.rank);
}

/// Whether `place` is evaluated exactly once, and nothing before it in its statement can tell when `moved`
/// is.
bool may_come_first(const Model& model, const Construct& place, const Construct& moved) {
  /// Beyond this, checking each element of a list against all others would take quadratic time.
  constexpr std::size_t max_siblings = 64;
  const Construct* statement = place.statement();
  for (const Construct* child = &place; child != statement; child = child->parent) {
    if (!child->is_eager || child->parent->children.size() > max_siblings) return false;
    for (const Construct* sibling : child->parent->children) {
      if (sibling != child && !cannot_precede(*sibling, *child, model.outline->phrases) &&
          !may_change_order(model.names, *sibling, moved))
        return false;
    }
  }
  return true;
}

}  // namespace

bool is_operation(const Construct& construct, Form form, Operator op) {
  return construct.is(form) && construct.op == op;
}

bool is_comparison(const Construct& construct) {
  return construct.is(Form::binary) && construct.op >= Operator::equal &&
         construct.op <= Operator::greater_or_equal;
}

bool is_junction(const Construct& construct) {
  return construct.is(Form::binary) && (construct.op == Operator::and_ || construct.op == Operator::or_);
}

bool is_simple(const Construct& statement) {
  return statement.is(Form::expression_statement, Form::declaration, Form::return_, Form::simple_statement);
}

Operator mirrored(Operator op) {
  static constexpr std::array pairs{std::pair(Operator::less, Operator::greater),
                                    std::pair(Operator::less_or_equal, Operator::greater_or_equal)};
  return partner_in(pairs, op);
}

Operator opposite(Operator comparison) {
  static constexpr std::array pairs{std::pair(Operator::equal, Operator::unequal),
                                    std::pair(Operator::identical, Operator::not_identical),
                                    std::pair(Operator::less, Operator::greater_or_equal),
                                    std::pair(Operator::less_or_equal, Operator::greater)};
  return partner_in(pairs, comparison);
}

const Construct* plain_assignment_in(const Construct& statement) {
  const Construct* value = statement.is(Form::expression_statement) ? statement.child(Part::value) : nullptr;
  return value != nullptr && is_operation(*value, Form::assignment, Operator::none) ? value : nullptr;
}

const Construct* only_declarator_of(const Construct& statement) {
  const bool has_one = statement.is(Form::declaration) &&
                       std::ranges::count(statement.children, Part::declarator, &Construct::part) == 1;
  const Construct* declarator = has_one ? statement.child(Part::declarator) : nullptr;
  return declarator != nullptr && declarator->is(Form::declarator) && declarator->binding ? declarator
                                                                                          : nullptr;
}

const Construct* only_statement_of(const Construct& body) {
  if (!body.is(Form::block)) return &body;
  return body.children.size() == 1 ? body.children.front() : nullptr;
}

bool may_change_order(const NameTable& names, const Construct& first, const Construct& second) {
  const auto [less, more] = std::minmax(first.effect, second.effect);
  if (less == Effect::none) return true;
  if (more <= Effect::faults) return less < Effect::faults;
  return less == Effect::reads && (more == Effect::calls || !share_a_binding(names, first.span, second.span));
}

bool mentions_name_declared_in(const NameTable& names, Span code, Span declaring) {
  return std::ranges::any_of(names.uses_in(declaring), [&](const Use& declaration) {
    return declaration.declares && !code.contains(declaration.span) &&
           std::ranges::any_of(names.uses_in(code), [&](const Use& use) {
             return names.binding(use.binding).name == names.binding(declaration.binding).name;
           });
  });
}

const Guard* objection_to_hoisting(const Model& model, const Construct& place, const Construct& moved) {
  const Construct& statement = *place.statement();
  if (trips(!place.has(Trait::replaceable), guards::context)) return &guards::context;
  if (trips(moved.has(Trait::lingers), guards::lifetime)) return &guards::lifetime;
  if (trips(!may_come_first(model, place, moved), guards::evaluation_order)) return &guards::evaluation_order;
  const bool is_captured =
      statement.has(Trait::declares) && mentions_name_declared_in(model.names, moved.span, statement.span);
  return first_objection({{is_captured, guards::declaration}});
}

}  // namespace metamorphic
