#include "transforms/registry.hpp"

#include <iterator>
#include <sstream>
#include <utility>

namespace metamorphic {
namespace {

struct Registration {
  std::unique_ptr<Transform> transform;
  /// With spaces between them.
  std::string languages;
};

std::vector<std::unique_ptr<Transform>> transforms_of(std::vector<Registration> registrations) {
  std::vector<std::unique_ptr<Transform>> transforms;
  transforms.reserve(registrations.size());
  for (Registration& registration : registrations) transforms.push_back(std::move(registration.transform));
  return transforms;
}

}  // namespace

// Declares the function that makes a transform, and calls it, so that a transform is one line here.
#define ADD_TRANSFORM(make, languages)            \
  {                                               \
    extern std::unique_ptr<Transform> make();     \
    registrations.push_back({make(), languages}); \
  }

/// The languages only tell users where a transform acts, and turn nothing on or off.
/// tests/transforms/seeds_test.cpp fails if one is missing or wrong.
/// This is outside the unnamed namespace, since the macro declares functions of other files.
static std::vector<Registration> registered_transforms() {
  std::vector<Registration> registrations;
  // The most productive come first.
  ADD_TRANSFORM(make_alpha_rename, "c cpp python javascript typescript java csharp own ownir")
  ADD_TRANSFORM(make_reorder, "c cpp python javascript typescript java csharp own")
  ADD_TRANSFORM(make_parenthesize, "c cpp python javascript typescript java csharp")
  ADD_TRANSFORM(make_swap_operands, "c cpp python javascript typescript java csharp")
  ADD_TRANSFORM(make_negate_branch, "c cpp python javascript typescript java csharp")
  ADD_TRANSFORM(make_extract_temporary, "c cpp python javascript typescript java csharp own")
  ADD_TRANSFORM(make_reorder_members, "c cpp python javascript typescript java csharp own")
  ADD_TRANSFORM(make_insert_unrelated_code, "c cpp python javascript typescript java csharp own")
  ADD_TRANSFORM(make_keyword_argument, "python csharp")
  ADD_TRANSFORM(make_expand_compound_assignment, "c cpp python javascript typescript java csharp")
  ADD_TRANSFORM(make_split_declaration, "c cpp python javascript typescript java csharp")
  ADD_TRANSFORM(make_for_to_while, "c cpp javascript typescript java csharp")
  ADD_TRANSFORM(make_import_alias, "python javascript")
  ADD_TRANSFORM(make_insert_dead_store, "c cpp python javascript typescript java csharp own")
  ADD_TRANSFORM(make_join_lines, "c cpp python javascript typescript java csharp own")
  ADD_TRANSFORM(make_inline_temporary, "c cpp python javascript typescript java csharp own")
  ADD_TRANSFORM(make_qualify_name, "cpp python javascript typescript java csharp")
  ADD_TRANSFORM(make_quote_annotation, "python")
  ADD_TRANSFORM(make_annotate_local, "python typescript")
  ADD_TRANSFORM(make_respell_type, "c cpp python typescript java csharp")
  ADD_TRANSFORM(make_infer_type, "cpp java csharp")
  ADD_TRANSFORM(make_respell_function, "cpp python javascript typescript java csharp")
  ADD_TRANSFORM(make_if_to_switch, "c cpp python javascript typescript java csharp")
  ADD_TRANSFORM(make_inert_cast, "c cpp typescript java csharp")
  ADD_TRANSFORM(make_string_to_template, "python javascript typescript java csharp")
  ADD_TRANSFORM(make_literal_to_constant, "c cpp python javascript typescript java csharp")
  ADD_TRANSFORM(make_respell_initializer, "cpp java csharp")
  ADD_TRANSFORM(make_respell_null, "c cpp python javascript typescript csharp")
  ADD_TRANSFORM(make_respell_using, "csharp")
  ADD_TRANSFORM(make_de_morgan, "c cpp python javascript typescript java csharp")
  ADD_TRANSFORM(make_split_condition, "c cpp python javascript typescript java csharp")
  ADD_TRANSFORM(make_ternary_to_if, "c cpp python javascript typescript java csharp")
  ADD_TRANSFORM(make_explicit_condition, "c cpp python javascript typescript java csharp")
  ADD_TRANSFORM(make_add_braces, "c cpp javascript typescript java csharp")
  ADD_TRANSFORM(make_wrap_statement, "c cpp python javascript typescript java csharp own")
  ADD_TRANSFORM(make_insert_dead_branch, "c cpp python javascript typescript java csharp own")
  ADD_TRANSFORM(make_respell_literal, "c cpp python javascript typescript java csharp")
  ADD_TRANSFORM(make_respell_access, "c cpp javascript typescript java csharp")
  ADD_TRANSFORM(make_type_alias, "c cpp python typescript")
  ADD_TRANSFORM(make_relayout, "c cpp python javascript typescript java csharp own")
  ADD_TRANSFORM(make_separate_tokens, "c cpp python javascript typescript java csharp")
  ADD_TRANSFORM(make_insert_redundant_use, "own")
  ADD_TRANSFORM(make_permute_set, "ownir")
  ADD_TRANSFORM(make_swap_arms, "ownir")
  ADD_TRANSFORM(make_add_inert_record, "ownir")
  ADD_TRANSFORM(make_split_record, "ownir")
  ADD_TRANSFORM(make_reorder_keys, "ownir")
  return registrations;
}

std::vector<std::unique_ptr<Transform>> built_in_transforms() {
  return transforms_of(registered_transforms());
}

std::map<std::string, std::vector<std::string>> languages_by_transform() {
  std::map<std::string, std::vector<std::string>> table;
  for (const auto& [transform, languages] : registered_transforms()) {
    std::istringstream words(languages);
    table[transform->info().name].assign(std::istream_iterator<std::string>(words), {});
  }
  return table;
}

std::vector<std::unique_ptr<Transform>> built_in_fix_transforms() {
  std::vector<Registration> registrations;
  ADD_TRANSFORM(make_none, {})
  ADD_TRANSFORM(make_take_fix_name, {})
  ADD_TRANSFORM(make_hug_parentheses, {})
  ADD_TRANSFORM(make_drop_spaces, {})
  return transforms_of(std::move(registrations));
}

}  // namespace metamorphic
