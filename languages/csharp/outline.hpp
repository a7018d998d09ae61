#pragma once

#include "languages/common/brace_outliner.hpp"
#include "languages/common/constructs.hpp"
#include "languages/csharp/typing.hpp"

namespace metamorphic::csharp {

/// `outline.cpp` shapes the constructs, and `traits.cpp` and `traits_expressions.cpp` judge them. Patterns,
/// queries, tuples, initialisers, interpolations and whatever may be an expression tree stay whole.
class CSharpOutliner final : public BraceOutliner {
 public:
  CSharpOutliner(const Unit& unit, Typing& typing);

 private:
  [[nodiscard]] std::vector<TokenGap> find_gaps() const override;
  void shape(Construct& construct) override;
  void shape_member(Construct& member);
  void shape_other_statement(Construct& statement);
  void shape_variables(Construct& statement, Node declaration);
  void shape_other_expression(Construct& expression);
  void shape_invocation(Construct& call);
  void add_arguments(Construct& call, Node arguments);

  void add_synonyms(Outline& outline) override;
  void add_switches(Outline& outline);
  void add_constants(Outline& outline);

  void judge(Construct& construct) override;
  void judge_member(Construct& member) override;
  void judge_statement(Construct& statement) override;
  void judge_declarator(Construct& declarator) override;
  void judge_expression(Construct& expression) override;
  void judge_binary(Construct& binary);
  void judge_arguments(Construct& call);
  Effect effect_of(const Construct& expression);
  bool has_own_type(Node expression);
  bool is_replaceable(const Construct& expression);
  bool is_groupable(const Construct& expression);
  bool expands(const Construct& assignment);
  bool is_own_field(Node node);
  [[nodiscard]] bool may_mean_its_type(Node member) const;
  bool may_end_with_block(Node node);
  bool may_be_local_span(Node variable);
  [[nodiscard]] bool may_renumber(Node statement) const;
  /// Whether a new local may hold a value of this type without anything noticing.
  [[nodiscard]] bool may_store(std::string_view type) const {
    return !unit_.watches_collector || type == "bool" || is_numeric(type);
  }

  const Unit& unit_;
  Typing& typing_;
  /// What declares a variable within an expression, or makes a `ref` local stand for another.
  Marks declarations_;
  /// What may make a variable count as assigned.
  Marks assignments_;
  Marks misreadings_;
  /// The lambdas and local functions whose number the program may see.
  Marks numbered_;
};

}  // namespace metamorphic::csharp
