// Reaches a member or an element by other syntax.

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

constexpr const char* respelled_access = "the spelling of a member or an element";

void offer_access(const Construct& site, std::string_view kind, const Written& access, Rewriter& rewriter) {
  if (rewriter.refuses(!rewriter.is_on_one_line(site.span), guards::layout)) return;
  rewriter.rewrite(site, access);
  rewriter.offer(kind, "spell " + rewriter.shown(site) + " in another way");
}

Written postfix(const Written& object, const Text& rest, Rewriter& rewriter) {
  return {rewriter.fit(object, rewriter.phrases.postfix) + rest, rewriter.phrases.postfix};
}

void respell_member(const Construct& site, Rewriter& rewriter) {
  const Construct& object = *site.child(Part::object);
  const std::string member(rewriter.text_of(site.token));
  if (site.has(Trait::own_field)) offer_access(site, "bare", {member}, rewriter);
  if (site.has(Trait::keyed))
    offer_access(site, "key", postfix(rewriter.written(object), "[\"" + member + "\"]", rewriter), rewriter);
  if (site.op == Operator::arrow) {
    if (rewriter.refuses(!site.has(Trait::builtin), guards::unknown_type)) return;
    const Written pointee = rewriter.unary(Operator::dereference, rewriter.written(object));
    offer_access(site, "dot", postfix(pointee, "." + member, rewriter), rewriter);
  } else if (is_operation(object.bare(), Form::unary, Operator::dereference)) {
    if (rewriter.refuses(!site.has(Trait::builtin) || !object.bare().has(Trait::builtin),
                         guards::unknown_type))
      return;
    offer_access(site, "arrow",
                 postfix(rewriter.written(*object.bare().children.front()), "->" + member, rewriter),
                 rewriter);
  }
}

void respell_index(const Construct& site, Rewriter& rewriter) {
  const Written object = rewriter.written(*site.child(Part::object));
  const Construct& index = *site.child(Part::value);
  if (site.has(Trait::keyed)) {
    const Text member = rewriter.text_of({index.span.begin + 1, index.span.end - 1});
    offer_access(site, "dot", postfix(object, "." + member, rewriter), rewriter);
  }
  if (rewriter.phrases.syntax_of(Operator::dereference) == nullptr) return;
  if (rewriter.refuses(!site.has(Trait::builtin), guards::unknown_type)) return;
  offer_access(
      site, "sum",
      rewriter.unary(Operator::dereference, rewriter.binary(Operator::add, object, rewriter.written(index))),
      rewriter);
}

void respell_pointee(const Construct& site, Rewriter& rewriter) {
  const Construct& sum = site.children.front()->bare();
  if (!is_operation(sum, Form::binary, Operator::add)) return;
  if (rewriter.refuses(!site.has(Trait::builtin) || !sum.has(Trait::builtin), guards::unknown_type)) return;
  const Text index = "[" + rewriter.copy(sum.child(Part::right)->span) + "]";
  offer_access(site, "index", postfix(rewriter.written(*sum.child(Part::left)), index, rewriter), rewriter);
}

void respell_access(const Construct& site, Rewriter& rewriter) {
  if (site.is(Form::member)) respell_member(site, rewriter);
  if (site.is(Form::index)) respell_index(site, rewriter);
  if (is_operation(site, Form::unary, Operator::dereference)) respell_pointee(site, rewriter);
  if (site.is(Form::name) && site.has(Trait::own_field))
    offer_access(
        site, "self",
        {Text::phrase(rewriter.phrases.own_field, {rewriter.text_of(site)}), rewriter.phrases.postfix},
        rewriter);
}

}  // namespace

std::unique_ptr<Transform> make_respell_access() {
  return make_rewrite(
      {.name = "respell-access",
       .summary = R"(Exchanges p->x and (*p).x, a[i] and *(a + i), x and this.x, a.b and a["b"])",
       .soundness = "the language defines the one spelling by the other, and no operator is overloaded",
       .aspects = {"spelling"},
       .guards = {&guards::unknown_type},
       .examples = {{"seed.c", "int f(int *a, int i) {\n  return a[i];\n}\n",
                     "int f(int *a, int i) {\n  return *(a + i);\n}\n"}},
       .trigger = triggers::by_argument(
           {{"key", {respelled_access, 0, true}}, {"dot", {respelled_access, 0, true}}}, {respelled_access})},
      respell_access);
}

}  // namespace metamorphic
