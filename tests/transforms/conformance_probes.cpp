// The probes of names, functions and statements.

#include "tests/transforms/conformance_probes.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include <fmt/format.h>

#include "core/support/errors.hpp"
#include "tests/transforms/harness.hpp"
#include "transforms/alpha_rename.hpp"
#include "transforms/registry.hpp"

namespace metamorphic::testing::of_conformance {
namespace {

BindingId binding_at(const Model& model, Span mark) {
  if (const auto id = model.names.spelled_at(mark.begin)) return *id;
  throw std::runtime_error(fmt::format("`{}` has no binding", mark.of(model.text())));
}

std::string checked_step(const Seed& seed, const Transform& transform, const Step& step) {
  return make_variant(seed, transform, {&step}) ? "allowed" : "failed-check";
}

std::string renamed(const Seed& seed, Span mark, std::string_view name) {
  if (const Guard* guard = objection_to_renaming(seed.model, binding_at(seed.model, mark), name))
    return std::string(guard->name);
  const Transform& transform = transform_named("alpha-rename");
  const auto step = transform.retake(seed.model, mark, name);
  return step ? checked_step(seed, transform, *step) : "not-offered";
}

}  // namespace

std::string bindings(const Sample& sample) {
  const Model model = understood(sample).model;
  std::map<BindingId, char> letters;
  return for_each_mark(sample, [&](Span mark) {
    const BindingId id = binding_at(model, mark);
    const char letter = letters.try_emplace(id, 'A' + letters.size()).first->second;
    const bool all_are_marked = std::ranges::all_of(model.names.binding(id).uses, [&](std::uint32_t use) {
      return std::ranges::count(sample.marks, model.names.uses()[use].span) > 0;
    });
    return fmt::format("{}{}", letter, all_are_marked ? "" : "+");
  });
}

std::string binding_kind(const Sample& sample) {
  const Model model = understood(sample).model;
  const Binding& binding = model.names.binding(binding_at(model, sample.marks.at(0)));
  if (binding.kind == BindingKind::parameter) return "parameter";
  return binding.kind == BindingKind::external && binding.scope == NameTable::outside ? "external" : "other";
}

std::string sharing(const Sample& sample) {
  const Model model = understood(sample).model;
  return model.names.binding(binding_at(model, sample.marks.at(0))).shared ? "shared" : "private";
}

std::string renaming(const Sample& sample) {
  return renamed(understood(sample), sample.marks.at(0), "fresh");
}

std::string renaming_to_second(const Sample& sample) {
  return renaming(sample) + ", " + renamed(understood(sample), sample.marks.at(0), text_at(sample, 1));
}

std::string functions(const Sample& sample) {
  const Seed seed = understood(sample);
  const Listing listing = sample.language->list_functions(seed.origin.path, sample.text);
  const bool are_modelled =
      !sample.marks.empty() && std::ranges::equal(seed.model.functions, sample.marks, {}, &Function::span);
  return fmt::format("{}, {}", are_modelled ? "modelled" : "not modelled",
                     listing.is_whole && listing.functions == sample.marks ? "listed" : "not listed");
}

std::string treatment(const Sample& sample) {
  const Span mark = sample.marks.at(0);
  try {
    const Model model = seed_in(*sample.language, sample.text).model;
    if (is_understood(model)) return "no syntax error";
    const auto function = std::ranges::find(model.functions, mark, &Function::span);
    if (function == model.functions.end()) return "no function";
    const bool has_steps = std::ranges::any_of(built_in_transforms(), [&](const auto& transform) {
      return std::ranges::any_of(transform->propose(model, {.names_per_binding = 1}).steps,
                                 [&](const Step& step) { return mark.contains(step.site); });
    });
    return fmt::format("{}, {}", function->problem.empty() ? "understood" : "not understood",
                       has_steps ? "steps" : "no steps");
  } catch (const Unverifiable& refusal) {
    return refusal.reason();
  }
}

std::string swapping(const Sample& sample) {
  const Seed seed = understood(sample);
  const Span first = sample.marks.at(0);
  const Transform& reorder = transform_named("reorder");
  const Proposal proposal = reorder.propose(seed.model, {});
  const auto step = std::ranges::find(proposal.steps, Span{first.begin, sample.marks.at(1).end}, &Step::site);
  if (step != proposal.steps.end()) return checked_step(seed, reorder, *step);
  for (const auto& [guard, site] : proposal.refused_sites) {
    if (site == first) return std::string(guard);
  }
  return "no neighbours";
}

std::string effects(const Sample& sample) {
  static const std::map<Effect, std::string> names{
      {Effect::faults, "faults"}, {Effect::calls, "calls"}, {Effect::writes, "writes"}};
  const Model model = understood(sample).model;
  const Construct& expression = construct_at(model, sample.marks.at(0));
  const std::string effect = expression.effect < Effect::faults ? "harmless" : names.at(expression.effect);
  // Inner blocks come first.
  for (const Block& block : model.blocks) {
    for (const Statement& statement : block.statements) {
      if (statement.span.contains(expression.span))
        return (statement.effects.opaque ? "opaque, " : "plain, ") + effect;
    }
  }
  return "no statement";
}

}  // namespace metamorphic::testing::of_conformance
