#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "core/syntax/tree.hpp"
#include "selftest/reference/flow_graph.hpp"
#include "selftest/reference/outline.hpp"
#include "selftest/reference/quirks.hpp"

namespace metamorphic::reference {

/// The name that a declarator declares, if any.
Node declared_name(Node declarator);

/// Turns one function definition, which holds no error, into its flow graph.
class Lowering {
 public:
  static FlowGraph lower(Node function, const Outline& outline, Quirks quirks);

 private:
  /// The operations after which control may arrive at one point. It is empty in dead code.
  using Edges = std::vector<std::size_t>;
  struct Fork {
    Edges if_true;
    Edges if_false;
  };
  struct Switch {
    std::size_t head = 0;
    bool has_default = false;
  };

  Lowering(const Outline& outline, Quirks quirks) : outline_(&outline), quirks_(quirks) {}

  // In lowering.cpp: the graph, scopes and declarations.
  std::size_t emit(Action action, Variable variable = elsewhere, Node node = {}, Variable source = elsewhere);
  void assign(Variable target, Variable source) { emit(Action::copy, target, {}, source); }
  void escape(Variable variable) { assign(elsewhere, variable); }
  void join(const Edges& edges) { here_.insert(here_.end(), edges.begin(), edges.end()); }
  void jump_to(std::size_t operation);
  Variable new_variable(bool followed);
  void open_scope();
  void close_scope();
  Variable declare(Node name, bool followed);
  [[nodiscard]] std::optional<Variable> local(Node name) const;
  void declare_parameters(Node function);
  void declare_enumerators(Node node);
  void declaration(Node node);

  // In lower_statements.cpp.
  void statement(Node node);
  void statements(const std::vector<Node>& nodes);
  void if_statement(Node node);
  void loop(Node node);
  void switch_statement(Node node);
  void case_statement(Node node);
  std::size_t label(Node name);

  // In lower_expressions.cpp. Those that return a variable return the one that holds the value.
  [[nodiscard]] Node meaning_of(Node node) const;
  Variable value(Node node);
  Variable assignment(Node node);
  Variable choice(Node node);
  Variable binary(Node node);
  Variable call(Node node);
  Variable pointer_behind(Node place);
  void take_address(Node place);
  Fork condition(Node node);
  Fork null_test(Variable variable);

  const Outline* outline_;
  Quirks quirks_;
  FlowGraph graph_;
  Edges here_{0};
  /// A name without a variable is declared in a block but means what it means at the top of the file.
  std::vector<std::map<std::string_view, std::optional<Variable>>> scopes_{1};
  std::map<std::string_view, std::size_t> labels_;
  /// The expression that each flag stands for.
  std::map<Variable, Node> flags_;
  Edges breaks_;
  Edges continues_;
  std::optional<Switch> switch_;
};

}  // namespace metamorphic::reference
