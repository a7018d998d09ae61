// Puts the value of a local in the place of its only use, in the next statement.

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

constexpr Guard other_uses{"other-uses", "code other than the next statement may use the variable"};

const Construct* name_at(const Construct& outer, Span span) {
  if (outer.span == span && outer.is(Form::name)) return &outer;
  for (const Construct* child : outer.children) {
    if (child->span.contains(span)) return name_at(*child, span);
  }
  return nullptr;
}

void inline_temporary(const Construct& site, Rewriter& rewriter) {
  const Construct* declarator = only_declarator_of(site);
  const Construct* value = declarator != nullptr ? declarator->child(Part::value) : nullptr;
  const Construct* next = site.next();
  if (value == nullptr || next == nullptr || !(is_simple(*next) || next->is(Form::if_))) return;
  const NameTable& names = rewriter.model.names;
  const Binding& binding = names.binding(*declarator->binding);
  if (binding.uses.size() != 2) return;
  const Construct* use = name_at(*next, names.uses()[binding.uses.back()].span);
  if (use == nullptr || use->statement() != next) return;

  if (rewriter.refuses(!site.has(Trait::open) || !next->has(Trait::open), guards::no_room)) return;
  if (rewriter.refuses(binding.pin != nullptr || binding.shared, other_uses)) return;
  if (rewriter.refuses(!declarator->has(Trait::transparent), guards::unknown_type)) return;
  if (rewriter.refuses(use->usage == Usage::place || use->usage == Usage::discarded, guards::context)) return;
  if (rewriter.refuses(objection_to_hoisting(rewriter.model, *use, *value))) return;
  if (rewriter.refuses(!rewriter.is_on_one_line(value->span), guards::layout)) return;
  rewriter.involve(*next);
  rewriter.involve(*use);
  rewriter.remove(site);
  rewriter.rewrite(*use, rewriter.written(*value));
  rewriter.offer("", "put the value of `" + binding.name + "` where it is used");
}

}  // namespace

std::unique_ptr<Transform> make_inline_temporary() {
  return make_rewrite(
      {.name = "inline-temporary",
       .summary = "Replaces a local that the next statement reads once by its value",
       .soundness =
           "the local held the value unchanged and had no other use, and nothing that now comes before the "
           "expression can tell",
       .aspects = {"spelling", "size", "adjacency", "variables"},
       .guards = {&other_uses, &guards::no_room, &guards::unknown_type, &guards::context, &guards::lifetime,
                  &guards::evaluation_order, &guards::declaration},
       .examples = {{"seed.c", "int f(int a) {\n  int less = a - 1;\n  return 10 / less;\n}\n",
                     "int f(int a) {\n  return 10 / (a - 1);\n}\n"}},
       .trigger = triggers::always({triggers::variable})},
      inline_temporary);
}

}  // namespace metamorphic
