// A cast of a number or a pointer to its own type.
//
// It converts nothing, and leaves a constant a constant. It only takes away that the operand is an lvalue or
// a null pointer constant, and `replaceable` says that the code around needs neither. A bit-field, an array
// and whatever is volatile have no `type_name`.

#include "kinds/c.hpp"
#include "languages/c_family/keywords.hpp"
#include "languages/c_family/synonyms.hpp"
#include "languages/common/brace_outliner.hpp"
#include "languages/common/constructs.hpp"

namespace metamorphic::c {
namespace {

bool is_plain_cast(const Construct& construct) {
  return construct.is(Form::other_expression) && construct.children.size() == 1 &&
         (construct.node.is("cast_expression"_k) ||
          construct.node.child("function"_f).child("name"_f).text() == "static_cast");
}

/// Two arms that are lvalues make one, which a braced list may bind a reference to.
bool needs_only_value(const Construct& expression) {
  return expression.has(Trait::replaceable) && !is_arm(expression);
}

Written as_written(const Construct& expression, const Pen& pen) {
  return {pen.copy(expression.span), expression.precedence, expression.has(Trait::groupable)};
}

void add_wrapping(SynonymSites& sites, const Construct& value) {
  const Guard* objection = value.type_name.empty() ? &guards::unknown_type : nullptr;
  if (!needs_only_value(value)) objection = &guards::context;
  const auto cast = [&value](Pen& pen) {
    pen.rewrite(value, {"(" + value.type_name + ")" + pen.copy(value.span), brace_precedence::unary});
  };
  sites.outline.vouch(value, {SynonymKind::inert_cast, "cast", "cast $1 to its own type", objection, cast});
  if (!sites.is_cpp || objection != nullptr) return;
  const auto named_cast = [&value](Pen& pen) {
    pen.rewrite(value, {"static_cast<" + value.type_name + ">(" + pen.copy(value.span) + ")",
                        brace_precedence::postfix});
  };
  sites.outline.vouch(value, {SynonymKind::inert_cast, "static-cast",
                              "put $1 in a static_cast to its own type", nullptr, named_cast});
}

void add_unwrapping(SynonymSites& sites, const Construct& cast) {
  const Construct& operand = *cast.children.front();
  if (cast.type_name.empty() || cast.type_name != operand.type_name) return;
  // The grammar would read `(x) - 1` as a cast.
  const bool may_read_as_cast = cast.parent->is(Form::parentheses) &&
                                is_any_of(sites.unit.after(cast.parent->span), {"+", "-", "*", "&", "("});
  const Guard* objection = may_read_as_cast ? &guards::fixed_form : nullptr;
  if (!needs_only_value(cast)) objection = &guards::context;
  sites.outline.vouch(cast, {SynonymKind::inert_cast, "unwrap", "drop the cast of $1, which changes nothing",
                             objection, [&](Pen& pen) { pen.rewrite(cast, as_written(operand, pen)); }});
}

}  // namespace

void add_inert_casts(SynonymSites& sites) {
  for (const Construct& construct : sites.outline.constructs) {
    if (is_plain_cast(construct)) add_unwrapping(sites, construct);
    // These are what an analyzer follows. What is stored to or thrown away has no value to cast.
    const bool is_read = construct.usage == Usage::value || construct.usage == Usage::truth;
    if (construct.is(Form::name, Form::member, Form::index, Form::call) && is_read &&
        !is_plain_cast(*with_parentheses(construct).parent))
      add_wrapping(sites, construct);
  }
}

}  // namespace metamorphic::c
