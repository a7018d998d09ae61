// The forms of C and C++, and where the tree cannot be trusted for them.

#include "languages/c_family/outline.hpp"

#include <algorithm>
#include <utility>

#include "kinds/c.hpp"
#include "languages/c_family/keywords.hpp"

namespace metamorphic::c {
namespace {

namespace scale = brace_precedence;

bool is_in_function(const Construct& construct) {
  return construct.parent != nullptr &&
         (!construct.parent->is(Form::other) || construct.node.is("compound_statement"_k));
}

/// Whether a sign after `(x)` may also start the operand of a cast.
bool may_start_operand(std::string_view text) {
  return !text.empty() && text != "->" && std::string_view("+-*&(").find(text[0]) != std::string_view::npos;
}

}  // namespace

Phrasebook family_phrasebook() {
  Phrasebook phrases = brace_phrasebook();
  phrases.evaluates_in_order = false;
  phrases.unary_operators.push_back(prefix(Operator::dereference, "*", scale::unary));
  phrases.unary_operators.push_back(prefix(Operator::address_of, "&", scale::unary));
  phrases.zeros = {{ValueType::integer, "0"}, {ValueType::floating, "0"}, {ValueType::pointer, "0"}};
  phrases.type_alias = "typedef $1 $2;";
  return phrases;
}

void spell_truth_as_numbers(Phrasebook& phrases) {
  phrases.false_ = "0";
  phrases.wrappers = {{Wrapper::Kind::block, "{", "}"},
                      {Wrapper::Kind::branch, "if (1) {", "}"},
                      {Wrapper::Kind::loop, "do {", "} while (0);"}};
}

FamilyOutliner::FamilyOutliner(const FamilyUnit& unit, Dialect dialect, DeclaredTypes& types,
                               Phrasebook phrases)
    : BraceOutliner(unit, std::move(phrases)),
      unit_(unit),
      is_cpp_(dialect == Dialect::cpp),
      types_(types),
      macro_shapes_(unit.macros, [this](std::string_view word) { return may_be_type(word); }),
      observes_floats_(unit.observes_floats()),
      observes_constants_(unit.names.declared_in(NameTable::outside, "diagnose_if") ||
                          unit.names.declared_in(NameTable::outside, "enable_if")),
      forbids_statements_(changes_statements()),
      forbids_locals_(changes_int()) {
  if (forbids_statements_) this->phrases().for_head = {};
  for (const Directive& directive : unit.directives) keep_verbatim(directive.span);
  // Also the literals in code that has no constructs.
  for (const Token& token : unit.code) keep_verbatim(token.span());
}

FamilyOutliner::Facts& FamilyOutliner::facts_of(const Construct& construct) {
  if (facts_.size() <= construct.index) facts_.resize(construct.index + 1);
  return facts_[construct.index];
}

Type& FamilyOutliner::type_of(const Construct& construct) {
  return facts_of(construct).type;
}

Node FamilyOutliner::function_around(const Construct& construct) {
  return enclosing(construct.node, "function_definition"_k, "lambda_expression"_k);
}

void FamilyOutliner::shape(Construct& construct) {
  const Node node = construct.node;
  if (node.is("function_definition"_k)) {
    // The annotations before it, which the tree lacks, move with it.
    construct.span.begin = unit_.annotated_begin(construct.span);
    add(construct, node.child("body"_f), Part::other);
  } else if (!is_in_function(construct)) {
    if (construct.parent == nullptr || node.text().starts_with('#')) add_children(construct);
  } else if (node.is("compound_statement"_k) && !function_around(construct)) {
    keep_verbatim(construct.span);
  } else if (construct.part == Part::declarator) {
    shape_named_value(construct, Form::declarator, core_of(node),
                      node.is("init_declarator"_k) ? node.child("value"_f) : Node());
  } else if (!shape_holder(construct) && !shape_statement(construct) && !shape_operand(construct) &&
             !shape_expression(construct)) {
    const bool is_statement = construct.part == Part::statement || node.text().ends_with(';');
    construct.form = is_statement ? Form::other_statement : Form::other_expression;
  }
}

bool FamilyOutliner::shape_operand(Construct& construct) {
  const Node node = construct.node;
  const Form form = std::exchange(construct.form, Form::other_expression);
  switch (node.kind()) {
    case "identifier"_k:
    case "true"_k:
    case "false"_k:
    case "null"_k:
      if (!unit_.macros.defines(node.text()))
        construct.form =
            is_cpp_ && is_any_of(node.text(), {"true", "false", "nullptr"}) ? Form::literal : Form::name;
      return true;
    case "number_literal"_k:
    case "char_literal"_k:
    case "string_literal"_k:
      // The grammar takes a sign for part of a number.
      if (!may_start_operand(node.text())) construct.form = Form::literal;
      return true;
    case "parenthesized_expression"_k:
      if (node.first_child().is("compound_statement"_k)) return true;
      break;
    case "call_expression"_k:
      if (!is_macro_call(node)) shape_call(construct, node.child("function"_f), node.child("arguments"_f));
      return true;
    case "field_expression"_k:
    case "subscript_expression"_k:
      shape_access(construct);
      return true;
    case "cast_expression"_k:
      add(construct, node.child("value"_f), Part::value)->slot = scale::unary;
      return true;
    case "comma_expression"_k:
      add(construct, node.child("left"_f), Part::start)->slot = scale::conditional;
      add_lazy(construct, node.child("right"_f), Part::other);
      return true;
    case "compound_literal_expression"_k:
    case "initializer_pair"_k:
      add_lazy(construct, node.child("value"_f), Part::other);
      return true;
    case "initializer_list"_k:
      for (const Node element : node.children()) add_lazy(construct, element, Part::other);
      return true;
    default:
      break;
  }
  construct.form = form;
  return false;
}

void FamilyOutliner::shape_access(Construct& access) {
  const Node node = access.node;
  if (node.is("field_expression"_k)) {
    access.op = node.child("operator"_f).text() == "->" ? Operator::arrow : Operator::none;
    return shape_selection(access, node.child("argument"_f), node.child("field"_f));
  }
  const NodeRange indices = node.child("indices"_f).children();
  if (is_cpp_ && indices.count() != 1) return;
  shape_index(access, node.child("argument"_f), is_cpp_ ? indices.front() : node.child("index"_f));
}

/// What nothing declares may be a macro of another configuration, or an operator of the compiler's.
bool FamilyOutliner::is_macro_call(Node call) {
  const Node callee = call.child("function"_f);
  if (callee.is("call_expression"_k)) return is_macro_call(callee);
  const std::string_view word = unit_.before(call.child("arguments"_f).span());
  if (const MacroTraits* macro = unit_.macros.traits(word)) return macro->takes_arguments;
  return word.starts_with("__builtin_") || (callee.is("identifier"_k) && !is_declared(callee));
}

bool FamilyOutliner::shape_holder(Construct& statement) {
  const Node node = statement.node;
  switch (node.kind()) {
    case "declaration"_k:
      shape_declaring(statement);
      return true;
    case "switch_statement"_k:
      statement.form = Form::other_statement;
      add_head(statement, node.child("condition"_f), Part::value);
      add(statement, node.child("body"_f), Part::other);
      return true;
    case "labeled_statement"_k:
      statement.form = Form::other_statement;
      if (const Node inner = node.last_child(); inner.field() != "label"_f)
        add(statement, inner, Part::other);
      return true;
    default:
      if (!node.is("case_statement"_k) && !is_conditional(node)) return false;
      statement.form = Form::block;
      for (const Node child : node.children()) {
        if (child.field() == Symbol::none || child.field() == "alternative"_f)
          add(statement, child, Part::statement);
      }
      return true;
  }
}

void FamilyOutliner::shape_declaring(Construct& declaration) {
  const Node node = declaration.node;
  declaration.form = Form::other_statement;
  // A declaration in a condition gives the statement a scope, and the condition its value.
  if (declaration.part == Part::condition || declaration.part == Part::value)
    return pin_statement(declaration, guards::fixed_form);
  if (unit_.says(declaration.span, "extern") || !node.child("declarator"_f)) return;
  shape_declaration(declaration, node.child("type"_f), node.children("declarator"_f));
}

void FamilyOutliner::judge(Construct& construct) {
  if (construct.is_statement()) {
    // The summaries do not tell the jumps of a macro apart, so they are gathered anew.
    construct.set(Trait::breaks, false);
    construct.set(Trait::continues, false);
  }
  scan_own_text(construct);
  if (construct.parent == nullptr) scan_conditions(construct);
  if (construct.is_expression()) {
    judge_expression(construct);
    if (is_misread(construct)) pin_statement(construct, guards::fixed_form);
    if (may_read_as_cast(construct)) construct.set(Trait::groupable, false);
    // With one pair less, `((T())) + 1` is a cast.
    if (construct.is(Form::parentheses) && construct.children.front()->is(Form::parentheses) &&
        construct.bare().node.is("call_expression"_k) && may_start_operand(unit_.after(construct.span)))
      construct.children.front()->set(Trait::groupable, false);
  } else if (construct.is_statement()) {
    judge_statement(construct);
  } else if (construct.is(Form::declarator)) {
    judge_declarator(construct);
  } else if (construct.node.is("function_definition"_k)) {
    judge_definition(construct);
  }
  gather_jumps(construct);
}

/// The grammar cannot tell types from values, and is lax about what an operator applies to.
bool FamilyOutliner::is_misread(const Construct& expression) const {
  const Node node = expression.node;
  const Construct* first = expression.children.empty() ? nullptr : expression.children.front();
  if (expression.is(Form::name)) return !expression.binding || !is_declared(node);
  if (node.is("sizeof_expression"_k)) return node.child("value"_f).is("cast_expression"_k);
  // The grammar lets it take all that follows.
  if (node.is("extension_expression"_k))
    return node.first_child().is("binary_expression"_k, "conditional_expression"_k,
                                 "assignment_expression"_k);
  if (first == nullptr) return node.is("condition_clause"_k);
  if (node.is("cast_expression"_k)) {
    const Tokens type = unit_.tokens(node.child("type"_f).span());
    const bool is_surely_type =
        ends_in_cast(unit_.tokens({node.span().begin, first->span.begin})) ||
        keywords().contains(type.front().text) ||
        (type.size() == 1 && !types_.of_descriptor(node.child("type"_f)).spelling.empty());
    if (!is_surely_type && may_start_operand(text_of(first->span))) return true;
  }
  if (expression.is(Form::parentheses) && may_start_operand(unit_.after(expression.span))) {
    const std::string_view last = unit_.before({expression.span.end - 1, expression.span.end});
    if (!first->is(Form::member) && first->children.empty() && (last == ">" || may_be_type(last)))
      return true;
  }
  const bool is_postfix = expression.is(Form::call, Form::member, Form::index, Form::unary) &&
                          first->span.begin == expression.span.begin;
  if (is_postfix) return first->precedence < scale::postfix;
  if (expression.is(Form::assignment)) return first->is(Form::conditional, Form::binary);
  return (expression.is(Form::unary, Form::binary) || node.is("cast_expression"_k)) &&
         std::ranges::any_of(expression.children, [](const Construct* operand) {
           return operand->is(Form::assignment, Form::conditional);
         });
}

/// Whether the grammar might see a cast if the expression stood in parentheses.
bool FamilyOutliner::may_read_as_cast(const Construct& expression) const {
  const Tokens tokens = unit_.tokens(expression.span);
  const bool looks_like_type = !tokens.empty() && tokens.front().is_word() &&
                               expression.is(Form::name, Form::call, Form::index, Form::other_expression);
  return expression.part == Part::callee ||
         (looks_like_type && may_start_operand(unit_.after(expression.span)));
}

}  // namespace metamorphic::c
