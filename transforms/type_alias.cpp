// Declares a local with an alias of its type.

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

void type_alias(const Construct& site, Rewriter& rewriter) {
  const Construct* type =
      site.is(Form::declaration) && site.part == Part::statement ? site.child(Part::type) : nullptr;
  if (type == nullptr || rewriter.phrases.type_alias.empty()) return;
  if (rewriter.refuses(!site.has(Trait::admits_locals), guards::no_room)) return;
  if (rewriter.refuses(!type->has(Trait::aliasable), guards::unknown_type)) return;
  if (rewriter.refuses(!rewriter.is_on_one_line(type->span), guards::layout)) return;
  const std::string alias = rewriter.fresh_name("Alias");
  rewriter.involve(*type);
  rewriter.insert_before(site,
                         Text::phrase(rewriter.phrases.type_alias, {rewriter.copy(type->span), alias}).own());
  rewriter.replace(type->span, alias);
  rewriter.offer("", "use an alias for the type of " + rewriter.shown(site));
}

}  // namespace

std::unique_ptr<Transform> make_type_alias() {
  return make_rewrite(
      {.name = "type-alias",
       .summary = "Declares a local with a new alias of its type",
       .soundness = "an alias is the very type that it names",
       .aspects = {"size", "adjacency", "spelling"},
       .guards = {&guards::no_room, &guards::unknown_type},
       .examples = {{"seed.c", "int f(void) {\n  long n = 1;\n  return n;\n}\n",
                     "int f(void) {\n  typedef long Alias1;\n  Alias1 n = 1;\n  return n;\n}\n"}},
       .trigger = triggers::always({"an alias of a type"})},
      type_alias);
}

}  // namespace metamorphic
