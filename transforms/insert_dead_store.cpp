// Stores a value in a new local that nothing reads.

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

/// The name or the declarator that a statement has just given a value.
const Construct* variable_set_by(const Construct& statement) {
  if (const Construct* assignment = plain_assignment_in(statement)) {
    const Construct* target = assignment->child(Part::left);
    return target->is(Form::name) && target->binding ? target : nullptr;
  }
  const Construct* declarator = only_declarator_of(statement);
  return declarator != nullptr && declarator->child(Part::value) != nullptr ? declarator : nullptr;
}

void insert_dead_store(const Construct& site, Rewriter& rewriter) {
  if (!site.is(Form::expression_statement, Form::declaration) || site.part != Part::statement) return;
  if (rewriter.refuses(!site.has(Trait::admits_locals) || !site.has(Trait::completes), guards::no_room))
    return;
  const NameTable& names = rewriter.model.names;
  const Construct* variable = variable_set_by(site);
  const Binding* binding =
      variable != nullptr && variable->has(Trait::storable) ? &names.binding(*variable->binding) : nullptr;
  // To read a variable that nothing else reads would rightly silence the rules about unused ones.
  const bool copies = binding != nullptr && !binding->shared &&
                      names.uses()[binding->uses.back()].span.begin >= site.span.end;

  const Text type = copies ? Text(variable->type_name) : Text(rewriter.phrases.integer_type);
  rewriter.insert_after(site, Text::phrase(rewriter.phrases.temporary,
                                           {type, rewriter.fresh_name("spare"), copies ? binding->name : "0"})
                                  .own());
  rewriter.offer("", "store " + (copies ? "`" + binding->name + "`" : "0") + " in a new variable after " +
                         rewriter.shown(site));
}

}  // namespace

std::unique_ptr<Transform> make_insert_dead_store() {
  return make_rewrite(
      {.name = "insert-dead-store",
       .summary = "Copies a variable that was just set, or a constant, into a new local that nothing reads",
       .soundness = "what is read has a value, and nothing can see the new variable",
       .aspects = {"size", "adjacency", "variables"},
       .guards = {&guards::no_room},
       .examples = {{"seed.c", "int f(int a) {\n  a = 2;\n  return a;\n}\n",
                     "int f(int a) {\n  a = 2;\n  int spare1 = a;\n  return a;\n}\n"}},
       .trigger = triggers::always({"a variable that nothing reads"})},
      insert_dead_store);
}

}  // namespace metamorphic
