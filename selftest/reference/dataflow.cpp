#include "selftest/reference/dataflow.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <utility>

namespace metamorphic::reference {
namespace {

/// A resource that more variables may hold is not followed, since its states are their subsets.
constexpr std::size_t max_holders = 8;
/// A function is not checked if its resources have more states than this, summed over its operations.
constexpr std::size_t max_states = 16'000'000;

/// What is known of one resource on one path, as bits: these three, and then one for each holder.
using State = std::size_t;
constexpr State acquired = 1;
constexpr State released = 2;
/// Someone else may release it.
constexpr State escaped = 4;
constexpr State first_holder = 8;

using Reports = std::map<std::size_t, Defect::Kind>;

struct Resource {
  std::size_t origin = 0;
  /// Every variable that a chain of copies can lead it to.
  std::vector<Variable> holders;

  [[nodiscard]] std::size_t state_count() const { return first_holder << holders.size(); }
  /// 0 for a variable that never holds it.
  [[nodiscard]] State bit_of(Variable variable) const {
    const auto found = std::ranges::find(holders, variable);
    return found == holders.end() ? 0 : first_holder << static_cast<std::size_t>(found - holders.begin());
  }
};

std::vector<Resource> resources_of(const FlowGraph& graph) {
  std::vector<std::vector<Variable>> copies(graph.followed.size());
  for (const Operation& operation : graph.operations) {
    if (operation.action != Action::copy || !graph.followed[operation.variable]) continue;
    copies[operation.source].push_back(operation.variable);
  }
  std::vector<Resource> resources;
  for (std::size_t origin = 0; origin < graph.operations.size(); ++origin) {
    const Operation& operation = graph.operations[origin];
    if (operation.action != Action::acquire && operation.action != Action::borrow) continue;
    if (!graph.followed[operation.variable]) continue;
    std::vector<Variable> holders{operation.variable};
    for (std::size_t next = 0; next < holders.size(); ++next) {
      for (const Variable target : copies[holders[next]]) {
        if (holders.size() > max_holders) break;
        if (std::ranges::find(holders, target) == holders.end()) holders.push_back(target);
      }
    }
    if (holders.size() <= max_holders) resources.push_back({origin, std::move(holders)});
  }
  return resources;
}

/// The state after an operation, or nothing if the path ends there.
std::optional<State> transfer(const FlowGraph& graph, const Resource& resource, std::size_t at, State state,
                              Reports& reports) {
  const Operation& operation = graph.operations[at];
  const State holder = resource.bit_of(operation.variable);
  const bool holds = (state & holder) != 0;
  const bool was_released = holds && (state & released) != 0;
  switch (operation.action) {
    case Action::nothing:
      return state;
    case Action::acquire:
    case Action::borrow:
      return state & ~holder;
    case Action::copy:
      if ((state & resource.bit_of(operation.source)) == 0) return state & ~holder;
      return state | (holder != 0 ? holder : escaped);
    case Action::use:
      if (was_released) reports[at] = Defect::Kind::use_after_release;
      return state;
    case Action::release:
      if (was_released) reports[at] = Defect::Kind::double_release;
      return holds ? state | released : state;
    case Action::assume_null:
      return holds ? std::nullopt : std::optional(state);
    case Action::leave_function:
      if ((state & (acquired | released | escaped)) == acquired)
        reports[resource.origin] = Defect::Kind::leak;
      return std::nullopt;
    case Action::forget:
      return State{0};
  }
  return state;
}

void follow(const FlowGraph& graph, const Resource& resource, Reports& reports) {
  std::vector<bool> seen(graph.operations.size() * resource.state_count());
  std::vector<std::pair<std::size_t, State>> pending{{0, 0}};
  const auto go_on = [&](std::size_t from, State state) {
    for (const std::size_t successor : graph.operations[from].successors) {
      const std::size_t key = (successor * resource.state_count()) + state;
      if (!seen[key]) pending.emplace_back(successor, state);
      seen[key] = true;
    }
  };
  while (!pending.empty()) {
    const auto [at, state] = pending.back();
    pending.pop_back();
    // The empty state goes on as well, so that each round of a loop gets its turn to be the one followed.
    if (at == resource.origin && state == 0) {
      go_on(at, acquired | first_holder | (graph.operations[at].action == Action::borrow ? escaped : 0));
    }
    if (const std::optional<State> next = transfer(graph, resource, at, state, reports)) go_on(at, *next);
  }
}

}  // namespace

std::vector<Defect> find_defects(const FlowGraph& graph) {
  const std::vector<Resource> resources = resources_of(graph);
  std::size_t states = 0;
  for (const Resource& resource : resources) states += resource.state_count() * graph.operations.size();
  if (states > max_states) return {};

  Reports reports;
  for (const Resource& resource : resources) follow(graph, resource, reports);
  std::vector<Defect> defects;
  for (const auto& [at, kind] : reports) defects.push_back({kind, graph.operations[at].node});
  return defects;
}

}  // namespace metamorphic::reference
