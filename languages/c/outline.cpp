// What only C adds to the outline: the meaning of its names, and its phrases.

#include "languages/c_family/outline.hpp"

#include <algorithm>

#include "kinds/c.hpp"
#include "languages/c/typing.hpp"
#include "languages/c_family/keywords.hpp"
#include "languages/c_family/synonyms.hpp"

namespace metamorphic::c {
namespace {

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

  void add_synonyms(Outline& outline) override {
    add_switches(outline);
    add_constants(outline);
    SynonymSites sites(unit_, Dialect::c, c_types_, outline,
                       [this](const Construct& construct) -> const Type& { return type_of(construct); });
    add_inert_casts(sites);
    add_null_spellings(sites);
    add_type_spellings(sites);
    sites.finish();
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
    const auto id = unit_.binding_at(name);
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
    const auto id = unit_.binding_at(name);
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
