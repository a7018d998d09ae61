// The forms that C++ adds, and where its tree cannot be trusted for them.

#include "languages/cpp/outline.hpp"

#include <algorithm>

#include "kinds/cpp.hpp"
#include "languages/cpp/keywords.hpp"
#include "languages/cpp/synonyms.hpp"

namespace metamorphic::cpp {
namespace {

Phrasebook cpp_phrasebook(const c::Macros& macros) {
  Phrasebook phrases = c::family_phrasebook();
  if (!macros.changes("nullptr") && !c::is_before_cpp11(macros))
    phrases.zeros[ValueType::pointer] = "nullptr";
  if (macros.changes("true") || macros.changes("false")) c::spell_truth_as_numbers(phrases);
  phrases.own_field = "this->$1";
  return phrases;
}

}  // namespace

bool is_named_cast(Node node) {
  return node.is("call_expression"_k) &&
         is_any_of(node.child("function"_f).child("name"_f).text(),
                   {"static_cast", "const_cast", "reinterpret_cast", "dynamic_cast"}) &&
         node.child("arguments"_f).children().count() == 1;
}

Span head_of(Node function) {
  // Specifiers may stand before `friend`.
  const Node whole = function.parent().is("friend_declaration"_k) ? function.parent() : function;
  return {whole.span().begin, function.child("body"_f).span().begin};
}

CppOutliner::CppOutliner(NameTypes& types, const Unit& unit)
    : FamilyOutliner(unit, c::Dialect::cpp, types, cpp_phrasebook(unit.macros)),
      name_types_(types),
      unit_(unit),
      generic_words_(unit),
      calls_know_lines_(unit.calls_know_lines()) {}

void CppOutliner::shape(Construct& construct) {
  const bool is_outside = construct.parent == nullptr || construct.parent->is(Form::other);
  if (!(is_outside ? shape_scope(construct) : shape_code(construct))) FamilyOutliner::shape(construct);
}

bool CppOutliner::shape_scope(Construct& scope) {
  const Node node = scope.node;
  if (node.is("declaration_list"_k, "field_declaration_list"_k, "template_declaration"_k,
              "friend_declaration"_k)) {
    add_children(scope);
  } else if (node.is("namespace_definition"_k, "linkage_specification"_k, "class_specifier"_k,
                     "struct_specifier"_k, "union_specifier"_k)) {
    add(scope, node.child("body"_f), Part::other);
  } else if (node.is("declaration"_k, "field_declaration"_k, "type_definition"_k)) {
    add(scope, node.child("type"_f), Part::other);
  } else {
    return false;
  }
  return true;
}

bool CppOutliner::shape_code(Construct& construct) {
  const Node node = construct.node;
  if (construct.parent->node.is("lambda_expression"_k)) {
    // The body stands twice: as the function, and as its block.
    add(construct, node, Part::other);
  } else if (node.is("this"_k)) {
    construct.form = Form::self;
  } else if (node.is("lambda_expression"_k, "delete_expression"_k, "throw_statement"_k)) {
    construct.form = node.is("throw_statement"_k) ? Form::simple_statement : Form::other_expression;
    add(construct, node.is("lambda_expression"_k) ? node.child("body"_f) : node.first_child(), Part::other);
  } else if (node.is("try_statement"_k, "catch_clause"_k, "for_range_loop"_k)) {
    construct.form = Form::other_statement;
    add(construct, node.child("right"_f), Part::other);
    add(construct, node.child("body"_f), node.is("for_range_loop"_k) ? Part::body : Part::other);
    add_all(construct, node.children_of_kind("catch_clause"_k), Part::other);
  } else if (is_named_cast(node)) {
    construct.form = Form::other_expression;
    add(construct, node.child("arguments"_f).first_child(), Part::value)->slot = phrases().whole;
  } else if (node.is("call_expression"_k) && node.child("function"_f).is("primitive_type"_k)) {
    construct.form = Form::other_expression;
  } else {
    return false;
  }
  return true;
}

/// Whether the `else` of a branch may call its function, whose type a `return` in the other arm gives.
bool CppOutliner::needs_first_arm_first(const Construct& branch) const {
  const Construct* otherwise = branch.child(Part::otherwise);
  if (otherwise == nullptr || !may_recurse_before_deduction(unit_, function_around(branch))) return false;
  const Span body = branch.child(Part::body)->span;
  const auto may_call = [](const Construct& part) {
    if (!part.is_expression())
      return !part.is(Form::block, Form::if_, Form::return_, Form::expression_statement);
    return part.is(Form::call, Form::other_expression) || !part.has(Trait::testable);
  };
  return (unit_.says(body, "return") || unit_.has_macro(body)) && any_part(*otherwise, may_call);
}

/// Without them, `(T(x));` and `T((x));` are declarations.
bool CppOutliner::may_hide_declarator(const Construct& parentheses) const {
  const Construct* outer = &parentheses;
  while (outer->parent->is_expression() && outer->parent->span.begin == parentheses.span.begin)
    outer = outer->parent;
  if (outer->usage == Usage::discarded) return true;
  const std::string_view callee = text_at(unit_.code, unit_.index_of(parentheses.node) - 2);
  return parentheses.part == Part::argument && (callee == ">" || may_be_type(callee));
}

/// Without them, `a[([] {...}())]` would start an attribute.
bool CppOutliner::parts_brackets(const Construct& parentheses) const {
  return text_of(parentheses.children.front()->span).starts_with('[') &&
         is_any_of(unit_.before(parentheses.span), {"[", "delete"});
}

bool CppOutliner::has_fixed_form(const Construct& construct) const {
  const Node node = construct.node;
  if (construct.is(Form::if_)) return node.child_of_kind("constexpr"_k) || needs_first_arm_first(construct);
  if (construct.is(Form::return_) && !construct.children.empty()) {
    const Node function = function_around(construct);
    // `decltype(auto)` reads the form of an expression.
    return unit_.may_say(head_of(function), "decltype") || unit_.has_macro(function.child("type"_f).span());
  }
  if (construct.is(Form::type_name)) return unit_.says(construct.span, "decltype");
  if (construct.is(Form::declarator))
    return construct.binding && names().binding(*construct.binding).pin == &guards::ambiguous_binding;
  if (!construct.is_expression()) return false;
  const Token& first = unit_.code[unit_.index_of(node)];
  if (unit_.roles[unit_.index_of(node)].kind == Role::Kind::unparsed && first.is_word()) return true;
  if (construct.is(Form::member) && !is_any_of(node.child("operator"_f).text(), {".", "->"})) return true;
  return may_misread_angles(construct);
}

/// `f<1>(x)` may parse as comparisons, and `a < b && c > (d)` as a template.
bool CppOutliner::may_misread_angles(const Construct& expression) const {
  if (expression.is(Form::binary) && expression.op == Operator::less && !expression.has(Trait::builtin)) {
    const Construct* statement = expression.statement();
    const Node body = statement->node.child(statement->is(Form::if_) ? "consequence"_f : "body"_f);
    const Offset end =
        body && body.span().begin > expression.span.end ? body.span().begin : statement->span.end;
    return unit_.says({expression.token.end, end}, ">");
  }
  const Node name = expression.is(Form::member) ? expression.node.child("field"_f) : expression.node;
  if (!name.is("template_function"_k, "template_method"_k, "qualified_identifier"_k)) return false;
  // `a < b >> c`
  if (name.text().ends_with('>') && unit_.tree.text()[name.span().end] == '>') return true;
  return has_part(name.text(), "||") || has_part(name.text(), "&& ") ||
         std::ranges::any_of(names().uses_in(name.span()), [&](const Use& use) {
           return unit_.is_local(use.binding) && !name_types_.of_binding(use.binding).is_const;
         });
}

void CppOutliner::add_synonyms(Outline& outline) {
  add_switches(outline);
  add_constants(outline);
  CppSites sites(unit_, name_types_, outline,
                 [this](const Construct& construct) -> const c::Type& { return type_of(construct); });
  c::add_inert_casts(sites);
  c::add_null_spellings(sites);
  c::add_type_spellings(sites);
  add_qualifications(sites);
  add_library_qualifications(sites);
  add_inferred_types(sites);
  add_initialiser_forms(sites);
  add_declaration_forms(sites);
  sites.finish();
}

std::shared_ptr<const Outline> make_outline(const Unit& unit) {
  NameTypes types(unit);
  return CppOutliner(types, unit).finish();
}

}  // namespace metamorphic::cpp
