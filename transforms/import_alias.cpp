// Imports a name under an alias, or drops its alias.

#include <algorithm>

#include "transforms/alpha_rename.hpp"
#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

/// The front end's pin on the import answers for the old name, so one that the file lacks needs no more than
/// that.
const Guard* objection_to_dropping_alias(const Model& model, BindingId id, std::string_view name) {
  const Guard* pin = model.names.binding(id).pin;
  const bool is_answered = pin == &guards::outward_name || pin == &guards::hidden_use;
  return is_answered && std::ranges::count(model.names.bindings(), name, &Binding::name) == 0
             ? model.speller->objection_to_name(model.names, id, name)
             : objection_to_renaming(model, id, name);
}

void import_alias(const Construct& site, Rewriter& rewriter) {
  if (!site.is(Form::import_name) || !site.binding || rewriter.refuses(site.pin)) return;
  const NameTable& names = rewriter.model.names;
  const Binding& binding = names.binding(*site.binding);
  // It may be a path, as in `import a.b`. Without an alias that binds `a`, and each use spells all of it.
  const std::string imported(rewriter.text_of(site.token));
  const bool has_alias = site.span != site.token;
  // A number at its end leaves the style of the name as it is.
  const std::string spelling =
      has_alias ? imported : rewriter.fresh_name(imported.substr(imported.rfind('.') + 1));
  const std::string name = spelling.substr(0, spelling.find('.'));
  const Guard* guard = has_alias ? objection_to_dropping_alias(rewriter.model, *site.binding, name)
                                 : rewriter.model.speller->objection_to_name(names, *site.binding, name);
  if (rewriter.refuses(guard)) return;

  rewriter.involve_name(name);
  rewriter.involve_name(binding.name);
  rewriter.replace(site.span,
                   has_alias ? imported : Text::phrase(rewriter.phrases.import_alias, {imported, name}));
  const auto rest_of_path =
      static_cast<Offset>(has_alias ? 0 : imported.size() - std::min(imported.find('.'), imported.size()));
  for (const std::uint32_t index : binding.uses) {
    const Use& use = names.uses()[index];
    if (rewriter.refuses(!use.spelled, guards::spelling_observed)) return;
    if (!site.span.contains(use.span))
      rewriter.replace({use.span.begin, use.span.end + rest_of_path}, spelling);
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
