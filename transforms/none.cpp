// The step that changes nothing. It makes a fix that is broken in the seed itself a finding like any other.

#include "core/oracle/diagnostic.hpp"
#include "transforms/registry.hpp"

namespace metamorphic {
namespace {

class NoChange final : public Transform {
 public:
  [[nodiscard]] const TransformInfo& info() const override { return info_; }

  [[nodiscard]] Proposal propose(const Model& model, const ProposalOptions& options) const override {
    if (options.fixes == nullptr || options.fixes->counts.tested == 0) return {};
    const Offset at = options.fixes->sites.empty() ? 0 : options.fixes->sites.front().span.begin;
    return {.steps = {*retake(model, {at, at}, "")}};
  }

  [[nodiscard]] std::optional<Step> retake(const Model& /*model*/, Span site,
                                           std::string_view /*argument*/) const override {
    return Step{.transform = info_.name, .site = site, .description = "leave the seed as it is"};
  }

  [[nodiscard]] bool holds(const ModelPair& pair) const override {
    return pair.seed.text() == pair.variant.text();
  }

 private:
  TransformInfo info_{.name = "none",
                      .summary = "Leaves the seed as it is, to test the fixes that it has itself",
                      .soundness = "nothing has changed",
                      .aims_at_fixes = true};
};

}  // namespace

std::unique_ptr<Transform> make_none() {
  return std::make_unique<NoChange>();
}

}  // namespace metamorphic
