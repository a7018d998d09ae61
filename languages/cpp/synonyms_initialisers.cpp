// `T x = v`, `T x{v}` and `T x(v)`, for a number or a pointer.
//
// If the value is built in too, all three apply the same standard conversion. They differ only in what they
// forbid: braces a conversion that narrows, and `=` that of `nullptr` to `bool`. A value whose type is known
// does not start with the name of a type, so `T x(v)` declares no function. Empty braces give zero.

#include "kinds/cpp.hpp"
#include "languages/cpp/disguise.hpp"
#include "languages/cpp/keywords.hpp"
#include "languages/cpp/synonyms.hpp"

namespace metamorphic::cpp {
namespace {

constexpr c::Direction with_equals{SynonymKind::initialiser, "equals", "initialise $1 with `=`"};
constexpr c::Direction with_braces{SynonymKind::initialiser, "braces", "initialise $1 with braces"};
constexpr c::Direction in_parentheses{SynonymKind::initialiser, "parentheses",
                                      "initialise $1 with parentheses"};
constexpr c::Direction with_nothing{SynonymKind::initialiser, "empty-braces", "initialise $1 with `{}`"};

bool may_narrow(const Construct& declarator, const Construct& value) {
  constexpr long largest_in_any_number = 127;
  const long literal = c::literal_value_of(value.node);
  const bool is_small =
      literal >= 0 && literal <= (declarator.type == ValueType::boolean ? 1 : largest_in_any_number);
  return declarator.type != ValueType::pointer && !is_small &&
         (value.type_name.empty() || value.type_name != declarator.type_name);
}

void respell_equals(CppSites& sites, const Construct& declarator, const Construct& value, Span tail) {
  const Text copy = sites.copy(value.span);
  const Guard* objection = sites.type_of(value).is_built_in() ? nullptr : &guards::unknown_type;
  // After a star, the grammar takes most of what starts with a name for a list of parameters.
  const Tokens words = sites.unit.tokens(value.span);
  const Construct& declaration = *declarator.parent;
  const bool is_alone = declaration.children.size() == 2 && declaration.part == Part::statement &&
                        is_any_of(sites.unit.before(declaration.span), {";", "{", "}"}) &&
                        sites.unit.before(declarator.token) == "*" &&
                        !sites.unit.says({declaration.span.begin, tail.begin}, "<");
  const bool parses = declarator.span.begin == declarator.token.begin ||
                      (is_alone && (words.size() == 1 || starts_no_parameter(words.front())));
  sites.respell(declarator, in_parentheses, {tail, "(" + copy + ")"},
                parses ? objection : &guards::fixed_form);
  if (!sites.has_cpp11) objection = &guards::language_version;
  if (value.type == ValueType::null || value.node.text() == "0" || value.node.text() == "false")
    sites.respell(declarator, with_nothing, {tail, "{}"}, objection);
  sites.respell(declarator, with_braces, {tail, "{" + copy + "}"},
                may_narrow(declarator, value) ? &guards::unknown_type : objection);
}

void respell_brackets(CppSites& sites, const Construct& declarator, const Construct& list, Span tail) {
  const Node only = list.node.first_child();
  if (!only) {
    const std::string_view zero = declarator.type == ValueType::pointer   ? "nullptr"
                                  : declarator.type == ValueType::boolean ? "false"
                                                                          : "0";
    return sites.respell(declarator, with_equals, {tail, " = " + std::string(zero)},
                         sites.unit.macros.changes(zero) ? &guards::in_macro : nullptr);
  }
  // What stands in parentheses has no construct.
  const bool is_built_in =
      list.children.empty()
          ? only.is("number_literal"_k, "char_literal"_k, "true"_k, "false"_k)
          : sites.type_of(*list.children.front()).is_built_in() &&
                (declarator.type == ValueType::pointer || list.children.front()->type != ValueType::null);
  sites.respell(declarator, with_equals, {tail, " = " + sites.copy(only.span())},
                is_built_in ? nullptr : &guards::unknown_type);
}

}  // namespace

void add_initialiser_forms(CppSites& sites) {
  for (const Construct& declarator : sites.outline.constructs) {
    const Construct* value = declarator.is(Form::declarator) ? declarator.child(Part::value) : nullptr;
    if (value == nullptr || !sites.type_of(declarator).is_scalar() ||
        sites.type_of(declarator).is_reference || declarator.parent->node.child("type"_f).text() == "auto")
      continue;
    const Span tail{declarator.token.end, declarator.span.end};
    const bool is_list = value->node.is("initializer_list"_k, "argument_list"_k);
    const std::size_t between = sites.unit.tokens({tail.begin, value->span.begin}).size();
    if (between == 1 && !is_list) respell_equals(sites, declarator, *value, tail);
    if (between == 0 && is_list) respell_brackets(sites, declarator, *value, tail);
  }
}

}  // namespace metamorphic::cpp
