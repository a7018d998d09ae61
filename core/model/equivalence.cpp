#include "core/model/equivalence.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "core/model/dependences.hpp"

namespace metamorphic {
namespace {

using Edges = std::vector<std::pair<std::size_t, std::size_t>>;

Edges renumbered(Edges edges, const std::vector<std::size_t>& numbers) {
  for (auto& [from, to] : edges) {
    from = numbers[from];
    to = numbers[to];
  }
  std::ranges::sort(edges);
  edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
  return edges;
}

struct StatementPlace {
  const Block* block;
  std::size_t index;
};

bool same_block(const ModelPair& pair, const Block& block,
                const std::unordered_map<Offset, StatementPlace>& in_seed) {
  const Block* original = nullptr;
  std::vector<std::size_t> order;
  for (const Statement& statement : block.statements) {
    const auto found = in_seed.find(pair.map.to_seed(statement.span.begin));
    if (found == in_seed.end() || (original != nullptr && found->second.block != original)) return false;
    original = found->second.block;
    const Statement& twin = original->statements[found->second.index];
    if (twin.node.kind() != statement.node.kind() || twin.effects.opaque != statement.effects.opaque)
      return false;
    order.push_back(found->second.index);
  }
  if (original == nullptr) return true;
  if (original->statements.size() != order.size()) return false;
  if (std::ranges::is_sorted(order)) return true;

  std::vector<std::size_t> unchanged(order.size());
  std::iota(unchanged.begin(), unchanged.end(), 0);
  return renumbered(Dependences(pair.variant, block).edges(), order) ==
         renumbered(Dependences(pair.seed, *original).edges(), unchanged);
}

}  // namespace

bool same_shape(const ModelPair& pair) {
  return std::ranges::equal(pair.seed.tree->records(), pair.variant.tree->records(),
                            [](const Tree::Record& left, const Tree::Record& right) {
                              return left.kind == right.kind && left.subtree_end == right.subtree_end;
                            });
}

bool same_bindings(const ModelPair& pair) {
  const NameTable& seed = pair.seed.names;
  const NameTable& variant = pair.variant.names;
  if (std::ranges::count_if(seed.uses(), &Use::spelled) !=
      std::ranges::count_if(variant.uses(), &Use::spelled)) {
    return false;
  }

  std::vector<std::optional<BindingId>> in_seed(variant.bindings().size());
  std::vector<std::optional<BindingId>> in_variant(seed.bindings().size());
  for (const Use& use : variant.uses()) {
    if (!use.spelled) continue;
    const auto original = seed.spelled_at(pair.map.to_seed(use.span.begin));
    if (!original || seed.binding(*original).kind != variant.binding(use.binding).kind) return false;
    if (in_seed[use.binding].value_or(*original) != *original) return false;
    if (in_variant[*original].value_or(use.binding) != use.binding) return false;
    in_seed[use.binding] = original;
    in_variant[*original] = use.binding;
  }
  return true;
}

bool same_dependences(const ModelPair& pair) {
  if (pair.seed.blocks.size() != pair.variant.blocks.size()) return false;
  std::unordered_map<Offset, StatementPlace> in_seed;
  for (const Block& block : pair.seed.blocks) {
    for (std::size_t index = 0; index < block.statements.size(); ++index) {
      in_seed.emplace(block.statements[index].span.begin, StatementPlace{&block, index});
    }
  }
  return std::ranges::all_of(pair.variant.blocks,
                             [&](const Block& block) { return same_block(pair, block, in_seed); });
}

}  // namespace metamorphic
