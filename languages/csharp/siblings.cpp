#include "languages/csharp/siblings.hpp"

#include <array>
#include <charconv>
#include <limits>

namespace metamorphic::csharp {
namespace {

void add_all(Words& words, const Words& more) {
  words.insert(more.begin(), more.end());
}

int language_version_in(std::string_view options) {
  constexpr std::string_view option = "/langversion:";
  int version = std::numeric_limits<int>::max();
  // A word such as `latest` leaves it as it is.
  if (const std::size_t at = options.find(option); at != std::string_view::npos)
    std::from_chars(options.data() + at + option.size(), options.data() + options.size(), version);
  return version;
}

bool mentions(const Unit& unit, std::string_view part) {
  return has_part(unit.tree.text(), part);
}

/// The bare word `Expression` does not count, since every parser has it.
bool takes_expression_trees(const Unit& sibling) {
  return sibling.sees_expression_trees &&
         std::ranges::any_of(std::array{"Expression<", "LambdaExpression", "Linq.Expressions", "Queryable"},
                             [&](std::string_view part) { return mentions(sibling, part); });
}

/// What a caller must know of the methods that it uses.
void tell_as_callee(const Unit& sibling, Unit& unit) {
  add_all(unit.quoting_methods, sibling.quoting_methods);
  add_all(unit.omitted_methods, sibling.omitted_methods);
  add_all(unit.extension_methods, sibling.extension_methods);
  for (bool Unit::* flag :
       {&Unit::has_odd_truth, &Unit::observes_lines, &Unit::has_dynamic, &Unit::has_spans})
    unit.*flag |= sibling.*flag;
  unit.sees_expression_trees |= takes_expression_trees(sibling);
  unit.has_operators |= sibling.has_operators && mentions(sibling, "implicit");
}

/// A name of the project hides one of the library, such as `Queue`, and what is inherited hides one of the
/// file.
void tell_as_namesake(const Unit& sibling, Unit& unit) {
  add_all(unit.member_names, sibling.member_names);
  for (const auto& [name, count] : sibling.type_names) {
    if (sibling.aliases.contains(name) && !sibling.global_aliases.contains(name)) continue;
    unit.type_names.emplace(name, count);
    unit.member_names.insert(name);
    unit.plain_classes.erase(name);
  }
  // A base type may only be named like an interface.
  std::erase_if(unit.plain_classes, [&](const auto& plain) {
    return std::ranges::any_of(plain.second.child_of_kind("base_list"_k).children(), [&](Node base) {
      return sibling.type_names.contains(last_name_of(base)) &&
             !sibling.interfaces.contains(last_name_of(base));
    });
  });
}

/// The parts of a type use each other's members as if they stood in one file.
void tell_as_part(const Unit& sibling, Unit& unit) {
  for (bool Unit::* flag : {&Unit::has_operators, &Unit::has_hidden_references, &Unit::sees_expression_trees,
                            &Unit::reflects, &Unit::deserializes, &Unit::watches_collector})
    unit.*flag |= sibling.*flag;
  add_all(unit.argument_names, sibling.argument_names);
  unit.selected.insert(sibling.selected.begin(), sibling.selected.end());
}

}  // namespace

Siblings::Siblings(const Prelude& prelude, const Grammar& grammar)
    : is_checked_(has_part(prelude.preprocessed, "/checked+")),
      is_project_(has_part(prelude.preprocessed, "/unsafe")),
      tracks_null_(has_part(prelude.preprocessed, "/nullable:")),
      language_version_(language_version_in(prelude.preprocessed)) {
  for (const std::string& text : prelude.own_headers) {
    const Unit& sibling = units_.emplace_back(grammar.parse(text), false);
    if (!mentions(sibling, "global")) continue;
    Unit unit(sibling.parsed, false);
    survey(unit);
    for (const std::string_view name : unit.global_aliases)
      global_aliases_.emplace(name, unit.aliases.at(name));
  }
  for (Unit& unit : units_) {
    lend_aliases(unit);
    survey(unit);
    add_words(words_, unit.tree.text());
    add_all(referring_methods_, unit.referring_methods);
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
         std::ranges::any_of(words_in(unit.tree.text()),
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
