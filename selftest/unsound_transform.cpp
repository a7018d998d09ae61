#include "selftest/unsound_transform.hpp"

#include "core/model/dependences.hpp"
#include "transforms/registry.hpp"

namespace metamorphic {
namespace {

class UnsoundReorder final : public Transform {
 public:
  [[nodiscard]] const TransformInfo& info() const override { return info_; }

  [[nodiscard]] Proposal propose(const Model& model, const ProposalOptions& /*options*/) const override {
    Proposal proposal;
    for (const Block& block : model.blocks) {
      const Dependences dependences(model, block);
      for (std::size_t index = 0; index + 1 < block.statements.size(); ++index) {
        if (dependences.between_neighbours(index) != &guards::data_dependence) continue;
        const Span first = block.statements[index].span;
        const Span second = block.statements[index + 1].span;
        proposal.steps.push_back(
            {.transform = info_.name,
             .site = {first.begin, second.end},
             .edits = {Edit::move(model.text(), second, first), Edit::move(model.text(), first, second)},
             .claims = {Claim{}}});
      }
    }
    return proposal;
  }

  [[nodiscard]] bool holds(const ModelPair& pair) const override { return real_->holds(pair); }

 private:
  TransformInfo info_{.name = "unsound-reorder"};
  std::unique_ptr<Transform> real_ = make_reorder();
};

}  // namespace

std::unique_ptr<Transform> make_unsound_transform() {
  return std::make_unique<UnsoundReorder>();
}

}  // namespace metamorphic
