// Parts a declaration from its value or from its other declarators, or joins them.

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

constexpr Guard inseparable{"inseparable", "initialising the variable is not the same as assigning it"};

const Guard* objection_to_parting(const Construct& site, const Construct& declarator, const Construct& value,
                                  const NameTable& names) {
  return first_objection({{!declarator.has(Trait::separable), inseparable},
                          {mentions_name_declared_in(names, value.span, site.span), guards::declaration}});
}

void split_off_value(const Construct& site, const Construct& declarator, Rewriter& rewriter) {
  const Construct& value = *declarator.child(Part::value);
  if (rewriter.refuses(objection_to_parting(site, declarator, value, rewriter.model.names))) return;
  const std::string& text = rewriter.model.text();
  const auto head_end =
      static_cast<Offset>(text.find_last_not_of(" \t", text.rfind('=', value.span.begin - 1) - 1) + 1);
  if (rewriter.refuses(!rewriter.is_on_one_line({head_end, value.span.begin}), guards::layout)) return;
  rewriter.replace({head_end, value.span.begin},
                   rewriter.phrases.terminator + Text::phrase("\n$1 = ", {rewriter.copy(declarator.token)}));
  rewriter.offer("value",
                 "declare `" + std::string(rewriter.text_of(declarator.token)) + "` first, then assign it");
}

void join_with_assignment(const Construct& site, const Construct& declarator, Rewriter& rewriter) {
  const Construct* assignment = site.next() != nullptr ? plain_assignment_in(*site.next()) : nullptr;
  if (assignment == nullptr || assignment->child(Part::left)->binding != declarator.binding) return;
  const Construct& value = *assignment->child(Part::right);
  if (rewriter.refuses(!site.next()->has(Trait::open), guards::no_room)) return;
  if (rewriter.refuses(objection_to_parting(site, declarator, value, rewriter.model.names))) return;
  rewriter.involve(*site.next());
  rewriter.replace({declarator.span.end, value.span.begin}, " = ");
  rewriter.offer("join",
                 "initialise `" + std::string(rewriter.text_of(declarator.token)) + "` where it is declared");
}

void split_declarators(const Construct& site, Rewriter& rewriter) {
  const Construct* first = site.child(Part::declarator);
  if (first == nullptr || first->next() == nullptr) return;
  if (rewriter.refuses(!site.has(Trait::separable), inseparable)) return;
  const Text next_head = Text::phrase(
      "$1\n$2", {rewriter.phrases.terminator, rewriter.text_of({site.span.begin, first->span.begin})});
  for (const Construct* later = first->next(); later != nullptr; later = later->next())
    rewriter.replace({later->previous()->span.end, later->span.begin}, next_head);
  rewriter.offer("declarators", "declare each variable of " + rewriter.shown(site) + " on its own");
}

void split_declaration(const Construct& site, Rewriter& rewriter) {
  if (!site.is(Form::declaration) || site.part == Part::start) return;
  if (rewriter.refuses(!site.has(Trait::open), guards::no_room)) return;
  const Construct* declarator = only_declarator_of(site);
  if (declarator == nullptr) return split_declarators(site, rewriter);
  declarator->child(Part::value) != nullptr ? split_off_value(site, *declarator, rewriter)
                                            : join_with_assignment(site, *declarator, rewriter);
}

}  // namespace

std::unique_ptr<Transform> make_split_declaration() {
  return make_rewrite(
      {.name = "split-declaration",
       .summary =
           "Parts a declaration from its initial value and back, or gives each variable its own declaration",
       .soundness = "for this variable, initialising it and assigning it at once do the same",
       .aspects = {"size", "adjacency", "variables"},
       .guards = {&guards::no_room, &inseparable, &guards::declaration},
       .examples = {{"seed.c", "int f(int a) {\n  int twice = 2 * a;\n  return twice;\n}\n",
                     "int f(int a) {\n  int twice;\n  twice = 2 * a;\n  return twice;\n}\n"}},
       .trigger = triggers::always({"the form of a declaration"})},
      split_declaration);
}

}  // namespace metamorphic
