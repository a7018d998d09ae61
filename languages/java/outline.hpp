#pragma once

#include "languages/common/brace_outliner.hpp"
#include "languages/java/constants.hpp"

namespace metamorphic::java {

/// `outline.cpp` shapes the constructs, and `statement_facts.cpp` and `expression_facts.cpp` judge them.
class JavaOutliner final : public BraceOutliner {
 public:
  JavaOutliner(const Unit& unit, std::span<const Block> blocks);

 private:
  [[nodiscard]] std::vector<TokenGap> find_gaps() const override;
  void shape(Construct& construct) override;
  void shape_member(Construct& member);
  void shape_other_statement(Construct& statement);
  void shape_other_expression(Construct& expression);
  void shape_switch(Construct& choice);
  void shape_creation(Construct& creation);
  void add_receiver(Construct& call, Node object);
  void add_operand(Construct& parent, Node operand, Precedence slot, bool is_eager = true);

  void judge(Construct& construct) override;
  void judge_member(Construct& member) const;
  void judge_statement(Construct& statement);
  void judge_declarator(Construct& declarator);
  bool completes(const Construct& statement);
  bool is_transparent(const Construct& declarator, const Construct& value);

  void judge_expression(Construct& expression);
  void judge_binary(Construct& binary);
  void judge_value(Construct& expression);
  bool expands(const Construct& assignment);
  Effect own_effect(const Construct& expression);
  Effect effect_of_conversion(const Construct& expression);
  Effect effect_of_reading(Node variable);
  std::string plain_target_of(const Construct& expression);
  bool is_groupable(const Construct& expression);
  bool may_skip_rounding(Node expression);
  bool is_own_field(Node node);

  [[nodiscard]] bool has_pattern(Span span) const {
    const auto pattern = patterns_.lower_bound(span.begin);
    return pattern != patterns_.end() && *pattern < span.end;
  }
  /// Whether a new local may hold a value of this type without anything noticing.
  [[nodiscard]] bool may_store(std::string_view type) const {
    return !type.empty() && !unit_.reads_messages && (is_primitive(type) || !unit_.watches_collector);
  }

  const Unit& unit_;
  Typing typing_;
  Constants constants_;
  /// By name, the scopes of the locals.
  std::unordered_multimap<std::string_view, Span> local_scopes_;
  Words static_imports_;
  /// Where the patterns begin.
  std::set<Offset> patterns_;
  int numbered_classes_ = 0;
  bool lists_members_;
};

/// Whether the compiler names the class of this body by its rank, as in `Outer$1`.
inline bool is_numbered(Node body) {
  return !declares_type(body.parent()) || holds_statements(body.parent().parent());
}

/// Whether it may join strings and call `toString`. Up to Java 18, those calls wait for the last operand of
/// the whole chain, parentheses or not.
inline bool may_join_objects(const Construct& expression) {
  const Construct& bare = expression.bare();
  return bare.is(Form::binary) && bare.op == Operator::add && !is_numeric(bare.type_name) &&
         bare.effect >= Effect::calls;
}

}  // namespace metamorphic::java
