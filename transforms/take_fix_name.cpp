// Gives a variable the name that a fix brings in. A variant is judged by its fixes alone, so the variable may
// be one that other files see.

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "core/oracle/diagnostic.hpp"
#include "core/support/digest.hpp"
#include "transforms/alpha_rename.hpp"
#include "transforms/registry.hpp"

namespace metamorphic {
namespace {

/// For one rule and name.
constexpr std::size_t most_takers = 3;
/// On each side of a fix.
constexpr std::size_t most_uses_read = 40;

bool can_take(const Model& model, BindingId id, std::string_view name) {
  const Binding& binding = model.names.binding(id);
  return binding.holds_value() && binding.pin != &guards::fixed_name &&
         binding.pin != &guards::not_understood &&
         std::ranges::all_of(binding.uses,
                             [&](std::uint32_t use) { return model.names.uses()[use].spelled; }) &&
         objection_of_scopes(model.names, id, name) == nullptr;
}

/// The variables that are visible at a fix, one for each scope. A use after the fix comes first, since a name
/// that the fix declares may hide it there.
std::vector<BindingId> takers_at(const Model& model, Span site, std::string_view name) {
  const NameTable& names = model.names;
  const std::span<const Use> later = names.uses_in({site.end, static_cast<Offset>(model.text().size())});
  const std::span<const Use> earlier = names.uses_in({0, site.end});
  std::map<ScopeId, BindingId, std::greater<>> by_scope;
  const auto consider = [&](const Use& use) {
    const Binding& binding = names.binding(use.binding);
    if (!by_scope.contains(binding.scope) && names.scope(binding.scope).span.contains(site.begin) &&
        binding.visible_from <= site.begin && can_take(model, use.binding, name))
      by_scope[binding.scope] = use.binding;
  };
  std::ranges::for_each(later.first(std::min(later.size(), most_uses_read)), [&](const Use& use) {
    if (names.uses()[names.binding(use.binding).uses.front()].span.begin < site.begin) consider(use);
  });
  std::for_each(earlier.rbegin(),
                earlier.rbegin() + static_cast<long>(std::min(earlier.size(), most_uses_read)), consider);
  std::vector<BindingId> takers;
  takers.reserve(by_scope.size());
  for (const auto& [scope, id] : by_scope) takers.push_back(id);
  return takers;
}

class TakeFixName final : public Transform {
 public:
  [[nodiscard]] const TransformInfo& info() const override { return info_; }

  [[nodiscard]] Proposal propose(const Model& model, const ProposalOptions& options) const override {
    Proposal proposal;
    if (options.fixes == nullptr) return proposal;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> counts;
    std::set<std::pair<BindingId, std::string_view>> taken;
    for (const FixSite& site : options.fixes->sites) {
      for (const std::string& name : site.names) {
        std::size_t& count = counts[{site.code, name}];
        if (count >= most_takers) continue;
        for (const BindingId id : takers_at(model, site.span, name)) {
          if (++count <= most_takers && taken.emplace(id, name).second)
            proposal.steps.push_back(step_for(model, id, name));
        }
      }
    }
    return proposal;
  }

  [[nodiscard]] std::optional<Step> retake(const Model& model, Span site,
                                           std::string_view argument) const override {
    const std::optional<BindingId> id = model.names.spelled_at(site.begin);
    if (!id || !can_take(model, *id, argument)) return std::nullopt;
    return step_for(model, *id, std::string(argument));
  }

  [[nodiscard]] bool holds(const ModelPair& pair) const override {
    return same_shape(pair) && same_bindings(pair);
  }

 private:
  [[nodiscard]] Step step_for(const Model& model, BindingId id, const std::string& name) const {
    const Binding& binding = model.names.binding(id);
    Step step{.transform = info_.name,
              .site = model.names.uses()[binding.uses.front()].span,
              .argument = name,
              .description = fmt::format("rename `{}` to `{}`, which a fix writes", binding.name, name),
              .names = {binding.name, name},
              .claims = {{id}, {stable_hash(name)}}};
    for (const std::uint32_t use : binding.uses) step.edits.push_back({model.names.uses()[use].span, name});
    return step;
  }

  TransformInfo info_{.name = "take-fix-name",
                      .summary = "Gives a variable the name that a fix would bring in",
                      .soundness = "a fix is compared only with the variant in which it was made",
                      .aspects = {"names"},
                      .aims_at_fixes = true};
};

}  // namespace

std::unique_ptr<Transform> make_take_fix_name() {
  return std::make_unique<TakeFixName>();
}

}  // namespace metamorphic
