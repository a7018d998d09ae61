// `typedef` and `using`, `struct S` and `S`, and a result type before or after the parameters.
//
// An alias declaration is defined as the `typedef` of its name. A class key only makes the lookup skip what
// is no type, and declare the class if it finds none. A trailing type is looked up where the parameters, and
// the class of a qualified name, are in scope; in a template it is substituted later.

#include <algorithm>

#include "kinds/cpp.hpp"
#include "languages/cpp/keywords.hpp"
#include "languages/cpp/synonyms.hpp"

namespace metamorphic::cpp {
namespace {

std::string plain_text(const CppSites& sites, Span span) {
  const std::string_view text = span.of(sites.unit.tree.text());
  return std::string(text.substr(0, text.find_last_not_of(" \t\r\n") + 1));
}

/// Whether a name may simply follow a type, as it may not `int[3]`.
bool ends_before_name(const CppSites& sites, Node descriptor) {
  return descriptor &&
         std::ranges::all_of(
             sites.unit.tokens({descriptor.child("type"_f).span().end, descriptor.span().end}),
             [](const Token& token) { return is_any_of(token.text, {"*", "&", "&&", "const"}); });
}

std::string before_name(std::string_view type) {
  return std::string(type) + (type.ends_with(" *") || type.ends_with(" &") ? "" : " ");
}

const Guard* objection_to_moving(const CppSites& sites, Span head, Node type) {
  if (sites.touches_macro(head) || sites.has_undeclared_word(type.span())) return &guards::in_macro;
  const auto is_odd = [](const Token& token) { return token.text == "{" || token.text.starts_with("__"); };
  if (std::ranges::any_of(sites.unit.tokens(head), is_odd) || has_part(plain_text(sites, head), "[["))
    return &guards::fixed_form;
  return sites.has_cpp11 ? nullptr : &guards::language_version;
}

void respell_typedef(CppSites& sites, Node alias) {
  const Node declarator = alias.child("declarator"_f);
  const Node name = c::core_of(declarator);
  const Tokens words = sites.unit.tokens(alias.span());
  // Not `typedef struct S S;`, nor `typedef int (F)(int);`.
  if (alias.children("declarator"_f).count() != 1 || words.front().text != "typedef" ||
      !name.is("type_identifier"_k) || std::ranges::count(words, name.text(), &Token::text) != 1 ||
      sites.unit.before(name.span()) == "(" || alias.parent().is("init_statement"_k, "for_statement"_k))
    return;
  sites.respell(
      sites.construct_around(alias), {SynonymKind::type_spelling, "using", "write $1 with `using`"},
      {{alias.span().begin, name.span().end},
       "using " + std::string(name.text()) + " = " + plain_text(sites, {words[1].begin, name.span().begin})},
      objection_to_moving(sites, alias.span(), alias.child("type"_f)));
}

void respell_alias(CppSites& sites, Node alias) {
  const Node type = alias.child("type"_f);
  const std::string_view name = alias.child("name"_f).text();
  if (alias.parent().is("template_declaration"_k) || !ends_before_name(sites, type) ||
      sites.unit.says(type.span(), name))
    return;
  // Only `using` lets a block do without `typename`.
  const bool may_need_typename =
      c::may_be_generic(sites.unit, alias) && type.child("type"_f).is("qualified_identifier"_k);
  sites.respell(
      sites.construct_around(alias), {SynonymKind::type_spelling, "typedef", "write $1 with `typedef`"},
      {{alias.span().begin, type.span().end}, "typedef " + before_name(type.text()) + std::string(name)},
      may_need_typename ? &guards::other_meaning : objection_to_moving(sites, alias.span(), type));
}

void respell_class_key(CppSites& sites, Node declaration) {
  const Node type = declaration.child("type"_f);
  const bool has_key = type.is("struct_specifier"_k, "union_specifier"_k) && !type.child("body"_f);
  const Node name = has_key ? type.child("name"_f) : type;
  // The grammar takes the arguments in `T x(S(a), b)` for parameters.
  if (!name.is("type_identifier"_k) || !declaration.child("declarator"_f) ||
      is_any_of(sites.unit.after(type.span()), {":", "("}))
    return;
  // The class is known only if nothing else in the file has its name.
  const Node definition = sites.types.base_of(declaration).members.parent();
  if (definition.child("name"_f).text() != name.text()) return;
  const bool is_in_sight = definition.parent().is("translation_unit"_k) &&
                           definition.span().begin < type.span().begin && !sites.may_be_local(name.text());
  const Guard* objection = is_in_sight ? nullptr : &guards::other_meaning;
  if (sites.prints_heads) objection = &guards::spelling_observed;
  if (sites.touches_macro({declaration.span().begin, type.span().end})) objection = &guards::in_macro;
  const Construct& site = sites.construct_around(declaration);
  if (has_key) {
    return sites.respell(site, {SynonymKind::type_spelling, "bare-class", "drop the class key in $1"},
                         {type.span(), sites.copy(name.span())}, objection);
  }
  sites.respell(site, {SynonymKind::type_spelling, "class-key", "name the class with its key in $1"},
                {type.span(), std::string(sites.unit.tokens(definition.span()).front().text) + " " +
                                  sites.copy(name.span())},
                objection);
}

void move_result_type(CppSites& sites, Node definition) {
  const Node type = definition.child("type"_f);
  const Node name = c::core_of(definition.child("declarator"_f));
  const Node function = name.parent();
  if (sites.unit.tokens(type.span()).empty() || !function.is("function_declarator"_k) ||
      name.is("qualified_identifier"_k) ||
      outermost(function, "pointer_declarator"_k, "reference_declarator"_k).parent() != definition)
    return;
  // `-> struct S {` would seem to define the class.
  if (is_class_key(sites.unit.tokens(type.span()).front().text)) return;
  const Node trailing = function.child_of_kind("trailing_return_type"_k);
  const Node moved = trailing ? trailing.first_child() : type;
  const Tokens specifiers = sites.unit.tokens({definition.span().begin, type.span().begin});
  const bool is_const = !specifiers.empty() && specifiers.back().text == "const";
  const Span leading{is_const ? specifiers.back().begin : type.span().begin, name.span().begin};
  const auto is_specifier = [](const Token& token) {
    return is_any_of(token.text, {"static", "inline", "constexpr", "virtual", "extern"});
  };
  const auto is_of_type = [](const Token& token) { return is_any_of(token.text, {"*", "&", "&&", "const"}); };
  if (!std::ranges::all_of(specifiers.first(specifiers.size() - (is_const ? 1 : 0)), is_specifier) ||
      !std::ranges::all_of(sites.unit.tokens({type.span().end, name.span().begin}), is_of_type) ||
      sites.unit.says(moved.span(), "auto") || sites.unit.says(moved.span(), "decltype") ||
      (trailing && !ends_before_name(sites, moved)) || function.child_of_kind("requires_clause"_k))
    return;

  const Guard* objection = objection_to_moving(sites, {definition.span().begin, function.span().end}, moved);
  const auto may_be_hidden = [&](const Token& token) {
    return token.is_word() && sites.may_be_local(token.text);
  };
  if (c::may_be_generic(sites.unit, definition) ||
      std::ranges::any_of(sites.unit.tokens(moved.span()), may_be_hidden))
    objection = &guards::other_meaning;
  if (sites.prints_heads) objection = &guards::spelling_observed;
  const Node stop = trailing ? trailing : function.child_of_kind("virtual_specifier"_k);
  const Offset end = stop ? sites.unit.code[sites.unit.index_of(stop) - 1].span().end : function.span().end;
  const Text middle = sites.copy({name.span().begin, end});
  const Construct& site = sites.construct_around(definition);
  if (trailing) {
    return sites.respell(site, {SynonymKind::function_form, "leading", "put the result type first in $1"},
                         {{leading.begin, trailing.span().end}, before_name(moved.text()) + middle},
                         objection);
  }
  sites.respell(site, {SynonymKind::function_form, "trailing", "give $1 a trailing result type"},
                {{leading.begin, end}, "auto " + middle + " -> " + plain_text(sites, leading)}, objection);
}

}  // namespace

void add_declaration_forms(CppSites& sites) {
  for (const Node node : sites.unit.tree.root().descendants()) {
    if (node.has_error()) continue;
    if (node.is("type_definition"_k)) respell_typedef(sites, node);
    if (node.is("alias_declaration"_k)) respell_alias(sites, node);
    if (node.is("declaration"_k, "field_declaration"_k, "parameter_declaration"_k))
      respell_class_key(sites, node);
    if (node.is("function_definition"_k) && !node.parent().is("friend_declaration"_k))
      move_result_type(sites, node);
  }
}

}  // namespace metamorphic::cpp
