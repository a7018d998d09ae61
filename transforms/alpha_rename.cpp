// Gives a binding another name at all of its uses. docs/notes/alpha-rename.md argues from the guards used
// here.

#include "transforms/alpha_rename.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/model/guard_switch.hpp"
#include "core/step_budget.hpp"
#include "core/support/digest.hpp"
#include "transforms/registry.hpp"
#include "transforms/support/new_names.hpp"

namespace metamorphic {
namespace {

constexpr Guard name_taken{"name-taken", "the binding's own scope already has the new name"};
constexpr Guard captures_use{"captures-use", "the binding would hide an outer one where that is used"};
constexpr Guard captured_by_inner{"captured-by-inner", "an inner binding would hide it where it is used"};

constexpr std::size_t few_names = 40;
constexpr std::string_view before_meaning = ", which is also ";

bool is_renameable(const Binding& binding) {
  return binding.holds_value() || binding.kind == BindingKind::function ||
         binding.kind == BindingKind::label || binding.kind == BindingKind::import;
}

/// Whether a use of `outer` lies where `binding` is visible. A hidden use may be a declaration, so it counts
/// anywhere.
bool would_hide(const NameTable& names, const Binding& binding, const Binding& outer) {
  const Span scope = names.scope(binding.scope).span;
  const auto begin_of = [&](std::uint32_t use) { return names.uses()[use].span.begin; };
  for (auto index = std::ranges::lower_bound(outer.uses, scope.begin, {}, begin_of);
       index != outer.uses.end() && begin_of(*index) < scope.end; ++index) {
    const Use& use = names.uses()[*index];
    if (names.encloses(binding.scope, use.scope) && (!use.spelled || use.span.begin >= binding.visible_from))
      return true;
  }
  return false;
}

bool would_be_hidden(const NameTable& names, const Binding& binding, const Use& use, std::string_view name) {
  for (ScopeId scope = use.scope; scope > binding.scope; scope = names.scope(scope).parent) {
    const auto inner = names.declared_in(scope, name, binding.space);
    if (inner && names.binding(*inner).visible_from <= use.span.begin) return true;
  }
  return false;
}

ScopeId top_scope_of(const NameTable& names, ScopeId scope) {
  while (names.scope(scope).parent > NameTable::file) scope = names.scope(scope).parent;
  return scope;
}

std::vector<Claim> claims_of(const Model& model, BindingId id, const NewName& name) {
  const NameTable& names = model.names;
  // Two bindings may get one name only if their scopes are apart, as those of two top-level functions are.
  const ScopeId top = top_scope_of(names, names.binding(id).scope);
  const bool is_global = top == NameTable::file;
  std::vector<Claim> claims{{id}, {stable_hash(name.text, NameTable::file), is_global}};
  if (!is_global) claims.push_back({stable_hash(name.text, top)});
  // The collision would be lost if the namesake were renamed too.
  if (name.namesake) claims.push_back({*name.namesake, false});
  if (name.boldness == Boldness::mild) return claims;
  // Once an analyzer misreads one word of a line, what it makes of another there no longer shows. If it
  // misreads a name of the whole file, that can be so anywhere in the functions that use it.
  for (const std::uint32_t index : names.binding(id).uses) {
    const Use& use = names.uses()[index];
    claims.push_back({stable_hash("line", model.tree->lines().place_of(use.span.begin).line)});
    claims.push_back({stable_hash("bold", top_scope_of(names, use.scope)), is_global});
  }
  return claims;
}

Step rename(const Model& model, BindingId id, const NewName& name) {
  const NameTable& names = model.names;
  const Binding& binding = names.binding(id);
  Step step{
      .transform = "alpha-rename",
      .site = names.uses()[binding.uses.front()].span,
      .argument = name.text,
      .description = fmt::format("rename `{}` to `{}`", binding.name, name.text),
      .names = {binding.name, name.text},
      .claims = claims_of(model, id, name),
      .boldness = name.boldness,
      .kind = stable_hash(name.boldness == Boldness::boldest ? std::string_view(name.text) : name.meaning)};
  if (!name.meaning.empty()) step.description += fmt::format("{}{}", before_meaning, name.meaning);
  for (const std::uint32_t use : binding.uses) {
    if (names.uses()[use].spelled) step.edits.push_back({names.uses()[use].span, name.text});
  }
  return step;
}

/// If a name that means nothing is enough, it was the old one that mattered.
Trigger trigger_of_rename(const Model& /*model*/, const Step& step) {
  const std::size_t at = step.description.find(before_meaning);
  if (at == std::string::npos) return {"the name of a variable or a function"};
  const std::string meaning = step.description.substr(at + before_meaning.size());
  return {"a name that is also " + meaning,
          static_cast<std::uint8_t>(step.boldness == Boldness::mild ? 1 : (meaning == "a type" ? 2 : 3))};
}

/// A small seed is cheap to analyse, so each of its bindings gets many names. In a large one they share them
/// out.
std::size_t names_per_binding(const Model& model, const ProposalOptions& options) {
  constexpr std::size_t nodes_to_analyse = 32'000;
  const std::size_t nodes = model.tree->records().size() - model.tree->comments().size();
  return options.names_per_binding.value_or(std::clamp<std::size_t>(nodes_to_analyse / nodes, 8, 80));
}

class AlphaRename final : public Transform {
 public:
  [[nodiscard]] const TransformInfo& info() const override { return info_; }

  [[nodiscard]] Proposal propose(const Model& model, const ProposalOptions& options) const override {
    Proposal proposal;
    const NameChooser chooser(model, options.random_seed);
    const std::size_t wanted = names_per_binding(model, options);
    StepBudget budget;
    for (BindingId id = 0; id < model.names.bindings().size(); ++id) {
      const Binding& binding = model.names.binding(id);
      if (!is_renameable(binding)) continue;
      // A binding that the language declares, such as a receiver, may have no use.
      const Span site = binding.uses.empty() ? model.names.scope(binding.scope).span
                                             : model.names.uses()[binding.uses.front()].span;
      if (in_force(binding.pin) != nullptr) {
        proposal.refuse(*binding.pin, site);
        continue;
      }
      const std::size_t before = proposal.steps.size();
      const auto offer = [&](const NewName& name) {
        const Guard* guard = objection_to_renaming(model, id, name.text);
        guard != nullptr ? proposal.refuse(*guard, site) : proposal.steps.push_back(rename(model, id, name));
        return guard == nullptr;
      };
      chooser.offer_names(id, wanted, offer);
      // Few names would rarely hold these by chance.
      for (const NewName& name : chooser.boldest_names(id)) {
        if (!options.names_per_binding && wanted < few_names &&
            std::ranges::count(std::span(proposal.steps).subspan(before), name.text, &Step::argument) == 0)
          offer(name);
      }
      budget.spend_on(proposal.steps, before);
    }
    return proposal;
  }

  [[nodiscard]] std::optional<Step> retake(const Model& model, Span site,
                                           std::string_view argument) const override {
    const auto id = model.names.spelled_at(site.begin);
    if (!id || !is_renameable(model.names.binding(*id)) ||
        objection_to_renaming(model, *id, argument) != nullptr)
      return std::nullopt;
    return rename(model, *id, {std::string(argument)});
  }

  [[nodiscard]] bool holds(const ModelPair& pair) const override {
    return same_shape(pair) && same_bindings(pair);
  }

 private:
  TransformInfo info_{
      .name = "alpha-rename",
      .summary = "Renames a binding, to a fresh name or to one that means something else elsewhere",
      .soundness =
          "every use of the binding is known and renamed, and every name still refers to what it did",
      .aspects = {"names"},
      .guards = {&guards::not_understood, &guards::outward_name, &guards::fixed_name, &guards::hidden_use,
                 &guards::spelling_observed, &guards::reflection, &guards::named_by_caller,
                 &guards::ambiguous_binding, &guards::reserved_name, &name_taken, &captures_use,
                 &captured_by_inner},
      .examples = {{"seed.c", "int f(int n) {\n  return n;\n}\n", "int f(int this) {\n  return this;\n}\n"}},
      .trigger = trigger_of_rename};
};

}  // namespace

const Guard* objection_to_renaming(const Model& model, BindingId id, std::string_view name) {
  const NameTable& names = model.names;
  const Binding& binding = names.binding(id);
  if (in_force(binding.pin) != nullptr) return binding.pin;
  // The grammar made it up, to get past an error.
  if (binding.uses.empty() || binding.name.empty()) return &guards::not_understood;
  if (const Guard* guard = in_force(model.speller->objection_to_name(names, id, name))) return guard;
  return objection_of_scopes(names, id, name);
}

const Guard* objection_of_scopes(const NameTable& names, BindingId id, std::string_view name) {
  const Binding& binding = names.binding(id);
  if (trips(names.declared_in(binding.scope, name, binding.space).has_value(), name_taken))
    return &name_taken;
  for (ScopeId scope = binding.scope; scope != NameTable::outside;) {
    scope = names.scope(scope).parent;
    const auto outer = names.declared_in(scope, name, binding.space);
    if (trips(outer && would_hide(names, binding, names.binding(*outer)), captures_use)) return &captures_use;
  }
  for (const std::uint32_t use : binding.uses) {
    if (trips(would_be_hidden(names, binding, names.uses()[use], name), captured_by_inner))
      return &captured_by_inner;
  }
  return nullptr;
}

std::unique_ptr<Transform> make_alpha_rename() {
  return std::make_unique<AlphaRename>();
}

}  // namespace metamorphic
