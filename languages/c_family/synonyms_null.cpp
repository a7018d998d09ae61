// `0`, `NULL` and `nullptr`.
//
// Each is a null pointer constant, and their own types differ. So one may stand for another only where it is
// at once converted to a pointer whose type does not depend on it: no overload, template or `...` sees it.

#include <algorithm>

#include "kinds/c.hpp"
#include "languages/c_family/keywords.hpp"
#include "languages/c_family/synonyms.hpp"
#include "languages/common/constructs.hpp"

namespace metamorphic::c {
namespace {

bool is_plain_pointer(const Type& type) {
  return type.kind == ValueType::pointer && !type.is_reference;
}

/// Whether every function of the callee's name takes a pointer in the place of an argument.
bool is_taken_as_pointer(SynonymSites& sites, const Construct& argument) {
  constexpr std::size_t max_declarations = 8;
  const Construct& callee = *argument.parent->child(Part::callee);
  const std::string_view name = callee.node.text();
  if (!callee.is(Form::name) || callee.type != ValueType::function || sites.unit.includes->mentions(name))
    return false;
  const auto [first, end] = sites.types.index().declarators.equal_range(name);
  std::size_t count = 0;
  return first != end && std::all_of(first, end, [&](const auto& entry) {
           Node parameter = core_of(entry.second).parent().child("parameters"_f).first_child();
           for (std::uint32_t rank = 1; rank < argument.rank; ++rank) parameter = parameter.next_sibling();
           return ++count <= max_declarations && is_plain_pointer(sites.types.of_descriptor(parameter));
         });
}

bool becomes_pointer(SynonymSites& sites, const Construct& null) {
  const Construct& parent = *null.parent;
  if (parent.is(Form::declarator)) return is_plain_pointer(sites.type_of(parent));
  if (parent.is(Form::return_)) {
    const Node function = enclosing(parent.node, "function_definition"_k, "lambda_expression"_k);
    return function.is("function_definition"_k) &&
           is_plain_pointer(sites.types.of_declarator(function.child("declarator"_f)).pointee());
  }
  if (null.part == Part::argument) return is_taken_as_pointer(sites, null);
  const bool is_paired = (parent.is(Form::binary) && is_equality(parent.op)) ||
                         (parent.is(Form::assignment) && parent.op == Operator::none);
  return is_paired && parent.children[1 - null.rank]->type == ValueType::pointer;
}

}  // namespace

void add_null_spellings(SynonymSites& sites) {
  const FamilyUnit& unit = sites.unit;
  const bool has_null = unit.includes->macros().all().contains("NULL") &&
                        std::ranges::none_of(unit.directives, [](const Directive& own) {
                          return text_at(own.tokens, 1) == "NULL";
                        });
  for (const Construct& null : sites.outline.constructs) {
    const std::string_view text = null.node.text();
    if (null.type != ValueType::null && !(null.is(Form::literal) && text == "0")) continue;
    if (null.is(Form::parentheses) || sites.unit.tokens(null.span).size() != 1) continue;
    const Construct& whole = with_parentheses(null);
    const bool is_pointer = becomes_pointer(sites, whole);
    if (!is_pointer && text == "0") continue;
    const auto offer = [&](std::string_view word, const Direction& direction, const Guard* objection) {
      if (word != text)
        sites.respell(null, direction, {null.span, word}, is_pointer ? objection : &guards::context);
    };
    offer("0", {SynonymKind::null, "zero", "write $1 as 0"}, nullptr);
    offer("NULL", {SynonymKind::null, "macro", "write $1 as NULL"},
          has_null && sites.follows_includes(null.span.begin) ? nullptr : &guards::other_meaning);
    if (!sites.is_cpp) continue;
    offer("nullptr", {SynonymKind::null, "keyword", "write $1 as nullptr"},
          sites.has_cpp11 && !unit.macros.changes("nullptr") ? nullptr : &guards::language_version);
  }
}

}  // namespace metamorphic::c
