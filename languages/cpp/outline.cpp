// What C++ adds to the outline that it shares with C.

#include "languages/c_family/outline.hpp"

#include <algorithm>

#include "kinds/cpp.hpp"
#include "languages/cpp/declarators.hpp"
#include "languages/cpp/generic_code.hpp"
#include "languages/cpp/keywords.hpp"
#include "languages/cpp/typing.hpp"
#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {
namespace {

Phrasebook cpp_phrasebook(const c::Macros& macros) {
  Phrasebook phrases = c::family_phrasebook();
  const bool is_before_cpp11 =
      std::ranges::any_of(macros.definitions("__cplusplus"),
                          [](const c::Directive* own) { return text_at(own->tokens, 2) == "199711L"; });
  if (!macros.changes("nullptr") && !is_before_cpp11) phrases.zeros[ValueType::pointer] = "nullptr";
  if (macros.changes("true") || macros.changes("false")) c::spell_truth_as_numbers(phrases);
  phrases.own_field = "this->$1";
  return phrases;
}

bool is_named_cast(Node node) {
  return node.is("call_expression"_k) &&
         is_any_of(node.child("function"_f).child("name"_f).text(),
                   {"static_cast", "const_cast", "reinterpret_cast", "dynamic_cast"}) &&
         node.child("arguments"_f).children().count() == 1;
}

/// The text of a function or a lambda before its body.
Span head_of(Node function) {
  // Specifiers may stand before `friend`.
  const Node whole = function.parent().is("friend_declaration"_k) ? function.parent() : function;
  return {whole.span().begin, function.child("body"_f).span().begin};
}

class CppOutliner final : public c::FamilyOutliner {
 public:
  CppOutliner(NameTypes& types, const Unit& unit)
      : FamilyOutliner(unit, c::Dialect::cpp, types, cpp_phrasebook(unit.macros)),
        name_types_(types),
        unit_(unit),
        generic_words_(unit),
        calls_know_lines_(unit.calls_know_lines()) {}

 private:
  void shape(Construct& construct) override {
    const bool is_outside = construct.parent == nullptr || construct.parent->is(Form::other);
    if (!(is_outside ? shape_scope(construct) : shape_code(construct))) FamilyOutliner::shape(construct);
  }

  bool shape_scope(Construct& scope) {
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

  bool shape_code(Construct& construct) {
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
      for (const Node handler : node.children()) {
        if (handler.is("catch_clause"_k)) add(construct, handler, Part::other);
      }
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

  void judge(Construct& construct) override {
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

  void judge_own_expression(Construct& expression) {
    const Node node = expression.node;
    if (expression.is(Form::self)) {
      expression.effect = Effect::none;
      set_type(expression,
               c::derived_from(name_types_.class_of(function_around(expression)), ValueType::pointer));
    } else if (is_named_cast(node)) {
      expression.set(Trait::lingers, false);
      judge_cast(expression, node.child("function"_f).child("arguments"_f).first_child(),
                 *expression.children.front());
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

  /// A handler's parameter is never an rvalue reference, so nothing moves from what it refers to.
  [[nodiscard]] bool is_caught_by_reference(const Construct& name) const {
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
  void judge_exit(Construct& statement) {
    for (Construct* value : statement.children) {
      const bool is_bound = statement.is(Form::return_) && value->usage == Usage::place;
      if (!statement.is(Form::return_) && is_caught_by_reference(value->bare())) continue;
      if (value->bare().is(Form::name) && (is_bound || !type_of(*value).is_built_in()))
        value->set(Trait::groupable, false);
    }
  }

  /// A `consteval` constructor or conversion needs a constant, which no new local is.
  void judge_conversions(Construct& statement) {
    const auto is_variable = [&](const Construct& part) {
      return part.is(Form::name) && part.binding && unit_.is_local(*part.binding) &&
             type_of(part).is_scalar() && !type_of(part).is_const;
    };
    for (Construct* value : statement.children) {
      const bool may_convert = value->usage == Usage::place ||
                               (value->usage != Usage::discarded && !type_of(*value).is_built_in());
      if (value->is_expression() && may_convert && !any_part(*value, is_variable)) value->is_eager = false;
    }
  }

  /// In a constant expression, only a plain path of members and subscripts can activate a member of a union.
  void keep_path_to_member(Construct& target) const {
    if (target.is(Form::name) && target.binding && unit_.is_local(*target.binding)) return;
    target.set(Trait::groupable, false);
    if (target.is(Form::index)) target.set(Trait::builtin, false);
    if (target.is(Form::member, Form::index)) keep_path_to_member(*target.children.front());
  }

  void judge_repeated_type(Construct& declaration) {
    if (declaration.children.size() <= 2 || !declaration.node.child("type"_f).text().ends_with('>')) return;
    if (!has_lambda_as_default_) has_lambda_as_default_ = has_lambda_as_default(unit_);
    if (*has_lambda_as_default_) declaration.set(Trait::separable, false);
  }

  /// As a statement, the step `T(x)` would be a declaration.
  void judge_steps(Construct& loop) const {
    const Construct* step = loop.child(Part::step);
    if (step != nullptr && starts_with_type(*step)) loop.set(Trait::separable, false);
  }

  /// The head of a member sees only the members above it.
  void judge_members(Construct& members) const {
    for (Construct* member : members.children) {
      for (const Construct* neighbour : {member->previous(), member->next()}) {
        if (member->has(Trait::inert) && neighbour != nullptr && neighbour->token.size() > 0 &&
            may_look_for(*neighbour, text_of(member->token)))
          member->set(Trait::inert, false);
      }
    }
  }

  [[nodiscard]] bool may_look_for(const Construct& definition, std::string_view name) const {
    const Span head = head_of(definition.node);
    return std::ranges::any_of(unit_.tokens(head), [&](const Token& token) {
      // An alias may stand for a template with its arguments.
      const bool is_alias =
          unit_.lexicon.types.contains(token.text) && !name_types_.index().tags.contains(token.text);
      if ((token.text == "<" || is_alias) && generic_words_.has_above(name, head.begin)) return true;
      return token.text == name && token.span() != definition.token &&
             unit_.roles[&token - unit_.code.data()].kind != Role::Kind::declaration;
    });
  }

  [[nodiscard]] bool starts_with_type(const Construct& expression) const {
    return starts_type(unit_,
                       text_at(unit_.code, skip_qualifiers(unit_.code, unit_.index_of(expression.node))));
  }

  /// Whether the `else` of a branch may call its function, whose type a `return` in the other arm gives.
  [[nodiscard]] bool needs_first_arm_first(const Construct& branch) const {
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

  /// A lambda need not say `constexpr`.
  [[nodiscard]] bool may_run_in_compiler(Node function) const override {
    return function.is("lambda_expression"_k) ||
           unit_.may_say_any(head_of(function), {"constexpr", "consteval"});
  }

  /// Without them, `(T(x));` and `T((x));` are declarations.
  [[nodiscard]] bool may_hide_declarator(const Construct& parentheses) const {
    const Construct* outer = &parentheses;
    while (outer->parent->is_expression() && outer->parent->span.begin == parentheses.span.begin)
      outer = outer->parent;
    if (outer->usage == Usage::discarded) return true;
    const std::string_view callee = text_at(unit_.code, unit_.index_of(parentheses.node) - 2);
    return parentheses.part == Part::argument && (callee == ">" || may_be_type(callee));
  }

  /// Without them, `a[([] {...}())]` would start an attribute.
  [[nodiscard]] bool parts_brackets(const Construct& parentheses) const {
    return text_of(parentheses.children.front()->span).starts_with('[') &&
           is_any_of(unit_.before(parentheses.span), {"[", "delete"});
  }

  [[nodiscard]] bool has_fixed_form(const Construct& construct) const {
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
  [[nodiscard]] bool may_misread_angles(const Construct& expression) const {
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
    return name.text().find("||") != std::string_view::npos ||
           name.text().find("&& ") != std::string_view::npos ||
           std::ranges::any_of(names().uses_in(name.span()), [&](const Use& use) {
             return unit_.is_local(use.binding) && !name_types_.of_binding(use.binding).is_const;
           });
  }

  /// Whether a name means a variable of the function's own class, throughout the function.
  bool is_own_field(const Construct& site, std::string_view name) {
    const Node function = function_around(site);
    const std::vector<Node> members = NameTypes::declarators_in(name_types_.class_of(function).members, name);
    if (members.size() != 1 || !members.front().parent().is("field_declaration"_k)) return false;
    const Span declaration = members.front().parent().span();
    return !unit_.may_say({declaration.begin, members.front().span().end}, "static") &&
           !unit_.says({declaration.begin, members.front().span().end}, "(") && !unit_.pasted.may_be(name) &&
           !unit_.has_macro(declaration) && !unit_.rules.template_parameters.contains(name) &&
           std::ranges::none_of(names().uses_in(function.span()), [&](const Use& use) {
             return names().binding(use.binding).name == name &&
                    (!use.spelled || unit_.is_local(use.binding));
           });
  }

  c::Type type_of_name(Construct& name) override {
    if (unit_.undeclared.may_redeclare(*name.binding)) return {};
    const std::string_view word = names().binding(*name.binding).name;
    if (unit_.is_local(*name.binding) || !is_own_field(name, word))
      return name_types_.of_binding(*name.binding);
    return name_types_.of_member(name_types_.class_of(function_around(name)), word);
  }

  [[nodiscard]] bool is_declared(Node name) const override {
    return names().spelled_at(name.span().begin).has_value();
  }

  [[nodiscard]] bool may_be_type(std::string_view word) const override { return unit_.may_be_type(word); }

  bool passes_values(const Construct& call) override {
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

  bool is_inert(Construct& definition, Node name) override {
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

  NameTypes& name_types_;
  const Unit& unit_;
  GenericWords generic_words_;
  bool calls_know_lines_;
  std::optional<bool> has_lambda_as_default_;
};

}  // namespace

std::shared_ptr<const Outline> make_outline(const Unit& unit) {
  NameTypes types(unit);
  return CppOutliner(types, unit).finish();
}

}  // namespace metamorphic::cpp
