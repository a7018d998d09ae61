// A constant that holds a literal has its type and value wherever it is in scope and has been initialised,
// and to initialise it does nothing else. So it may be declared earlier than the literal was evaluated, and
// whether or not that was. Each language says where it takes only one of the two.

#include "languages/common/synonyms_constants.hpp"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "core/model/guard_switch.hpp"
#include "core/model/synonym_kinds.hpp"
#include "languages/common/nodes.hpp"
#include "languages/common/words.hpp"

namespace metamorphic {
namespace {

/// More of the same literal, or the entries of a table, would only cost time.
constexpr int most_sites_of_a_literal = 4;
constexpr std::size_t most_siblings_of_a_literal = 8;

bool is_one_line(Node literal) {
  return literal.text().find('\n') == std::string_view::npos;
}

/// A sign belongs to its number, and a name in parentheses may look like a cast.
bool is_worth_a_name(const Construct& literal) {
  return literal.is(Form::literal) && literal.usage == Usage::value && is_one_line(literal.node) &&
         !literal.parent->is(Form::unary, Form::parentheses) &&
         literal.parent->children.size() <= most_siblings_of_a_literal;
}

/// The innermost statement of a block around it, in its own function. Null if there is none.
const Construct* listed_statement_of(const Construct& literal) {
  const Construct* outer = &literal;
  while (outer != nullptr && outer->part != Part::statement && !outer->is(Form::other)) outer = outer->parent;
  return outer != nullptr && outer->is_statement() ? outer : nullptr;
}

class ConstantFinder {
 public:
  ConstantFinder(Outline& outline, const UnitBase& unit, const ConstantRules& rules,
                 const ConstantPhrases& phrases)
      : outline_(outline), unit_(unit), rules_(rules), phrases_(phrases) {
    for (const Construct& name : outline.constructs) {
      if (name.is(Form::name) && name.binding) mentions_[*name.binding].push_back(&name);
    }
  }

  void run() {
    std::unordered_map<std::string_view, int> sites;
    Span named;
    for (const Construct& site : outline_.constructs) {
      if (const std::optional<NamedLiteral> constant = rules_.constant_in(site)) {
        named = constant->value.span();
        vouch_for_inlining(site, *constant);
      }
      if (!is_worth_a_name(site) || site.span == named) continue;
      const std::string type = rules_.type_of(site);
      if (type.empty() || ++sites[site.node.text()] > most_sites_of_a_literal) continue;
      vouch_for_local(site, type);
      vouch_for_shared(site, type);
    }
  }

 private:
  void vouch_for_local(const Construct& literal, const std::string& type) {
    const Construct* statement = listed_statement_of(literal);
    if (statement == nullptr || phrases_.local.empty()) return;
    const Guard* objection = first_objection({{!rules_.takes_either(literal), guards::context},
                                              {!statement->has(Trait::admits_locals), guards::no_room}});
    outline_.vouch(literal, {SynonymKind::constant, "local", "give $1 a local constant", objection,
                             [&literal, statement, type, phrase = phrases_.local](Pen& pen) {
                               const std::string name = pen.fresh_name("constant");
                               pen.insert_before(
                                   *statement,
                                   Text::phrase(phrase, {type, name, pen.copy(literal.span)}).own());
                               pen.replace(literal.span, name);
                             }});
  }

  void vouch_for_shared(const Construct& literal, const std::string& type) {
    const std::optional<ConstantHome> home = rules_.home_for(literal);
    if (!home) return;
    const Guard* objection = first_objection({{!rules_.takes_either(literal), guards::context}});
    const bool may_go = rules_.constant_in(*home->neighbour).has_value();
    auto write = [&literal, home = *home, may_go, type, phrases = phrases_](Pen& pen) {
      const std::string name = pen.fresh_name(phrases.shared_stem);
      const Text declaration = Text::phrase(phrases.shared, {type, name, pen.copy(literal.span)}).own();
      if (may_go) pen.involve(*home.neighbour);
      if (home.after) {
        pen.align_with(home.neighbour);
        pen.replace({*home.after, *home.after}, Text::phrase("\n") + declaration);
      } else {
        pen.insert_before(*home.neighbour, declaration);
      }
      pen.replace(literal.span, name);
    };
    outline_.vouch(literal, {SynonymKind::constant, "shared", "give $1 a constant outside its function",
                             objection != nullptr ? objection : home->objection, std::move(write)});
  }

  /// Without the declaration, its comment would describe what follows, and that might become a docstring or
  /// continue the statement above.
  [[nodiscard]] bool keeps_neighbours_apart(const Construct& declaration) const {
    const Construct* next = declaration.next();
    return text_before(unit_.tree, declaration.span).ends_with("*/") ||
           (next != nullptr && next->is_statement() && next->node.text().find_first_of("\"'`([+-/<") == 0);
  }

  std::size_t count_of_word(std::string_view word) {
    if (word_counts_.empty()) {
      for (const std::string_view one : words_in(unit_.tree.text())) ++word_counts_[one];
    }
    const auto found = word_counts_.find(word);
    return found != word_counts_.end() ? found->second : 0;
  }

  void vouch_for_inlining(const Construct& declaration, const NamedLiteral& constant) {
    const std::optional<BindingId> id = unit_.binding_at(constant.name);
    if (!id || !is_one_line(constant.value)) return;
    std::vector<const Construct*> uses = mentions_[*id];
    std::erase_if(uses, [&](const Construct* use) { return use->node == constant.name; });
    if (uses.empty()) return;
    const Binding& binding = unit_.names.binding(*id);
    const bool stays = constant.is_outward;
    const bool is_number = constant.value.text().find_first_of("\"'") == std::string_view::npos;
    const auto is_misplaced = [&](const Construct* use) {
      return use->usage != Usage::value || !rules_.takes_either(*use) ||
             (is_number && use->part == Part::object);
    };
    const auto gives_value = [&](const Construct* use) { return rules_.gives(*use, constant.value); };
    // The names do not show where a member is selected from its class, or a global from its namespace.
    const bool has_other_uses =
        binding.pin != nullptr || binding.uses.size() != uses.size() + 1 ||
        (!declaration.is_statement() && count_of_word(binding.name) != uses.size() + 1);
    const Guard* objection = first_objection(
        {{unit_.doubted.contains(*id) || (has_other_uses && !stays), guards::hidden_use},
         {std::ranges::any_of(uses, is_misplaced), guards::context},
         {!std::ranges::all_of(uses, gives_value), guards::unknown_type},
         {!stays && declaration.is_statement() && !declaration.has(Trait::open), guards::no_room},
         {!stays && keeps_neighbours_apart(declaration), guards::layout}});
    auto write = [&declaration, uses = std::move(uses), stays, value = constant.value.span()](Pen& pen) {
      if (!stays) pen.remove(declaration);
      for (const Construct* use : uses) {
        pen.involve(*use);
        pen.replace(use->span, pen.copy(value));
      }
    };
    outline_.vouch(declaration,
                   {SynonymKind::constant, "inline", "put the literal of $1 where it is used",
                    constant.objection != nullptr ? constant.objection : objection, std::move(write)});
  }

  Outline& outline_;
  const UnitBase& unit_;
  const ConstantRules& rules_;
  const ConstantPhrases& phrases_;
  std::unordered_map<BindingId, std::vector<const Construct*>> mentions_;
  std::unordered_map<std::string_view, std::size_t> word_counts_;
};

}  // namespace

const Construct& top_construct_of(const Construct& construct) {
  const Construct* top = &construct;
  while (top->parent->parent != nullptr) top = top->parent;
  return *top;
}

std::optional<ConstantHome> start_of_class_around(const Construct& construct, bool (*is_class_body)(Node)) {
  const Construct* body = nullptr;
  for (const Construct* outer = &construct; outer != nullptr; outer = outer->parent) {
    if (is_class_body(outer->node)) body = outer;
  }
  if (body == nullptr) return std::nullopt;
  return ConstantHome{body->children.front(), body->span.begin + 1};
}

void vouch_for_constants(Outline& outline, const UnitBase& unit, const ConstantRules& rules,
                         const ConstantPhrases& phrases) {
  ConstantFinder(outline, unit, rules, phrases).run();
}

}  // namespace metamorphic
