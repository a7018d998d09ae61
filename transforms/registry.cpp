#include "transforms/registry.hpp"

namespace metamorphic {

// Declares the function that makes a transform, and calls it, so that a transform is one line here.
#define ADD_TRANSFORM(make)                   \
  {                                           \
    extern std::unique_ptr<Transform> make(); \
    transforms.push_back(make());             \
  }

std::vector<std::unique_ptr<Transform>> built_in_transforms() {
  std::vector<std::unique_ptr<Transform>> transforms;
  // The most productive come first.
  ADD_TRANSFORM(make_alpha_rename)
  ADD_TRANSFORM(make_reorder)
  ADD_TRANSFORM(make_parenthesize)
  ADD_TRANSFORM(make_swap_operands)
  ADD_TRANSFORM(make_negate_branch)
  ADD_TRANSFORM(make_extract_temporary)
  ADD_TRANSFORM(make_reorder_members)
  ADD_TRANSFORM(make_insert_unrelated_code)
  ADD_TRANSFORM(make_keyword_argument)
  ADD_TRANSFORM(make_expand_compound_assignment)
  ADD_TRANSFORM(make_split_declaration)
  ADD_TRANSFORM(make_for_to_while)
  ADD_TRANSFORM(make_import_alias)
  ADD_TRANSFORM(make_insert_dead_store)
  ADD_TRANSFORM(make_join_lines)
  ADD_TRANSFORM(make_inline_temporary)
  ADD_TRANSFORM(make_de_morgan)
  ADD_TRANSFORM(make_split_condition)
  ADD_TRANSFORM(make_ternary_to_if)
  ADD_TRANSFORM(make_explicit_condition)
  ADD_TRANSFORM(make_add_braces)
  ADD_TRANSFORM(make_wrap_statement)
  ADD_TRANSFORM(make_insert_dead_branch)
  ADD_TRANSFORM(make_respell_literal)
  ADD_TRANSFORM(make_respell_access)
  ADD_TRANSFORM(make_type_alias)
  ADD_TRANSFORM(make_relayout)
  ADD_TRANSFORM(make_separate_tokens)
  ADD_TRANSFORM(make_insert_redundant_use)
  ADD_TRANSFORM(make_permute_set)
  ADD_TRANSFORM(make_swap_arms)
  ADD_TRANSFORM(make_add_inert_record)
  ADD_TRANSFORM(make_split_record)
  ADD_TRANSFORM(make_reorder_keys)
  return transforms;
}

std::vector<std::unique_ptr<Transform>> built_in_fix_transforms() {
  std::vector<std::unique_ptr<Transform>> transforms;
  ADD_TRANSFORM(make_none)
  ADD_TRANSFORM(make_take_fix_name)
  ADD_TRANSFORM(make_hug_parentheses)
  ADD_TRANSFORM(make_drop_spaces)
  return transforms;
}

}  // namespace metamorphic
