#pragma once

#include "languages/common/brace_outliner.hpp"
#include "languages/common/constructs.hpp"
#include "languages/java/typing.hpp"

namespace metamorphic::java {

/// `outline.cpp` shapes the constructs, and `traits.cpp` and `traits_expressions.cpp` judge them.
class JavaOutliner final : public BraceOutliner {
 public:
  JavaOutliner(const Unit& unit, Typing& typing);

 private:
  void shape(Construct& construct) override;
  void shape_member(Construct& member);
  void shape_other_statement(Construct& statement);
  void shape_other_expression(Construct& expression);
  void shape_switch(Construct& choice);
  void shape_creation(Construct& creation);
  [[nodiscard]] bool is_type_name(Node object) const;

  void add_synonyms(Outline& outline) override;
  void add_switches(Outline& outline);
  void add_constants(Outline& outline);

  void judge_member(Construct& member) override;
  void judge_statement(Construct& statement) override;
  void judge_declarator(Construct& declarator) override;
  bool completes(const Construct& statement);
  bool is_transparent(const Construct& declarator, const Construct& value);

  void judge_expression(Construct& expression) override;
  void judge_binary(Construct& binary);
  void judge_value(Construct& expression);
  bool expands(const Construct& assignment);
  std::string plain_target_of(const Construct& expression);
  bool is_groupable(const Construct& expression);
  bool may_skip_rounding(Node expression);
  bool is_own_field(Node node);

  /// Whether a new local may hold a value of this type without anything noticing.
  [[nodiscard]] bool may_store(std::string_view type) const {
    return !type.empty() && !unit_.reads_messages && (is_primitive(type) || !unit_.watches_collector);
  }

  const Unit& unit_;
  Typing& typing_;
  Constants constants_;
  /// By name, the scopes of the locals.
  std::unordered_multimap<std::string_view, Span> local_scopes_;
  Marks patterns_;
  int numbered_classes_ = 0;
};

/// Whether it may join strings and call `toString`. Up to Java 18, those calls wait for the last operand of
/// the whole chain, parentheses or not.
inline bool may_join_objects(const Construct& expression) {
  const Construct& bare = expression.bare();
  return bare.is(Form::binary) && bare.op == Operator::add && !is_numeric(bare.type_name) &&
         bare.effect >= Effect::calls;
}

}  // namespace metamorphic::java
