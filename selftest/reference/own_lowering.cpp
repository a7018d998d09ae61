#include "selftest/reference/own_lowering.hpp"

#include <cstddef>
#include <map>
#include <set>
#include <string_view>
#include <utility>

#include "kinds/own.hpp"

namespace metamorphic::reference {
namespace {
// The other sources of this folder speak of the kinds of C.
namespace of_own {

using own::operator""_k;
using own::operator""_f;

struct OwnModule {
  explicit OwnModule(Node root) {
    for (const Node node : root.children()) {
      const std::string_view name = node.child("name"_f).text();
      if (node.is("resource_definition"_k)) resources.insert(name);
      // The last declaration wins, and a defined function beats an external one.
      if (node.is("function"_k) || (node.is("external_function"_k) && !functions[name].is("function"_k)))
        functions[name] = node;
    }
  }

  [[nodiscard]] bool takes_ownership(Node parameter) const {
    const Node type = parameter.child("type"_f);
    return parameter.is("parameter"_k)
               ? !type.child_of_kind("&"_k) && resources.contains(type.child("name"_f).text())
               : parameter.child("effect"_f).is("consume"_k);
  }

  [[nodiscard]] bool consumes(std::string_view callee, std::size_t position) const {
    const auto function = functions.find(callee);
    if (function == functions.end()) return false;
    for (const Node child : function->second.children()) {
      if (child.is("parameter"_k, "external_parameter"_k) && position-- == 0) return takes_ownership(child);
    }
    return false;
  }

  std::set<std::string_view> resources;
  std::map<std::string_view, Node> functions;
};

class OwnLowering {
 public:
  explicit OwnLowering(const OwnModule& module) : module_(module) {}

  FlowGraph lower(Node function) {
    for (const Node child : function.children()) {
      if (child.is("parameter"_k)) bind(child, module_.takes_ownership(child) ? acquire(child) : elsewhere);
    }
    lower_block(function.child("body"_f));
    emit(Action::leave_function);
    return std::move(graph_);
  }

 private:
  void emit(Action action, Variable variable = elsewhere, Node node = {}) {
    for (const std::size_t from : ends_)
      graph_.operations[from].successors.push_back(graph_.operations.size());
    ends_ = {graph_.operations.size()};
    graph_.operations.push_back({.action = action, .variable = variable, .node = node});
  }

  Variable acquire(Node node) {
    graph_.followed.push_back(true);
    emit(Action::acquire, graph_.followed.size() - 1, node);
    return graph_.followed.size() - 1;
  }

  void bind(Node declaring, Variable variable) {
    visible_.emplace_back(declaring.child("name"_f).text(), variable);
  }

  [[nodiscard]] Variable find(Node word) const {
    for (std::size_t index = visible_.size(); index-- > 0;) {
      if (visible_[index].first == word.text()) return visible_[index].second;
    }
    return elsewhere;
  }

  void act(Action action, Node word) { emit(action, find(word), word); }

  void lower_block(Node block) {
    const std::size_t outer = visible_.size();
    for (const Node statement : block.children()) lower_statement(statement);
    visible_.resize(outer);
  }

  void lower_statement(Node statement) {
    const Node first = statement.first_child();
    switch (statement.kind()) {
      case "let_statement"_k: {
        const Node value = first.child("value"_f);
        if (value.is("move_value"_k)) act(Action::release, value.first_child());
        return bind(first, value.is("variable"_k, "integer"_k) ? elsewhere : acquire(value));
      }
      case "release_statement"_k:
        return act(Action::release, first);
      case "use_statement"_k:
      case "overspan_statement"_k:
        return act(Action::use, first);
      case "return_statement"_k:
        if (first) act(Action::release, first);
        return emit(Action::leave_function);
      case "call_statement"_k: {
        std::size_t position = 0;
        for (const Node child : first.children()) {
          if (child.field() != "argument"_f) continue;
          act(module_.consumes(first.child("callee"_f).text(), position++) ? Action::release : Action::use,
              child);
        }
        return;
      }
      case "borrow_statement"_k:
        // A view stands for its owner.
        act(Action::use, first);
        bind(statement, find(first));
        lower_block(statement.child("body"_f));
        return visible_.pop_back();
      case "if_statement"_k:
      case "while_statement"_k:
        return lower_branch(statement);
      default:
        return;
    }
  }

  /// Both ways are possible, whatever the condition says.
  void lower_branch(Node statement) {
    emit(Action::nothing);
    const std::size_t test = ends_.front();
    lower_block(statement.child("body"_f));
    const std::vector<std::size_t> of_body = std::exchange(ends_, {test});
    if (statement.is("while_statement"_k)) {
      for (const std::size_t end : of_body) graph_.operations[end].successors.push_back(test);
      return;
    }
    if (const Node otherwise = statement.child("otherwise"_f)) lower_block(otherwise);
    ends_.insert(ends_.end(), of_body.begin(), of_body.end());
  }

  const OwnModule& module_;
  FlowGraph graph_;
  /// The operations that the next one follows.
  std::vector<std::size_t> ends_{0};
  std::vector<std::pair<std::string_view, Variable>> visible_;
};

std::vector<FlowGraph> lower(Node root) {
  const OwnModule module(root);
  std::vector<FlowGraph> graphs;
  for (const Node node : root.children()) {
    if (node.is("function"_k)) graphs.push_back(OwnLowering(module).lower(node));
  }
  return graphs;
}

}  // namespace of_own
}  // namespace

std::vector<FlowGraph> lower_own(Node root) {
  return of_own::lower(root);
}

}  // namespace metamorphic::reference
