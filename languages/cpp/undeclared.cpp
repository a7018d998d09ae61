#include <algorithm>

#include "kinds/cpp.hpp"
#include "languages/c_family/preprocessor/unseen_syntax.hpp"
#include "languages/cpp/keywords.hpp"
#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {

namespace {

/// If a header is missing, a word among arguments is more likely one of its names.
bool may_declare_next(std::string_view token, bool lacks_header) {
  if (is_any_of(token, {"(", ","})) return !lacks_header;
  return !c::precedes_operand(token) &&
         !is_any_of(token, {"=", "[", "+", "-", "/", "%", "<", "<=", ">=", "==", "!=", "!", "?", "|", "||"});
}

}  // namespace

c::Undeclared find_undeclared(const Unit& unit) {
  // A local class, an alias and a macro's argument may declare their words. No binding stands for a concept.
  Words hidden;
  for (const Use& use : unit.names.uses()) {
    const std::string_view word = unit.names.binding(use.binding).name;
    if (use.spelled || use.scope <= NameTable::file || use.span.of(unit.tree.text()) != word) continue;
    const std::size_t index = unit.index_at(use.span.begin);
    if (may_declare_next(text_at(unit.code, index - 1), unit.headers.lacks_some())) hidden.insert(word);
  }
  for (std::size_t index = 1; index < unit.code.size(); ++index) {
    if (unit.code[index - 1].text == "concept") hidden.insert(unit.code[index].text);
  }
  const auto declares = [&](std::string_view word) {
    return keywords().contains(word) || unit.values.contains(word) || unit.may_be_type(word) ||
           unit.rules.template_parameters.contains(word) || unit.headers.mentions(word) ||
           hidden.contains(word) || unit.macro_words.contains(word) || unit.pasted.may_be(word);
  };
  return c::Undeclared(
      {unit.code, unit.names, unit.macros, unit.functions, declares, unit.headers.lacks_some()});
}

bool has_unseen_scope(const Unit& unit, const c::DeclarationIndex& index) {
  const auto is_unseen = [&](Node name) {
    const std::string_view word = c::last_part_of(name).text();
    return !index.tags.contains(word) && !index.other_names.contains(word) && !unit.may_be_type(word) &&
           !unit.headers.mentions(word);
  };
  for (const Node node : unit.tree.root().descendants()) {
    if (node.is("type_identifier"_k, "qualified_identifier"_k, "template_type"_k) &&
        node.parent().is("base_class_clause"_k) && is_unseen(node))
      return true;
    if (!node.is("function_definition"_k)) continue;
    for (Node name = c::core_of(node.child("declarator"_f)); name.is("qualified_identifier"_k);
         name = name.child("name"_f)) {
      if (name.child("scope"_f) && is_unseen(name.child("scope"_f))) return true;
    }
  }
  return unit.headers.lacks_some();
}

}  // namespace metamorphic::cpp
