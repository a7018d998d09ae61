#include "languages/c/typing.hpp"

#include <algorithm>
#include <ranges>

#include "kinds/c.hpp"
#include "languages/c_family/keywords.hpp"

namespace metamorphic::c {
namespace {

/// The words that the macros outside functions may declare.
Words words_of_outer_macros(const FamilyUnit& unit) {
  Words words;
  auto function = unit.functions.begin();
  for (std::size_t index = 0; index < unit.code.size(); ++index) {
    const Token& token = unit.code[index];
    while (function != unit.functions.end() && function->span.end <= token.begin) ++function;
    if (function != unit.functions.end() && function->span.contains(token.begin)) continue;
    const MacroTraits* macro = unit.macros.traits(token.text);
    if (macro == nullptr) continue;
    const auto call = call_at(unit.code, index, *macro);
    const MacroTraits traits = traits_of_call(call, unit.macros);
    words.insert(traits.pieces.begin(), traits.pieces.end());
    for (const Token& argument : call) words.insert(argument.text);
  }
  return words;
}

bool is_under_condition(Node node) {
  return static_cast<bool>(enclosing(node, "preproc_if"_k, "preproc_ifdef"_k));
}

/// Whether the definition of a tag is in scope at a place.
bool is_in_scope(Node definition, Span place) {
  const Node scope = enclosing(definition.parent(), "compound_statement"_k, "parameter_list"_k);
  return !scope || (definition.span().begin <= place.begin && place.end <= scope.span().end);
}

}  // namespace

const Type& CTypes::of_binding(BindingId id) {
  if (const auto known = of_bindings_.find(id); known != of_bindings_.end()) return known->second;
  const Binding& binding = unit_.names.binding(id);
  const Headers::Declared meaning = unit_.meaning(id);
  std::vector<Node> declarators = declarators_of(id);
  if (binding.scope <= NameTable::file)
    append_entries(unit_.headers.index().declarators, binding.name, declarators);
  Type type = of_declarators(declarators);
  if (binding.kind == BindingKind::parameter && !type.is_scalar()) type = decayed(type);
  // An enumerator is an `int` unless it is too large for one.
  if (meaning.kind == BindingKind::constant) type = {ValueType::integer};
  const bool is_distrusted = (meaning.type == ValueType::unknown && meaning.kind != BindingKind::type) ||
                             (binding.scope <= NameTable::file && may_have_twin(binding.name, declarators));
  return of_bindings_[id] = is_distrusted ? Type{} : type;
}

void CTypes::hide_types_of(Span statement, Offset end) {
  const Tokens tokens = unit_.tokens(statement);
  MacroTraits call;
  for (const Token& token : tokens) {
    if (const MacroTraits* macro = unit_.macros.traits(token.text)) call.add(*macro);
  }
  const auto hide = [&](std::string_view word) {
    if (keywords().contains(word)) return;
    hidden_[word].push_back({{statement.end, end}, call.defines_type});
  };
  if (call.has_statements) std::ranges::for_each(call.pieces, hide);
  if (call.hides_arguments) std::ranges::for_each(tokens, hide, &Token::text);
}

bool CTypes::may_be_hidden(std::string_view word, Span place, bool as_tag) const {
  const auto found = hidden_.find(word);
  return found != hidden_.end() &&
         std::ranges::any_of(found->second | std::views::reverse, [&](const Redeclaration& anew) {
           return anew.span.contains(place) && (anew.defines_type || !as_tag);
         });
}

/// Whether an `#if` may skip these declarations, and a macro make another.
bool CTypes::may_have_twin(std::string_view name, const std::vector<Node>& declarations) {
  if (declarations.empty() || !std::ranges::all_of(declarations, is_under_condition)) return false;
  if (!macro_words_) macro_words_ = words_of_outer_macros(unit_);
  return macro_words_->contains(name);
}

Type CTypes::named(Node name) {
  const std::string_view word = name.text();
  const auto id = is_of_seed(name) ? unit_.binding_at(name) : std::nullopt;
  if (!id && word == "bool" && unit_.headers.declared(word).kind != BindingKind::type)
    return {ValueType::boolean, Rank::small, "_Bool"};
  // The grammar may take a value in parentheses for a type.
  if ((id ? unit_.meaning(*id) : unit_.headers.declared(word)).kind != BindingKind::type) return {};
  std::vector<Node> declarators;
  if (!id) append_entries(unit_.headers.index().declarators, word, declarators);
  Type type = id ? of_binding(*id) : of_declarators(declarators);
  // Only a name that no function declares anew means the same everywhere.
  append_entries(index().declarators, word, declarators);
  if (!type.is_const && !keywords().contains(word) && !unit_.macros.defines(word) &&
      std::ranges::none_of(declarators, is_in_a_function) && !index().other_names.contains(word))
    type.spelling = word;
  return type;
}

Type CTypes::tagged(Node specifier) {
  const std::string_view tag = specifier.child("name"_f).text();
  std::vector<Node> definitions;
  if (!tag.empty()) {
    append_entries(index().tags, tag, definitions);
    append_entries(unit_.headers.index().tags, tag, definitions);
  }
  Type type{specifier.is("enum_specifier"_k) ? ValueType::integer : ValueType::record};
  if (unit_.macros.defines(tag) || (is_of_seed(specifier) && may_be_hidden(tag, specifier.span(), true)))
    return type;
  // A macro may have made the definition that is meant.
  const bool is_known = definitions.size() == 1 && !may_have_twin(tag, definitions) &&
                        is_in_scope(definitions.front(), is_of_seed(specifier) ? specifier.span() : Span{});
  type.members = (is_known ? definitions.front() : specifier).child("body"_f);
  if (!tag.empty() && std::ranges::none_of(definitions, is_in_a_function))
    type.spelling = std::string(words_in(specifier.text()).front()) + " " + std::string(tag);
  return type;
}

}  // namespace metamorphic::c
