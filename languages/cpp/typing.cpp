#include "languages/cpp/typing.hpp"

#include <algorithm>

#include "kinds/cpp.hpp"
#include "languages/cpp/declarators.hpp"
#include "languages/cpp/keywords.hpp"
#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {
namespace {

c::Type type_of_integer_alias(std::string_view word, std::string_view spelling) {
  const auto has = [&](std::string_view part) { return has_part(word, part); };
  const c::Rank rank = has("8") || has("16") ? c::Rank::small : (has("32") ? c::Rank::int_ : c::Rank::long_);
  return {ValueType::integer, rank, std::string(spelling), word.starts_with('u') || word == "size_t"};
}

}  // namespace

bool NameTypes::may_mean_more(std::string_view word) const {
  return unit_.headers.mentions(word) || unit_.rules.template_parameters.contains(word) ||
         index().other_names.contains(word) || unit_.macros.defines(word) || may_be_declared_by_macro(word);
}

bool NameTypes::may_be_declared_by_macro(std::string_view name) const {
  return unit_.macro_words.contains(name) || unit_.pasted.may_be(name);
}

/// Constructors are left out.
std::vector<Node> NameTypes::declarators_named(std::string_view word) const {
  std::vector<Node> declarators;
  c::append_entries(index().declarators, word, declarators);
  std::erase_if(declarators, [](Node declarator) { return !declarator.parent().child("type"_f); });
  return declarators;
}

const c::Type& NameTypes::of_binding(BindingId id) {
  const auto [entry, is_new] = of_bindings_.try_emplace(id);
  c::Type& type = entry->second;
  if (!is_new) return type;
  const Binding& binding = unit_.names.binding(id);
  if (unit_.is_local(id)) {
    if (binding.pin == nullptr || binding.pin == &guards::spelling_observed)
      type = of_declarators(declarators_of(id));
    // A function that a block declares is pinned, so this is a variable with arguments.
    if (type.kind == ValueType::function) type = {};
    if (binding.kind == BindingKind::parameter && type.kind == ValueType::array && !type.is_reference)
      type = c::decayed(type);
    return type;
  }
  // A word that a function hides may declare a local of that name, as `T (x);` does.
  const bool may_be_local = std::ranges::any_of(binding.uses, [&](std::uint32_t index) {
    const Use& use = unit_.names.uses()[index];
    return !use.spelled && use.scope != NameTable::file;
  });
  if (may_be_local || may_mean_more(binding.name) || index().tags.contains(binding.name)) return type;
  if (!has_unseen_scope_) has_unseen_scope_ = has_unseen_scope(unit_, index());
  if (*has_unseen_scope_) return type;
  std::vector<Node> declarators = declarators_named(binding.name);
  // A declaration in a block may be that of a function, or `extern`.
  std::erase_if(declarators,
                [](Node declarator) { return declarator.parent().is("parameter_declaration"_k); });
  const auto is_special = [&](Node declarator) {
    return may_be_variable(unit_, declarator) || declarator.parent().is("type_definition"_k) ||
           declarator.parent().child_of_kind("bitfield_clause"_k);
  };
  if (std::ranges::none_of(declarators, is_special)) type = of_declarators(declarators);
  return type;
}

c::Type NameTypes::class_of(Node function) {
  const Node holder =
      function.parent().is("template_declaration"_k) ? function.parent().parent() : function.parent();
  if (!function.is("function_definition"_k)) return {};
  if (holder.is("field_declaration_list"_k)) return {.kind = ValueType::record, .members = holder};
  const Node name = c::core_of(function.child("declarator"_f));
  const bool is_member = name.is("qualified_identifier"_k) && name.child("scope"_f) &&
                         !name.child("name"_f).is("qualified_identifier"_k);
  return is_member ? named(name.child("scope"_f)) : c::Type{};
}

c::Type NameTypes::named(Node name) {
  const std::string_view text = name.text();
  if (text == "bool") return {ValueType::boolean, c::Rank::small, "bool"};
  const std::string_view word = text.substr(text.starts_with("std::") ? 5 : 0);
  const std::vector<Node> declarators = declarators_named(word);
  if (integer_aliases().contains(word) && declarators.empty() && !unit_.lexicon.types.contains(word))
    return type_of_integer_alias(word, text);
  std::vector<Node> classes;
  c::append_entries(index().tags, text, classes);
  if (word != text || may_mean_more(word) || declarators.size() + classes.size() != 1) return {};
  if (classes.empty()) {
    if (!has_unseen_scope_) has_unseen_scope_ = has_unseen_scope(unit_, index());
    const bool is_known = declarators.front().parent().is("type_definition"_k) && !*has_unseen_scope_;
    return is_known ? of_declarator(declarators.front()) : c::Type{};
  }
  // An enumeration may have operators, and a template may have specialisations.
  if (classes.front().is("enum_specifier"_k) || classes.front().parent().is("template_declaration"_k))
    return {};
  return {.kind = ValueType::record, .members = classes.front().child("body"_f)};
}

c::Type NameTypes::tagged(Node specifier) {
  const Node name = specifier.child("name"_f);
  return name.is("type_identifier"_k) ? named(name) : c::Type{};
}

}  // namespace metamorphic::cpp
