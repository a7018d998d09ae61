#pragma once

#include "languages/common/outliner.hpp"
#include "languages/python/definitions.hpp"
#include "languages/python/expression_facts.hpp"
#include "languages/python/phrases.hpp"

namespace metamorphic::python {

class PythonOutliner final : public Outliner {
 public:
  PythonOutliner(const Module& module, const Values& values, std::span<const Block> blocks)
      : Outliner(module.tree, module.names, module.functions, blocks, make_phrasebook()),
        module_(module),
        stores_(values.stores()),
        drops_(module, values),
        expressions_(module, values, drops_),
        definitions_(module, stores_) {}

 private:
  // In outline.cpp.
  [[nodiscard]] std::vector<TokenGap> find_gaps() const override;
  void shape(Construct& construct) override;
  void judge(Construct& construct) override;
  void shape_module(Construct& file);
  /// Adds an expression whose value is used, though perhaps not once, or not at once.
  Construct* add_lazy(Construct& parent, Node node, Part part = Part::value);
  Construct* add_eager(Construct& parent, Node node, Part part = Part::value);
  bool shape_compound(Construct& construct);
  /// `locals()` lists variables, and a function drops them, in the order in which the text first names them.
  [[nodiscard]] bool orders_locals(Node branch) const;
  /// Patterns and the classes of exceptions stay as they are.
  void add_clauses(Construct& statement, Node holder);
  void shape_with_items(Construct& statement);
  /// Decorators, bases and annotations stay as they are.
  void shape_definition(Construct& construct);
  void shape_simple(Construct& statement);
  [[nodiscard]] bool declares_local(Node assignment) const;
  void shape_declarator(Construct& declarator);
  void judge_statement(Construct& statement) const;

  // In outline_expressions.cpp.
  void shape_expression(Construct& construct);
  void shape_operation(Construct& construct, const std::vector<Node>& operands);
  void shape_assignment(Construct& construct);
  void shape_call(Construct& call);
  void shape_container(Construct& construct);
  void add_clause_of_comprehension(Construct& whole, Node clause);

  const Module& module_;
  const Stores& stores_;
  DropOrder drops_;
  ExpressionFacts expressions_;
  DefinitionFacts definitions_;
};

}  // namespace metamorphic::python
