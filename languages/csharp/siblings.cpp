#include "languages/csharp/siblings.hpp"

#include <algorithm>
#include <array>

#include "kinds/csharp.hpp"
#include "languages/common/words.hpp"

namespace metamorphic::csharp {
namespace {

void add_words(Words& words, const Words& more) {
  words.insert(more.begin(), more.end());
}

bool mentions(const Unit& unit, std::string_view part) {
  return unit.tree->text().find(part) != std::string::npos;
}

/// The bare word `Expression` does not count, since every parser has it.
bool takes_expression_trees(const Unit& sibling) {
  return sibling.sees_expression_trees &&
         std::ranges::any_of(std::array{"Expression<", "LambdaExpression", "Linq.Expressions", "Queryable"},
                             [&](std::string_view part) { return mentions(sibling, part); });
}

/// What a caller must know of the methods that it uses.
void tell_as_callee(const Unit& sibling, Unit& unit) {
  add_words(unit.quoting_methods, sibling.quoting_methods);
  add_words(unit.omitted_methods, sibling.omitted_methods);
  add_words(unit.extension_methods, sibling.extension_methods);
  for (bool Unit::* flag :
       {&Unit::has_odd_truth, &Unit::observes_lines, &Unit::has_dynamic, &Unit::has_spans})
    unit.*flag |= sibling.*flag;
  unit.sees_expression_trees |= takes_expression_trees(sibling);
  unit.has_operators |= sibling.has_operators && mentions(sibling, "implicit");
}

/// A name of the project hides one of the library, such as `Queue`, and what is inherited hides one of the
/// file.
void tell_as_namesake(const Unit& sibling, Unit& unit) {
  add_words(unit.member_names, sibling.member_names);
  for (const auto& [name, count] : sibling.type_names) {
    if (sibling.aliases.contains(name) && !sibling.global_aliases.contains(name)) continue;
    unit.type_names.emplace(name, count);
    unit.member_names.insert(name);
    unit.plain_classes.erase(name);
  }
  // A base type may only be named like an interface.
  std::erase_if(unit.plain_classes, [&](const auto& plain) {
    for (const Node base : plain.second.child_of_kind("base_list"_k).children()) {
      if (sibling.type_names.contains(last_name_of(base)) && !sibling.interfaces.contains(last_name_of(base)))
        return true;
    }
    return false;
  });
}

/// The parts of a type use each other's members as if they stood in one file.
void tell_as_part(const Unit& sibling, Unit& unit) {
  for (bool Unit::* flag : {&Unit::has_operators, &Unit::has_hidden_references, &Unit::sees_expression_trees,
                            &Unit::reflects, &Unit::deserializes, &Unit::watches_collector})
    unit.*flag |= sibling.*flag;
  add_words(unit.argument_names, sibling.argument_names);
  unit.selected.insert(sibling.selected.begin(), sibling.selected.end());
}

}  // namespace

Siblings::Siblings(const Prelude& prelude, const Grammar& grammar)
    : is_checked_(prelude.preprocessed.find("/checked+") != std::string::npos) {
  trees_.reserve(prelude.own_headers.size());
  for (const std::string& text : prelude.own_headers) {
    Unit unit(*trees_.emplace_back(grammar.parse(text)), false);
    if (!mentions(unit, "global")) continue;
    survey(unit);
    for (const std::string_view name : unit.global_aliases)
      global_aliases_.emplace(name, unit.aliases.at(name));
  }
  for (const std::shared_ptr<const Tree>& tree : trees_) {
    Unit& unit = units_.emplace_back(*tree, false);
    lend_aliases(unit);
    survey(unit);
    for (const std::string_view word : words_in(tree->text())) words_.insert(word);
    add_words(referring_methods_, unit.referring_methods);
  }
}

void Siblings::lend_aliases(Unit& unit) const {
  unit.aliases.insert(global_aliases_.begin(), global_aliases_.end());
}

bool Siblings::mention(std::string_view word) const {
  return words_.contains(word);
}

bool Siblings::may_take_reference(const Unit& unit) const {
  if (referring_methods_.empty()) return false;
  // A `new` without a type calls a constructor without its name.
  return referring_methods_.contains("") || mentions(unit, "new(") || mentions(unit, "new (") ||
         std::ranges::any_of(words_in(unit.tree->text()),
                             [&](std::string_view word) { return referring_methods_.contains(word); });
}

void Siblings::tell(Unit& unit) const {
  unit.has_checked |= is_checked_;
  unit.has_hidden_references |= may_take_reference(unit);
  for (const Unit& sibling : units_) {
    tell_as_callee(sibling, unit);
    tell_as_namesake(sibling, unit);
    const auto is_shared = [&](std::string_view name) { return unit.partial_types.contains(name); };
    if (std::ranges::any_of(sibling.partial_types, is_shared)) tell_as_part(sibling, unit);
  }
}

}  // namespace metamorphic::csharp
