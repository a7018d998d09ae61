#pragma once

#include "languages/c_family/outline.hpp"
#include "languages/cpp/generic_code.hpp"
#include "languages/cpp/typing.hpp"

namespace metamorphic::cpp {

/// What C++ adds to the outline that it shares with C.
class CppOutliner final : public c::FamilyOutliner {
 public:
  CppOutliner(NameTypes& types, const Unit& unit);

 private:
  // outline.cpp
  void shape(Construct& construct) override;
  bool shape_scope(Construct& scope);
  bool shape_code(Construct& construct);
  [[nodiscard]] bool needs_first_arm_first(const Construct& branch) const;
  [[nodiscard]] bool may_hide_declarator(const Construct& parentheses) const;
  [[nodiscard]] bool parts_brackets(const Construct& parentheses) const;
  [[nodiscard]] bool has_fixed_form(const Construct& construct) const;
  [[nodiscard]] bool may_misread_angles(const Construct& expression) const;
  void add_synonyms(Outline& outline) override;

  // traits.cpp
  void judge(Construct& construct) override;
  void judge_own_expression(Construct& expression);
  [[nodiscard]] bool is_caught_by_reference(const Construct& name) const;
  void judge_library_call(Construct& call);
  void deduce_type(const Construct& declarator);
  void judge_exit(Construct& statement);
  void judge_conversions(Construct& statement);
  void keep_path_to_member(Construct& target) const;
  void judge_repeated_type(Construct& declaration);
  void judge_steps(Construct& loop) const;
  void judge_members(Construct& members) const;
  [[nodiscard]] bool may_look_for(const Construct& definition, std::string_view name) const;
  [[nodiscard]] bool starts_with_type(const Construct& expression) const;
  [[nodiscard]] bool may_run_in_compiler(Node function) const override;
  bool is_own_field(const Construct& site, std::string_view name);
  c::Type type_of_name(Construct& name) override;
  [[nodiscard]] bool is_declared(Node name) const override;
  [[nodiscard]] bool may_be_type(std::string_view word) const override;
  bool passes_values(const Construct& call) override;
  bool is_inert(Construct& definition, Node name) override;

  NameTypes& name_types_;
  const Unit& unit_;
  GenericWords generic_words_;
  bool calls_know_lines_;
  std::optional<bool> has_lambda_as_default_;
  /// The numbers and pointers that `auto` declares.
  std::unordered_map<BindingId, c::Type> deduced_;
};

bool is_named_cast(Node node);
/// The text of a function or a lambda before its body.
Span head_of(Node function);

}  // namespace metamorphic::cpp
