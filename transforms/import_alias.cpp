// Imports a name under an alias, or drops its alias.

#include "transforms/alpha_rename.hpp"
#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

void import_alias(const Construct& site, Rewriter& rewriter) {
  if (!site.is(Form::import_name) || !site.binding) return;
  const NameTable& names = rewriter.model.names;
  const Binding& binding = names.binding(*site.binding);
  const std::string imported(rewriter.text_of(site.token));
  const bool has_alias = site.span != site.token;
  // A number at its end leaves the style of the name as it is.
  const std::string name = has_alias ? imported : rewriter.fresh_name(imported);
  const Guard* guard = has_alias ? objection_to_renaming(rewriter.model, *site.binding, name)
                                 : rewriter.model.speller->objection_to_name(names, *site.binding, name);
  if (rewriter.refuses(guard)) return;

  rewriter.involve_name(name);
  rewriter.involve_name(binding.name);
  rewriter.replace(site.span,
                   has_alias ? name : Text::phrase(rewriter.phrases.import_alias, {imported, name}));
  for (const std::uint32_t index : binding.uses) {
    const Use& use = names.uses()[index];
    if (rewriter.refuses(!use.spelled, guards::spelling_observed)) return;
    if (!site.span.contains(use.span)) rewriter.replace(use.span, name);
  }
  rewriter.offer("", has_alias ? "drop the alias of " + rewriter.shown(site)
                               : "import `" + imported + "` under an alias");
}

}  // namespace

std::unique_ptr<Transform> make_import_alias() {
  return make_rewrite(
      {.name = "import-alias",
       .summary = "Imports a name under an alias, or drops its alias",
       .soundness = "the same thing is imported, and every use of its name is known and renamed",
       .aspects = {"names"},
       .guards = {&guards::outward_name, &guards::spelling_observed},
       .examples = {{"seed.py", "def f():\n    import sys\n    return sys.platform\n",
                     "def f():\n    import sys as sys1\n    return sys1.platform\n"}},
       .trigger = triggers::always({"an alias of an import"})},
      import_alias);
}

}  // namespace metamorphic
