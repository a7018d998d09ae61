// `auto`, and the type that it stands for.
//
// `auto x = v` gives `x` the type of `v`, less its references and its own `const`. So the two agree if that
// type is known exactly, and is what the declaration spells. A braced list, a reference, a second declarator
// and a value that names the variable itself are left alone.

#include <algorithm>

#include "kinds/cpp.hpp"
#include "languages/cpp/keywords.hpp"
#include "languages/cpp/library.hpp"
#include "languages/cpp/outline.hpp"
#include "languages/cpp/synonyms.hpp"

namespace metamorphic::cpp {
namespace {

std::string without_blanks(std::string text) {
  std::erase(text, ' ');
  return text;
}

/// Whether a type may stand before a star, as a template without its arguments may not.
bool is_whole_type(CppSites& sites, Node holder) {
  const Node type = holder.child("type"_f);
  return sites.types.base_of(holder).kind != ValueType::unknown ||
         (type.text().ends_with('>') && !sites.unit.says(type.span(), "auto"));
}

std::string type_of_new(CppSites& sites, Node creation) {
  const Node bounds = creation.child("declarator"_f);
  // An alias may stand for an array. Those of the library end in `_t`.
  const std::string_view name = c::last_part_of(creation.child("type"_f)).text();
  const bool may_be_alias = creation.child("type"_f).text().ends_with('>') &&
                            (sites.types.index().other_names.contains(name) || name.ends_with("_t"));
  const bool is_plain = is_whole_type(sites, creation) && !may_be_alias &&
                        !bounds.child_of_kind("new_declarator"_k) &&
                        sites.types.base_of(creation).kind != ValueType::array;
  return is_plain ? std::string(creation.child("type"_f).text()) + " *" : "";
}

/// `c.begin()` and `c.end()`. In a lambda the container may be constant, and a template needs `typename`.
std::string type_of_iterator(CppSites& sites, const Construct& call) {
  const Construct& callee = *call.children.front();
  // With an argument, they run over one bucket.
  if (call.children.size() != 1 || !callee.is(Form::member) ||
      !is_any_of(callee.node.child("field"_f).text(), {"begin", "end"}))
    return "";
  const Node declaration =
      container_declarator(sites.cpp, sites.name_types, *callee.children.front()).parent();
  if (!declaration || enclosing(call.node, "lambda_expression"_k) || c::may_be_generic(sites.unit, call.node))
    return "";
  const Node type = declaration.child("type"_f);
  const bool may_mean_more = std::ranges::any_of(sites.unit.tokens(type.span()), [&](const Token& token) {
    return token.is_word() && sites.may_be_local(token.text);
  });
  if (may_mean_more || !(type.text().ends_with('>') || type.text().ends_with("string"))) return "";
  const bool is_const = std::ranges::any_of(declaration.children_of_kind("type_qualifier"_k),
                                            [](Node word) { return word.text().starts_with("const"); });
  return std::string(type.text()) + (is_const ? "::const_iterator" : "::iterator");
}

/// As a declaration would spell it. Empty if it is not known.
std::string exact_type_of(CppSites& sites, const Construct& value) {
  const Node node = value.node;
  if (!value.type_name.empty()) return value.type_name;
  if (node.is("string_literal"_k) && node.text().starts_with('"')) return "const char *";
  if (node.is("new_expression"_k)) return type_of_new(sites, node);
  if (value.is(Form::call)) return type_of_iterator(sites, value);
  const Node target = is_named_cast(node) ? node.child("function"_f).child("arguments"_f).first_child()
                                          : node.child("type"_f);
  const bool is_pointer_cast = target.is("type_descriptor"_k) && target.text().ends_with('*') &&
                               (is_named_cast(node) || node.is("cast_expression"_k));
  return is_pointer_cast && !sites.touches_macro(target.span()) ? std::string(target.text()) : "";
}

void respell_declared_type(CppSites& sites, const Construct& declaration) {
  const Construct& declarator = *declaration.children.back();
  const Construct* value = declarator.child(Part::value);
  const Node type = declaration.node.child("type"_f);
  if (declaration.children.size() != 2 || value == nullptr || sites.unit.after(declarator.token) != "=")
    return;
  const Span spelled{type.span().begin, declarator.token.begin};
  const Tokens stars = sites.unit.tokens({type.span().end, spelled.end});
  const Tokens specifiers = sites.unit.tokens({declaration.span.begin, spelled.begin});
  const auto is_star = [](const Token& token) { return token.text == "*"; };
  const auto is_plain = [](const Token& token) {
    return is_any_of(token.text, {"const", "static", "constexpr"});
  };
  if (!std::ranges::all_of(stars, is_star) || !std::ranges::all_of(specifiers, is_plain)) return;

  const std::string exact = exact_type_of(sites, *value);
  const bool says_const = std::ranges::count(specifiers, "const", &Token::text) > 0;
  const Guard* objection = sites.has_cpp11 ? nullptr : &guards::language_version;
  if (sites.touches_macro({declaration.span.begin, declarator.token.end})) objection = &guards::in_macro;
  if (sites.unit.may_say(value->span, declarator.token.of(sites.unit.tree.text())))
    objection = &guards::context;
  if (type.text() == "auto") {
    // With `const`, it would matter on which side of a star the word comes to stand.
    const bool is_known = !exact.empty() && !has_part(exact, "\n") && !(says_const && exact.ends_with('*'));
    return sites.respell(declaration, {SynonymKind::inferred_type, "explicit", "spell out the type in $1"},
                         {spelled, exact + (exact.ends_with('*') ? "" : " ")},
                         is_known ? objection : &guards::unknown_type);
  }
  // An alias may hold a `const` or a reference, which `auto` would drop.
  const c::Type& declared = sites.type_of(declarator);
  const std::string text =
      (says_const && !stars.empty() ? "const" : "") + std::string(spelled.of(sites.unit.tree.text()));
  const bool is_same =
      !exact.empty() && (exact == declarator.type_name || without_blanks(exact) == without_blanks(text));
  const bool hides_more = declared.is_reference || (declared.is_const && specifiers.empty()) ||
                          (declared.is_const && !says_const && specifiers.back().text != "constexpr");
  sites.respell(declaration, {SynonymKind::inferred_type, "auto", "use `auto` in $1"}, {type.span(), "auto"},
                is_same && !hides_more ? objection : &guards::unknown_type);
}

}  // namespace

void add_inferred_types(CppSites& sites) {
  for (const Construct& construct : sites.outline.constructs) {
    if (construct.is(Form::declaration) && construct.child(Part::type) != nullptr)
      respell_declared_type(sites, construct);
  }
}

}  // namespace metamorphic::cpp
