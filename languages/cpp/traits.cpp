// What C++ promises of its constructs, beyond or short of what C does.

#include <algorithm>

#include "kinds/cpp.hpp"
#include "languages/cpp/declarators.hpp"
#include "languages/cpp/keywords.hpp"
#include "languages/cpp/library.hpp"
#include "languages/cpp/outline.hpp"

namespace metamorphic::cpp {

void CppOutliner::judge(Construct& construct) {
  if (construct.is(Form::declarator)) deduce_type(construct);
  FamilyOutliner::judge(construct);
  if (construct.is_expression()) judge_own_expression(construct);
  if (construct.is(Form::return_) || construct.node.is("throw_statement"_k)) judge_exit(construct);
  if (construct.is(Form::for_)) judge_steps(construct);
  if (construct.is(Form::declaration)) judge_repeated_type(construct);
  if (construct.node.is("field_declaration_list"_k)) judge_members(construct);
  if (construct.is_statement() && (unit_.mentions("consteval") || unit_.uses("consteval")))
    judge_conversions(construct);
  // Before C++20, each variable of such a function needs an initial value.
  if (construct.is(Form::declarator) && may_run_in_compiler(function_around(construct)))
    construct.set(Trait::separable, false);
  if (has_fixed_form(construct)) pin_statement(construct, guards::fixed_form);
  const bool may_call =
      construct.is(Form::call) || (construct.has(Trait::lingers) && !construct.is_statement());
  if (calls_know_lines_ && may_call) knows_its_line(construct);
  // Globals, initialisers of members and implicit constructors make calls that the outline lacks.
  if (calls_know_lines_ && construct.parent == nullptr) observes_line(construct);
}

void CppOutliner::judge_own_expression(Construct& expression) {
  const Node node = expression.node;
  if (expression.is(Form::self)) {
    expression.effect = Effect::none;
    set_type(expression,
             c::derived_from(name_types_.class_of(function_around(expression)), ValueType::pointer));
  } else if (is_named_cast(node)) {
    expression.set(Trait::lingers, false);
    judge_cast(expression, node.child("function"_f).child("arguments"_f).first_child(),
               *expression.children.front());
  } else if (expression.is(Form::call)) {
    judge_library_call(expression);
  } else if (node.is("qualified_identifier"_k, "template_function"_k, "lambda_expression"_k)) {
    expression.precedence = tightest;
  } else if (node.is("delete_expression"_k) && node.child_of_kind("["_k)) {
    // The grammar takes `[] (p)` for the start of a lambda.
    expression.children.front()->set(Trait::groupable, false);
  } else if (node.is("new_expression"_k)) {
    set_type(expression, {ValueType::pointer});
  } else if (expression.is(Form::parentheses) &&
             (may_hide_declarator(expression) || parts_brackets(expression))) {
    expression.set(Trait::groupable, false);
  } else if (expression.is(Form::assignment) && expression.op == Operator::none) {
    if (unit_.mentions("union") && may_run_in_compiler(function_around(expression)))
      keep_path_to_member(*expression.children.front());
  } else if (expression.is(Form::name) && expression.binding && !unit_.is_local(*expression.binding)) {
    expression.set(Trait::own_field, is_own_field(expression, node.text()));
  } else if (expression.is(Form::member) && expression.children.front()->is(Form::self)) {
    expression.set(Trait::own_field, is_own_field(expression, text_of(expression.token)));
  }
}

void CppOutliner::judge_library_call(Construct& call) {
  Construct& callee = *call.children.front();
  if (const c::Type measure = type_of_measure(unit_, name_types_, call); measure.is_scalar()) {
    set_type(call, measure);
    // It makes no temporary.
    call.set(Trait::lingers, false);
    callee.set(Trait::lingers, false);
  } else if (call.type == ValueType::unknown && has_real_library(unit_, name_types_) && passes_values(call)) {
    set_type(call, result_of_c_function(c::last_part_of(callee.node).text()));
    callee.set(Trait::lingers, false);
  }
}

/// For `auto x = v` and `auto *p = v`, with or without `const`.
void CppOutliner::deduce_type(const Construct& declarator) {
  const Construct* value = declarator.child(Part::value);
  if (value == nullptr || !type_of(*value).is_scalar() || !declarator.binding ||
      names().binding(*declarator.binding).pin != nullptr || unit_.after(declarator.token) != "=")
    return;
  const Span head{unit_.annotated_begin(declarator.parent->node.span()), declarator.token.begin};
  std::string words;
  for (const Token& token : unit_.tokens(head)) words.append(token.text).append(" ");
  if (!is_any_of(words, {"auto ", "auto * ", "const auto ", "constexpr auto "}) || unit_.has_macro(head))
    return;
  const c::Type type = c::decayed(type_of(*value));
  deduced_[*declarator.binding] = words.starts_with("const") ? c::made_const(type) : type;
}

/// A handler's parameter is never an rvalue reference, so nothing moves from what it refers to.
bool CppOutliner::is_caught_by_reference(const Construct& name) const {
  if (!name.binding) return false;
  const Span declared = unit_.names.uses()[unit_.names.binding(*name.binding).uses.front()].span;
  for (Node outer = name.node; outer; outer = outer.parent()) {
    if (!outer.is("catch_clause"_k)) continue;
    const Node declarator =
        outer.child("parameters"_f).child_of_kind("parameter_declaration"_k).child("declarator"_f);
    if (declarator.is("reference_declarator"_k) && declarator.span().contains(declared.begin)) return true;
  }
  return false;
}

/// Parentheses may stop a local from being moved, or built in the place of the result.
void CppOutliner::judge_exit(Construct& statement) {
  for (Construct* value : statement.children) {
    const bool is_bound = statement.is(Form::return_) && value->usage == Usage::place;
    if (!statement.is(Form::return_) && is_caught_by_reference(value->bare())) continue;
    if (value->bare().is(Form::name) && (is_bound || !type_of(*value).is_built_in()))
      value->set(Trait::groupable, false);
  }
}

/// A `consteval` constructor or conversion needs a constant, which no new local is.
void CppOutliner::judge_conversions(Construct& statement) {
  const auto is_variable = [&](const Construct& part) {
    return part.is(Form::name) && part.binding && unit_.is_local(*part.binding) &&
           type_of(part).is_scalar() && !type_of(part).is_const;
  };
  for (Construct* value : statement.children) {
    const bool may_convert =
        value->usage == Usage::place || (value->usage != Usage::discarded && !type_of(*value).is_built_in());
    if (value->is_expression() && may_convert && !any_part(*value, is_variable)) value->is_eager = false;
  }
}

/// In a constant expression, only a plain path of members and subscripts can activate a member of a union.
void CppOutliner::keep_path_to_member(Construct& target) const {
  if (target.is(Form::name) && target.binding && unit_.is_local(*target.binding)) return;
  target.set(Trait::groupable, false);
  if (target.is(Form::index)) target.set(Trait::builtin, false);
  if (target.is(Form::member, Form::index)) keep_path_to_member(*target.children.front());
}

void CppOutliner::judge_repeated_type(Construct& declaration) {
  if (declaration.children.size() <= 2 || !declaration.node.child("type"_f).text().ends_with('>')) return;
  if (!has_lambda_as_default_) has_lambda_as_default_ = has_lambda_as_default(unit_);
  if (*has_lambda_as_default_) declaration.set(Trait::separable, false);
}

/// As a statement, the step `T(x)` would be a declaration.
void CppOutliner::judge_steps(Construct& loop) const {
  const Construct* step = loop.child(Part::step);
  if (step != nullptr && starts_with_type(*step)) loop.set(Trait::separable, false);
}

/// The head of a member sees only the members above it.
void CppOutliner::judge_members(Construct& members) const {
  for (Construct* member : members.children) {
    for (const Construct* neighbour : {member->previous(), member->next()}) {
      if (member->has(Trait::inert) && neighbour != nullptr && neighbour->token.size() > 0 &&
          may_look_for(*neighbour, text_of(member->token)))
        member->set(Trait::inert, false);
    }
  }
}

bool CppOutliner::may_look_for(const Construct& definition, std::string_view name) const {
  const Span head = head_of(definition.node);
  return std::ranges::any_of(unit_.tokens(head), [&](const Token& token) {
    // An alias may stand for a template with its arguments.
    const bool is_alias =
        unit_.lexicon.types.contains(token.text) && !name_types_.index().tags.contains(token.text);
    if ((token.text == "<" || is_alias) && generic_words_.has_above(name, head.begin)) return true;
    return token.text == name && token.span() != definition.token &&
           unit_.roles[unit_.index_of(token)].kind != Role::Kind::declaration;
  });
}

bool CppOutliner::starts_with_type(const Construct& expression) const {
  return starts_type(unit_,
                     text_at(unit_.code, skip_qualifiers(unit_.code, unit_.index_of(expression.node))));
}

/// A lambda need not say `constexpr`.
bool CppOutliner::may_run_in_compiler(Node function) const {
  return function.is("lambda_expression"_k) ||
         unit_.may_say_any(head_of(function), {"constexpr", "consteval"});
}

/// Whether a name means a variable of the function's own class, throughout the function.
bool CppOutliner::is_own_field(const Construct& site, std::string_view name) {
  const Node function = function_around(site);
  const std::vector<Node> members = NameTypes::declarators_in(name_types_.class_of(function).members, name);
  if (members.size() != 1 || !members.front().parent().is("field_declaration"_k)) return false;
  const Span declaration = members.front().parent().span();
  return !unit_.may_say({declaration.begin, members.front().span().end}, "static") &&
         !unit_.says({declaration.begin, members.front().span().end}, "(") && !unit_.pasted.may_be(name) &&
         !unit_.has_macro(declaration) && !unit_.rules.template_parameters.contains(name) &&
         std::ranges::none_of(names().uses_in(function.span()), [&](const Use& use) {
           return names().binding(use.binding).name == name && (!use.spelled || unit_.is_local(use.binding));
         });
}

c::Type CppOutliner::type_of_name(Construct& name) {
  if (unit_.undeclared.may_redeclare(*name.binding)) return {};
  if (const auto found = deduced_.find(*name.binding); found != deduced_.end()) return found->second;
  const std::string_view word = names().binding(*name.binding).name;
  if (unit_.is_local(*name.binding) || !is_own_field(name, word))
    return name_types_.of_binding(*name.binding);
  return name_types_.of_member(name_types_.class_of(function_around(name)), word);
}

bool CppOutliner::is_declared(Node name) const {
  return unit_.binding_at(name).has_value();
}

bool CppOutliner::may_be_type(std::string_view word) const {
  return unit_.may_be_type(word);
}

bool CppOutliner::passes_values(const Construct& call) {
  static const WordSet library(
      "printf fprintf snprintf sprintf puts putchar malloc calloc realloc free strlen strcmp strcpy "
      "strncpy "
      "memcpy memset memcmp exit");
  const Construct& callee = *call.child(Part::callee);
  const auto is_built_in = [&](const Construct* part) {
    return part == &callee || type_of(*part).is_built_in();
  };
  if (!std::ranges::all_of(call.children, is_built_in)) return false;
  const c::Type function = c::decayed(type_of(callee)).pointee();
  if (function.takes_values) return function.pointee().is_scalar() || function.pointee().spelling == "void";
  const std::string_view text = text_of(callee.span);
  if (text.starts_with("std::")) return library.contains(text.substr(5));
  // A base class may have a member of that name.
  const Node around = function_around(call);
  return library.contains(text) && !name_types_.index().declarators.contains(text) &&
         c::core_of(around.child("declarator"_f)).is("identifier"_k) && around.child("type"_f);
}

bool CppOutliner::is_inert(Construct& definition, Node name) {
  const Span head = head_of(definition.node);
  if (!definition.node.child("type"_f) || unit_.has_macro(head) ||
      unit_.may_say_any(head, {"virtual", "auto", "decltype", "constexpr", "consteval"}))
    return false;
  if (definition.parent->node.is("field_declaration_list"_k)) {
    definition.set(Trait::hoisted);
    return true;
  }
  // Its uses must all show: none is qualified, implicit, or in a template that finds it by an argument.
  const std::string_view word = name.text();
  if (name.parent().child("parameters"_f).first_child() && generic_words_.has_above(word, head.begin))
    return false;
  return !unit_.qualified.contains(word) &&
         (word == "main" || (!is_called_implicitly(word) && !unit_.headers.mentions(word)));
}

}  // namespace metamorphic::cpp
