// The names of the standard library, with and without `std::`.
//
// A using-declaration in a block makes a name mean what `std` has, and hides all else. One in the global
// namespace does so unless the seed, a base class or a header of the user's has a namesake. Either way the
// arguments of a bare call may find another function, so no library but the standard one may be in sight. A
// function of C's library is one and the same in both namespaces once a header says `using ::f`.

#include <algorithm>

#include "kinds/cpp.hpp"
#include "languages/c_family/preprocessor/library_names.hpp"
#include "languages/cpp/keywords.hpp"
#include "languages/cpp/library.hpp"
#include "languages/cpp/synonyms.hpp"

namespace metamorphic::cpp {
namespace {

constexpr c::Direction with_std{SynonymKind::qualification, "qualify", "write `std::` in $1"};
constexpr c::Direction without_std{SynonymKind::qualification, "unqualify", "write $1 without `std::`"};

class LibraryNames {
 public:
  explicit LibraryNames(CppSites& sites) : sites_(sites), unit_(sites.cpp) {
    for (const Node node : unit_.tree.root().descendants()) {
      const Tokens words = unit_.tokens(node.span());
      if (node.is("using_declaration"_k) && node.parent().is("translation_unit"_k)) {
        if (text_at(words, 1) == "namespace" && text_at(words, 2) == "std" && words.size() == 4)
          imported_.try_emplace("std", node.span().end);
        if (text_at(words, 1) == "std" && words.size() == 6)
          imported_.try_emplace(words[4].text, node.span().end);
      }
      if (node.is("using_declaration"_k) && words.size() > 2 && (words[1].text != "std" || words.size() != 6))
        of_other_namespaces_.insert(words[words.size() - 2].text);
      if (node.is("type_identifier"_k, "qualified_identifier"_k, "template_type"_k) &&
          node.parent().is("base_class_clause"_k))
        has_foreign_base_ |= !sites.types.index().tags.contains(c::last_part_of(node).text());
    }
  }

  void add_in(const Construct& function) {
    std::map<std::string_view, std::vector<Node>> qualified;
    for (const Node node : function.node.descendants()) {
      if (!node.is("identifier"_k, "type_identifier"_k, "namespace_identifier"_k)) continue;
      const std::size_t index = unit_.index_of(node);
      if (is_scope_operator(unit_.code, index - 2) ||
          is_any_of(text_at(unit_.code, index - 1),
                    {".", "->", "~", "using", "struct", "class", "typename"}) ||
          sites_.touches_macro(node.span()))
        continue;
      if (node.text() != "std") {
        add_bare(node);
      } else if (is_scope_operator(unit_.code, index + 1)) {
        qualified[text_at(unit_.code, index + 3)].push_back(node);
      }
    }
    Words bare;
    for (const Use& use : unit_.names.uses_in(function.node.child("body"_f).span()))
      bare.insert(unit_.names.binding(use.binding).name);
    for (const auto& [word, places] : qualified) {
      if (is_plain_c_function(word)) {
        for (const Node place : places) drop_namespace(place, word);
      } else if (is_library_class_or_object(word) || is_library_algorithm(word)) {
        add_using(function, word, places, bare.contains(word));
      }
    }
  }

 private:
  /// The `std::` that starts at a node.
  [[nodiscard]] Span qualifier_at(Node place) const {
    return {place.span().begin, unit_.code[unit_.index_of(place) + 3].begin};
  }

  [[nodiscard]] bool may_be_found_by_argument(std::string_view word) const {
    return !is_library_class_or_object(word) &&
           (sites_.may_be_declared(word) || sites_.lacks_scope || unit_.headers.has_other_namespaces() ||
            unit_.headers.own_ones_mention(word));
  }

  /// Whether the bare word can only mean what the global namespace has from the library.
  [[nodiscard]] const Guard* objection_to_bare(Node place, std::string_view word) const {
    const Node function = enclosing(place, "function_definition"_k);
    const bool may_inherit =
        (has_foreign_base_ && !c::core_of(function.child("declarator"_f)).is("identifier"_k)) ||
        (c::core_of(function.child("declarator"_f)).is("qualified_identifier"_k) &&
         !sites_.name_types.class_of(function).members) ||
        (has_foreign_base_ && enclosing(function, "field_declaration_list"_k));
    // A path finds the `copy` of its own namespace.
    const bool has_namesake =
        of_other_namespaces_.contains(word) || (word == "copy" && unit_.mentions("filesystem"));
    const bool is_taken = may_inherit || has_namesake || sites_.may_be_declared(word) || sites_.lacks_scope ||
                          unit_.headers.own_ones_mention(word) || unit_.headers.has_other_namespaces();
    const bool is_declared =
        sites_.follows_includes(place.span().begin) &&
        (!is_plain_c_function(word) || unit_.headers.lexicon().from_global.contains(word));
    return is_taken || !is_declared ? &guards::other_meaning : nullptr;
  }

  [[nodiscard]] bool is_imported(std::string_view word, Node place) const {
    const auto found = imported_.find(word);
    return found != imported_.end() && found->second <= place.span().begin;
  }

  void add_bare(Node place) {
    const std::string_view word = place.text();
    // C has another `remove`.
    const bool is_of_std =
        is_library_class_or_object(word) || (is_library_algorithm(word) && !c::is_library_name(word));
    const auto id = unit_.binding_at(place);
    if (!id || unit_.names.binding(*id).scope != NameTable::outside) return;
    if (is_plain_c_function(word) || (is_of_std && (is_imported(word, place) || is_imported("std", place))))
      sites_.respell(sites_.construct_around(place), with_std, {place.span(), "std::" + std::string(word)},
                     objection_to_bare(place, word));
  }

  void drop_namespace(Node place, std::string_view word) {
    sites_.respell(sites_.construct_around(place), without_std, {place.parent().span(), word},
                   objection_to_bare(place, word));
  }

  /// One step for all the uses of a name in the body of a function.
  void add_using(const Construct& function, std::string_view word, const std::vector<Node>& places,
                 bool is_used_bare) {
    const Node body = function.node.child("body"_f);
    std::vector<const Construct*> involved;
    std::vector<Span> qualifiers;
    for (const Node place : places) {
      const Node top = enclosing_if(place, [&](Node outer) { return outer.parent() == body; });
      if (!top) continue;
      const Construct& statement = sites_.construct_around(top);
      const Construct& owner = sites_.construct_around(place);
      if (!statement.has(Trait::open) || statement.has(Trait::anchored) || owner.pin != nullptr) continue;
      involved.insert(involved.end(), {&statement, &owner});
      qualifiers.push_back(qualifier_at(place));
    }
    if (involved.empty()) return;
    std::ranges::sort(involved, {}, &Construct::index);
    involved.erase(std::unique(involved.begin(), involved.end()), involved.end());
    const bool is_taken = is_used_bare || sites_.may_be_local(word) || may_be_found_by_argument(word) ||
                          unit_.undeclared.any_in(body.span());
    const Construct& first = *involved.front();
    const auto write = [involved, qualifiers, name = std::string(word)](Pen& pen) {
      pen.insert_before(*involved.front(), Text("using std::" + name + ";").own());
      for (std::size_t index = 1; index < involved.size(); ++index) pen.involve(*involved[index]);
      for (const Span qualifier : qualifiers) pen.replace(qualifier, {});
    };
    sites_.outline.vouch(first, {SynonymKind::qualification, "using-" + std::string(word),
                                 "write a name without `std::` from $1 on, with a using-declaration",
                                 is_taken ? &guards::other_meaning : nullptr, write});
  }

  CppSites& sites_;
  const Unit& unit_;
  /// Where the global namespace gets a name of `std`, or all of them for the word `std`.
  std::unordered_map<std::string_view, Offset> imported_;
  /// What a using-declaration takes from elsewhere, as from `std::pmr`.
  Words of_other_namespaces_;
  bool has_foreign_base_ = false;
};

}  // namespace

void add_library_qualifications(CppSites& sites) {
  if (!has_real_library(sites.cpp, sites.name_types)) return;
  LibraryNames names(sites);
  for (const Construct& construct : sites.outline.constructs) {
    if (construct.node.is("function_definition"_k) && !construct.children.empty()) names.add_in(construct);
  }
}

}  // namespace metamorphic::cpp
