#include "core/model/dependences.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include <boost/graph/adjacency_list.hpp>

#include "core/model/guard_switch.hpp"

namespace metamorphic {

struct Dependences::Graph
    : boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, const Guard*> {
  using adjacency_list::adjacency_list;
};

namespace {

/// Anything that statements compete for: a variable, a name, the flow of control, the world outside.
/// Remembering only the last writer and the readers since keeps the graph linear in the size of the block.
struct Resource {
  std::optional<std::size_t> writer;
  std::vector<std::size_t> readers;
};

template <typename Graph>
class GraphBuilder {
 public:
  GraphBuilder(const NameTable& names, const Block& block, Graph& graph) : names_(names), graph_(graph) {
    for (const Statement& statement : block.statements) {
      for (const BindingId id : statement.declares) declared_names_.try_emplace(names.binding(id).name);
    }
  }

  // Of several reasons for one edge the first is reported, so the plainest come first.
  void add(const Statement& statement) {
    const Effects& effects = statement.effects;
    compete(position_, effects.positional, true, guards::fixed_position);
    compete(entry_, effects.has_label || effects.has_case, true, guards::entry_point);
    compete(control_, effects.jumps(), true, guards::jump);
    add_variables(effects);
    add_names(statement);
    if (effects.opaque && world_.writer) stay_after(*world_.writer, guards::two_effects);
    compete_with_unseen(world_, effects.opaque, touches_shared(effects), guards::shared_state);
    compete_with_unseen(handlers_, effects.opaque, statement.observed, guards::handler);
    ++current_;
  }

 private:
  void stay_after(std::size_t earlier, const Guard& reason) {
    if (trips(true, reason)) boost::add_edge(earlier, current_, &reason, graph_);
  }

  /// Two statements with unseen effects already have an edge, from `two-effects`.
  void compete_with_unseen(Resource& resource, bool is_opaque, bool is_reached, const Guard& reason) {
    if (is_opaque) resource.writer.reset();
    compete(resource, is_opaque, is_reached, reason);
  }

  void compete(Resource& resource, bool writes, bool reads, const Guard& reason) {
    if ((!writes && !reads) || resource.writer == current_) return;
    if (!writes && !resource.readers.empty() && resource.readers.back() == current_) return;
    if (resource.writer) stay_after(*resource.writer, reason);
    if (!writes) {
      resource.readers.push_back(current_);
      return;
    }
    for (const std::size_t reader : resource.readers) stay_after(reader, reason);
    resource = {current_, {}};
  }

  void add_variables(const Effects& effects) {
    for (const BindingId id : effects.writes) compete(variables_[id], true, false, guards::data_dependence);
    for (const BindingId id : effects.reads) compete(variables_[id], false, true, guards::data_dependence);
  }

  void add_names(const Statement& statement) {
    if (declared_names_.empty()) return;
    for (const BindingId id : statement.declares) {
      compete(declared_names_.at(names_.binding(id).name), true, false, guards::declaration);
    }
    for (const Use& use : names_.uses_in(statement.span)) {
      const Binding& binding = names_.binding(use.binding);
      if (use.spelled && binding.space == NameSpace::ordinary && is_inside(binding, statement)) continue;
      const auto name = declared_names_.find(binding.name);
      if (name != declared_names_.end()) compete(name->second, false, true, guards::declaration);
    }
  }

  [[nodiscard]] bool is_inside(const Binding& binding, const Statement& statement) const {
    return statement.span.contains(names_.scope(binding.scope).span);
  }

  [[nodiscard]] bool touches_shared(const Effects& effects) const {
    const auto shared = [&](BindingId id) { return names_.binding(id).shared; };
    return std::ranges::any_of(effects.reads, shared) || std::ranges::any_of(effects.writes, shared);
  }

  const NameTable& names_;
  Graph& graph_;
  std::size_t current_ = 0;
  Resource position_;
  Resource entry_;
  Resource control_;
  Resource world_;
  Resource handlers_;
  std::unordered_map<BindingId, Resource> variables_;
  std::unordered_map<std::string_view, Resource> declared_names_;
};

}  // namespace

Dependences::Dependences(const Model& model, const Block& block)
    : graph_(std::make_unique<Graph>(block.statements.size())) {
  GraphBuilder builder(model.names, block, *graph_);
  for (const Statement& statement : block.statements) builder.add(statement);
}

Dependences::~Dependences() = default;

const Guard* Dependences::between_neighbours(std::size_t index) const {
  const auto [edge, exists] = boost::edge(index, index + 1, *graph_);
  return exists ? (*graph_)[edge] : nullptr;
}

std::vector<std::pair<std::size_t, std::size_t>> Dependences::edges() const {
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  for (std::size_t source = 0; source < boost::num_vertices(*graph_); ++source) {
    for (auto [target, end] = boost::adjacent_vertices(source, *graph_); target != end; ++target) {
      pairs.emplace_back(source, *target);
    }
  }
  return pairs;
}

}  // namespace metamorphic
