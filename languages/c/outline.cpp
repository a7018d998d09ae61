// What only C adds to the outline: the meaning of its names, and its phrases.

#include "languages/c_family/outline.hpp"

#include <algorithm>
#include <ranges>

#include "kinds/c.hpp"
#include "languages/c/unit.hpp"
#include "languages/c_family/keywords.hpp"

namespace metamorphic::c {
namespace {

/// The words that the macros outside functions may declare.
std::unordered_set<std::string_view> words_of_outer_macros(const FamilyUnit& unit) {
  std::unordered_set<std::string_view> words;
  auto function = unit.functions.begin();
  for (std::size_t index = 0; index < unit.code.size(); ++index) {
    const Token& token = unit.code[index];
    while (function != unit.functions.end() && function->span.end <= token.begin) ++function;
    if (function != unit.functions.end() && function->span.contains(token.begin)) continue;
    const MacroTraits* macro = unit.macros.traits(token.text);
    if (macro == nullptr) continue;
    const auto call = Tokens(unit.code).subspan(index, end_of_call(unit.code, index, *macro) + 1 - index);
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

class CTypes final : public DeclaredTypes {
 public:
  CTypes(const Unit& unit) : DeclaredTypes(unit), unit_(unit) {}

  const Type& of_binding(BindingId id) {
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

  /// Notes the names of types that the macros of a statement may declare for the rest of a function.
  void hide_types_of(Span statement, Offset end) {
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

  [[nodiscard]] bool may_be_hidden(std::string_view word, Span place, bool as_tag) const {
    const auto found = hidden_.find(word);
    return found != hidden_.end() &&
           std::ranges::any_of(found->second | std::views::reverse, [&](const Hiding& hiding) {
             return hiding.span.contains(place) && (hiding.defines_type || !as_tag);
           });
  }

 private:
  struct Hiding {
    Span span;
    bool defines_type = false;
  };

  /// Whether an `#if` may skip these declarations, and a macro make another.
  bool may_have_twin(std::string_view name, const std::vector<Node>& declarations) {
    if (declarations.empty() || !std::ranges::all_of(declarations, is_under_condition)) return false;
    if (!macro_words_) macro_words_ = words_of_outer_macros(unit_);
    return macro_words_->contains(name);
  }

  Type named(Node name) override {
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

  Type tagged(Node specifier) override {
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

  const Unit& unit_;
  std::unordered_map<BindingId, Type> of_bindings_;
  std::unordered_map<std::string_view, std::vector<Hiding>> hidden_;
  std::optional<std::unordered_set<std::string_view>> macro_words_;
};

/// Whether `NULL` has its usual meaning in every function.
bool has_null(const Unit& unit) {
  if (!unit.headers.macros().all().contains("NULL") || unit.functions.empty()) return false;
  return std::ranges::none_of(unit.directives, [&](const Directive& directive) {
    return text_at(directive.tokens, 1) == "NULL" ||
           (directive.name() == "include" && directive.span.begin > unit.functions.front().span.begin);
  });
}

Phrasebook c_phrasebook(const Unit& unit) {
  Phrasebook phrases = family_phrasebook();
  if (has_null(unit)) phrases.zeros[ValueType::pointer] = "NULL";
  spell_truth_as_numbers(phrases);
  // Before C99 the head of a loop cannot declare.
  phrases.fillers.front().text = "int $1 = 0;\nint $2;\nfor ($2 = 0; $2 < 3; $2++) {\n\t$1 += $2;\n}";
  return phrases;
}

class COutliner final : public FamilyOutliner {
 public:
  COutliner(CTypes& types, const Unit& unit)
      : FamilyOutliner(unit, Dialect::c, types, c_phrasebook(unit)), c_types_(types), unit_(unit) {}

 private:
  void judge(Construct& construct) override {
    FamilyOutliner::judge(construct);
    if (has_hidden_type(construct)) {
      construct.type_name.clear();
      construct.set(Trait::storable, false);
    }
    const bool may_declare =
        construct.is(Form::expression_statement, Form::declaration) || construct.part == Part::start;
    if (!may_declare || construct.pin == nullptr) return;
    c_types_.hide_types_of(construct.span, function_around(construct).span().end);
    // A macro may declare these names anew, with other types.
    for (const Use& use : names().uses_in(construct.span)) {
      if (use.scope != names().binding(use.binding).scope && names().binding(use.binding).pin != nullptr)
        redeclared_.emplace(use.binding, Span{construct.span.end, names().scope(use.scope).span.end});
    }
  }

  [[nodiscard]] bool has_hidden_type(const Construct& construct) const {
    const std::vector<std::string_view> words = words_in(construct.type_name);
    const bool is_tag = std::ranges::any_of(
        words, [](std::string_view word) { return is_any_of(word, {"struct", "union", "enum"}); });
    return std::ranges::any_of(
        words, [&](std::string_view word) { return c_types_.may_be_hidden(word, construct.span, is_tag); });
  }

  Type type_of_name(Construct& name) override {
    if (unit_.undeclared.may_redeclare(*name.binding)) return {};
    for (auto [entry, end] = redeclared_.equal_range(*name.binding); entry != end; ++entry) {
      if (entry->second.contains(name.span)) return {};
    }
    return c_types_.of_binding(*name.binding);
  }

  [[nodiscard]] bool is_declared(Node name) const override {
    const auto id = names().spelled_at(name.span().begin);
    const BindingKind kind = id ? unit_.meaning(*id).kind : BindingKind::external;
    return kind != BindingKind::type &&
           (kind != BindingKind::external || function_name_words().contains(name.text()));
  }

  [[nodiscard]] bool may_be_type(std::string_view word) const override {
    return unit_.meaning(NameTable::file, 0, word).kind == BindingKind::type;
  }

  bool passes_values(const Construct& /*call*/) override { return true; }

  [[nodiscard]] bool may_run_in_compiler(Node /*function*/) const override { return false; }

  bool is_inert(Construct& definition, Node name) override {
    const auto id = names().spelled_at(name.span().begin);
    if (!id) return false;
    const Use& first = names().uses()[names().binding(*id).uses.front()];
    if (!first.declares) return false;
    const auto is_prototype_above = [&](Node declarator) {
      return declarator.span().end < definition.span.begin &&
             declarator.parent().parent().is("translation_unit"_k) &&
             core_of(declarator).parent().child("parameters"_f).first_child();
    };
    definition.set(Trait::hoisted, std::ranges::any_of(c_types_.declarators_of(*id), is_prototype_above));
    return true;
  }

  CTypes& c_types_;
  const Unit& unit_;
  std::unordered_multimap<BindingId, Span> redeclared_;
};

}  // namespace

std::shared_ptr<const Outline> make_outline(const Unit& unit) {
  CTypes types(unit);
  return COutliner(types, unit).finish();
}

}  // namespace metamorphic::c
