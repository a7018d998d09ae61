// The spellings of a type that C and C++ share.
//
// `int` is implied beside `unsigned`, `signed`, `short` and `long`. The specifiers of a declaration may come
// in any order. A parameter that is declared as an array is a pointer, though its elements must be complete.
// All three hold for tokens, so no macro may be among them: `const P` is not `P const` if `P` expands to
// `char *`.

#include <algorithm>

#include "kinds/c.hpp"
#include "languages/c_family/keywords.hpp"
#include "languages/c_family/synonyms.hpp"

namespace metamorphic::c {
namespace {

/// What a declaration or a type descriptor has before its declarators.
Span words_before_declarator(Node holder) {
  const Node declarator = holder.child("declarator"_f);
  return {holder.span().begin, declarator ? declarator.span().begin : holder.span().end};
}

const Guard* objection_to_specifiers(const SynonymSites& sites, Node type) {
  const Span words = words_before_declarator(type.parent());
  // What seems the declarator may be a macro for the rest of the type.
  const bool may_be_macro =
      sites.touches_macro({words.begin, words.end + 1}) || sites.has_undeclared_word(type.span());
  return may_be_macro ? &guards::in_macro : nullptr;
}

void respell_int(SynonymSites& sites, Node type) {
  static const WordSet sizes("signed unsigned short long");
  static const WordSet others(
      "const constexpr extern inline mutable register static typedef virtual volatile");
  const Tokens words = sites.unit.tokens(type.span());
  const bool says_int = words.back().text == "int";
  const auto is_known = [&](const Token& token) {
    return sizes.contains(token.text) || others.contains(token.text) || (says_int && &token == &words.back());
  };
  // Not `long double`, `unsigned __int128`, or the cast `unsigned(x)`.
  const std::string_view next = sites.unit.after(type.span());
  if (!std::ranges::all_of(sites.unit.tokens(words_before_declarator(type.parent())), is_known) ||
      next.starts_with('_') || is_any_of(next, {"(", "{"}) || arithmetic_keywords().contains(next))
    return;
  const Guard* objection =
      sites.unit.macros.changes("int") ? &guards::in_macro : objection_to_specifiers(sites, type);
  const Construct& site = sites.construct_around(type.parent());
  if (says_int) {
    return sites.respell(site, {SynonymKind::type_spelling, "implied-int", "leave out `int` in $1"},
                         {{words[words.size() - 2].span().end, type.span().end}, {}}, objection);
  }
  sites.respell(site, {SynonymKind::type_spelling, "explicit-int", "spell out `int` in $1"},
                {type.span(), sites.copy(type.span()) + " int"}, objection);
}

void move_const(SynonymSites& sites, Node type) {
  const Span words = words_before_declarator(type.parent());
  // The grammar may take the name in `unsigned const n` for part of the type.
  if (type.child("body"_f) || (type.is("sized_type_specifier"_k) && !type.child("type"_f))) return;
  // In `T const ::x`, the word keeps two names apart.
  if (sites.unit.after(words) == ":") return;
  const Tokens before = sites.unit.tokens({words.begin, type.span().begin});
  const Tokens after = sites.unit.tokens({type.span().end, words.end});
  const Construct& site = sites.construct_around(type.parent());
  if (!before.empty() && before.back().text == "const") {
    sites.respell(site, {SynonymKind::type_spelling, "const-after", "put `const` after the type in $1"},
                  {{before.back().begin, type.span().end}, sites.copy(type.span()) + " const"},
                  objection_to_specifiers(sites, type));
  } else if (!after.empty() && after.front().text == "const") {
    sites.respell(site, {SynonymKind::type_spelling, "const-before", "put `const` before the type in $1"},
                  {{type.span().begin, after.front().span().end}, "const " + sites.copy(type.span())},
                  objection_to_specifiers(sites, type));
  }
}

void respell_parameter(SynonymSites& sites, Node parameter) {
  const Node function =
      outermost(parameter.parent().parent(), "pointer_declarator"_k, "reference_declarator"_k);
  const Node name = core_of(parameter.child("declarator"_f));
  const Node derived = name.parent();
  if (!function.parent().is("function_definition"_k) || !name.is("identifier"_k) ||
      outermost(derived, "pointer_declarator"_k).parent() != parameter)
    return;
  const bool is_complete =
      derived.parent().is("pointer_declarator"_k) || sites.types.base_of(parameter).rank != Rank::unknown;
  const auto objection = [&](bool fits) {
    if (sites.touches_macro(parameter.span())) return &guards::in_macro;
    return fits ? nullptr : &guards::unknown_type;
  };
  const Construct& site = sites.construct_around(parameter);
  // A size or a qualifier would be lost.
  const std::size_t tokens = sites.unit.tokens(derived.span()).size();
  if (derived.is("array_declarator"_k) && tokens == 3) {
    // Two stars that an edit brings together would get a space between them.
    const bool follows_star = sites.unit.tree.text()[name.span().begin - 1] == '*';
    const Span target{derived.span().begin - (follows_star ? 1 : 0), derived.span().end};
    // A template with `T a[]` is no candidate for `void`.
    sites.respell(site,
                  {SynonymKind::type_spelling, "pointer", "declare the array parameters of $1 as pointers"},
                  {target, (follows_star ? "**" : "*") + sites.copy(name.span())},
                  objection(is_complete || !may_be_generic(sites.unit, parameter)));
  } else if (derived.is("pointer_declarator"_k) && tokens == 2) {
    sites.respell(site,
                  {SynonymKind::type_spelling, "array", "declare the pointer parameters of $1 as arrays"},
                  {derived.span(), sites.copy(name.span()) + "[]"}, objection(is_complete));
  }
}

}  // namespace

void add_type_spellings(SynonymSites& sites) {
  for (const Node node : sites.unit.tree.root().descendants()) {
    if (!node.is("declaration"_k, "field_declaration"_k, "function_definition"_k, "type_definition"_k,
                 "parameter_declaration"_k, "type_descriptor"_k))
      continue;
    const Node type = node.child("type"_f);
    if (sites.unit.tokens(type.span()).empty() || node.has_error()) continue;
    if (type.is("sized_type_specifier"_k)) respell_int(sites, type);
    move_const(sites, type);
    if (node.is("parameter_declaration"_k)) respell_parameter(sites, node);
  }
}

}  // namespace metamorphic::c
