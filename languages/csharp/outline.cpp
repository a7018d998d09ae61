#include "languages/csharp/outline.hpp"

#include <cctype>

#include "languages/common/gaps.hpp"
#include "languages/csharp/synonyms.hpp"

namespace metamorphic::csharp {
namespace {

namespace scale = brace_precedence;

Phrasebook csharp_phrasebook() {
  Phrasebook phrases = brace_phrasebook();
  phrases.binary_operators.push_back(unsigned_shift);
  phrases.binary_operators.push_back({Operator::other, "??", scale::conditional, phrases.arm, phrases.arm});
  phrases.zeros = {{ValueType::boolean, "false"}};
  phrases.has_octal_escapes = false;
  // It has the exact type of its value, even where the file does not show that type.
  phrases.temporary = "var $2 = $3;";
  phrases.keyword_argument = "$1: $2";
  phrases.own_field = "this.$1";
  return phrases;
}

bool stands_as_statement(const Construct& construct) {
  if (construct.part == Part::statement ||
      construct.node.is("block"_k, "switch_section"_k, "variable_declaration"_k))
    return true;
  return (construct.part == Part::body || construct.part == Part::otherwise) &&
         construct.parent->is_statement();
}

/// Only a delegate has code of its own. Any other lambda with an expression may become a tree.
bool is_surely_delegate(Node lambda) {
  const std::string_view type = name_of(lambda.parent().parent().child("type"_f));
  return lambda.parent().is("variable_declarator"_k) &&
         (type == "Func" || type == "Action" || type == "Predicate");
}

/// `\x` takes up to four digits, so the first letter of such a string has no short escape.
bool has_digit_after_first(Node literal) {
  return literal.is("string_literal"_k) && literal.text().size() > 2 &&
         std::isxdigit(static_cast<unsigned char>(literal.text()[2])) != 0;
}

}  // namespace

std::shared_ptr<const Outline> make_outline(const Unit& unit, Typing& typing) {
  return CSharpOutliner(unit, typing).build();
}

CSharpOutliner::CSharpOutliner(const Unit& unit, Typing& typing)
    : BraceOutliner(unit, csharp_phrasebook()), unit_(unit), typing_(typing) {
  // The compiler may skip what stands under an `#if`, so it is left whole.
  set_tokens([](Node node) {
    return node.is("string_literal"_k, "verbatim_string_literal"_k, "raw_string_literal"_k,
                   "interpolated_string_expression"_k, "character_literal"_k, "preproc_if"_k,
                   "preproc_if_in_attribute_list"_k);
  });
  for (const Node node : unit.tree.root().descendants()) {
    const bool declares =
        node.child("name"_f) &&
        node.is("declaration_expression"_k, "declaration_pattern"_k, "var_pattern"_k, "recursive_pattern"_k,
                "list_pattern"_k, "parenthesized_variable_designation"_k, "from_clause"_k);
    if (declares || node.child("right"_f).is("ref_expression"_k)) declarations_.add(node);
    if (declares || node.is("assignment_expression"_k, "throw_expression"_k) ||
        (node.is("argument"_k) && node.child_of_kind("out"_k)) ||
        (node.is("invocation_expression"_k) && typing_.local_function_called_by(node)))
      assignments_.add(node);
    if (is_misread(node)) misreadings_.add(node);
    if ((is_closure(node) || node.is("local_function_statement"_k)) &&
        (unit.reflects || unit.made_names.any_in(node.span())))
      numbered_.add(node);
    if (unit.quotes(node)) keep_verbatim(node.span());
  }
}

std::vector<TokenGap> CSharpOutliner::find_gaps() const {
  std::vector<TokenGap> gaps = BraceOutliner::find_gaps();
  const Node root = unit_.tree.root();
  // Then even an attribute or a base class may be called so.
  if (unit_.quoting_methods.contains("")) pin_gaps(gaps, root.span(), guards::spelling_observed);
  for (const Node node : root.descendants()) {
    if (unit_.quotes(node)) pin_gaps(gaps, node.span(), guards::spelling_observed);
    // After a line end, Roslyn takes the `F();` of `extern int F();` for a call.
    if (!node.is("local_function_statement"_k) || node.child("body"_f)) continue;
    for (TokenGap& gap : gaps_in(gaps, node.span())) gap.takes_line_end = false;
  }
  return gaps;
}

void CSharpOutliner::add_synonyms(Outline& outline) {
  add_switches(outline);
  add_constants(outline);
  Voucher(unit_, typing_, outline).run();
}

void CSharpOutliner::shape(Construct& construct) {
  const Node node = construct.node;
  if (construct.parent == nullptr &&
      (unit_.is_disguised || unit_.observes_lines || unit_.type_names.contains("var")))
    return leave_whole(construct, unit_.observes_lines ? guards::fixed_position : guards::not_understood);
  // To the grammar these are punctuation, so the check of a variant would not find them as expressions.
  if (node.is("this"_k, "base"_k)) return;
  if (construct.part == Part::declarator) {
    shape_named_value(construct, Form::declarator, node.child("name"_f), node.child_after("="_k));
  } else if (stands_as_statement(construct)) {
    shape_other_statement(construct);
  } else if (construct.part == Part::other) {
    shape_member(construct);
  } else {
    shape_other_expression(construct);
  }
  const bool is_whole = construct.is_expression() && construct.children.empty();
  if (is_misread(node) || (is_whole && misreadings_.any_in(construct.span)))
    pin_statement(construct, guards::not_understood);
}

/// The file, a namespace, a type, a member, or the body of one of them.
void CSharpOutliner::shape_member(Construct& member) {
  const Node node = member.node;
  member.token = (node.is("using_directive"_k) ? node : node.child("name"_f)).span();
  if (node.is("arrow_expression_clause"_k) || node.parent().is("lambda_expression"_k)) {
    add_lazy(member, node.is("arrow_expression_clause"_k) ? last_operand(node) : node);
    return;
  }
  if (node.is("global_statement"_k)) {
    // All top-level statements hang under the first.
    member.form = Form::block;
    member.span = *top_level_span(unit_.tree);
    for (const Node item : node.parent().children_of_kind("global_statement"_k))
      add(member, item.first_child(), Part::statement);
    return;
  }
  if (node.is("compilation_unit"_k, "declaration_list"_k, "accessor_list"_k, "extension_body"_k)) {
    const Node first_statement = node.child_of_kind("global_statement"_k);
    for (const Node part : node.children()) {
      if (!part.is("global_statement"_k) || part == first_statement) add(member, part, Part::other);
    }
    return;
  }
  if (node.is("preproc_if"_k)) return;
  if (!declares_type(node) && !node.is("namespace_declaration"_k) && !unit_.understands(node)) return;
  for (const Node part : node.children()) {
    if (part.is("declaration_list"_k, "accessor_list"_k, "extension_body"_k, "block"_k,
                "arrow_expression_clause"_k))
      add(member, part, Part::other);
  }
}

void CSharpOutliner::shape_other_statement(Construct& statement) {
  const Node node = statement.node;
  statement.form = Form::other_statement;
  switch (node.kind()) {
    case "switch_section"_k:
      statement.form = Form::block;
      for (const Node part : node.children()) {
        if (follows_label(part)) add(statement, part, Part::statement);
      }
      return;
    case "switch_statement"_k:
      if (node.child_of_kind("("_k)) add_eager(statement, node.child("value"_f));
      return add_all(statement, node.child("body"_f).children(), Part::other);
    case "local_declaration_statement"_k:
      return shape_variables(statement, node.child_of_kind("variable_declaration"_k));
    case "variable_declaration"_k:
      return shape_variables(statement, node);
    case "throw_statement"_k:
    case "yield_statement"_k:
      statement.form = Form::simple_statement;
      add_eager(statement, last_operand(node));
      return;
    case "foreach_statement"_k:
      add_eager(statement, node.child("right"_f));
      [[fallthrough]];
    case "using_statement"_k:
    case "lock_statement"_k:
    case "fixed_statement"_k:
      add(statement, last_operand(node), Part::body);
      return;
    case "local_function_statement"_k:
      add(statement, node.child("body"_f), Part::other);
      return;
    case "try_statement"_k:
    case "checked_statement"_k:
    case "unsafe_statement"_k:
    case "labeled_statement"_k:
      for (const Node part : node.children())
        add(statement, part.is("block"_k) ? part : part.child_of_kind("block"_k), Part::other);
      return;
    default:
      shape_statement(statement);
  }
}

void CSharpOutliner::shape_variables(Construct& statement, Node declaration) {
  // The value of a constant must stay one, and a deconstruction has no declarator of its own.
  if (has_modifier(statement.node, "const") || last_operand(declaration).child_of_kind("tuple_pattern"_k))
    return;
  shape_declaration(statement, declaration.child("type"_f),
                    declaration.children_of_kind("variable_declarator"_k));
}

void CSharpOutliner::shape_other_expression(Construct& expression) {
  const Node node = expression.node;
  expression.form = Form::other_expression;
  if (is_null_conditional(node)) return;
  if (unit_.quotes(node)) {
    if (is_passed_unseen(node)) expression.pin = &guards::fixed_form;
    expression.precedence = scale::postfix;
    return;
  }
  switch (node.kind()) {
    case "identifier"_k:
      expression.form = Form::name;
      return;
    case "argument"_k:
      if (has_child(node, "ref"_k, "out"_k, "in"_k) || !node.child("name"_f)) return;
      return shape_named_value(expression, Form::keyword_argument, node.child("name"_f), last_operand(node));
    case "prefix_unary_expression"_k:
    case "postfix_unary_expression"_k:
      if (sign_of(node).is("&"_k, "*"_k, "^"_k) ||
          (sign_of(node).is("!"_k) && node.is("postfix_unary_expression"_k)))
        return;
      set_operation(expression, Form::unary, sign_of(node));
      add(expression, last_operand(node), Part::value);
      return;
    case "member_access_expression"_k:
      expression.precedence = scale::postfix;
      if (node.child_of_kind("->"_k)) return;
      return shape_selection(expression, node.child("expression"_f), node.child("name"_f));
    case "element_access_expression"_k: {
      const NodeRange indices = node.child("subscript"_f).children();
      expression.precedence = scale::postfix;
      if (indices.count() != 1 || indices.front().span() != last_operand(indices.front()).span()) return;
      return shape_index(expression, node.child("expression"_f), last_operand(indices.front()));
    }
    case "invocation_expression"_k:
      return shape_invocation(expression);
    case "object_creation_expression"_k:
      expression.precedence = node.child("arguments"_f) ? scale::postfix : scale::unary;
      return add_arguments(expression, node.child("arguments"_f));
    case "cast_expression"_k:
      expression.precedence = scale::unary;
      // After the name of a type, a sign would be read as a binary operator.
      add_operand(expression, node.child("value"_f),
                  node.child("type"_f).is("predefined_type"_k) ? scale::unary : scale::postfix);
      return;
    case "await_expression"_k:
      expression.precedence = scale::unary;
      add_operand(expression, last_operand(node), scale::postfix);
      return;
    case "is_expression"_k:
    case "is_pattern_expression"_k:
    case "as_expression"_k:
      // The grammar lets a pattern run on into the operators after it, so parentheses stay.
      expression.precedence = scale::conditional;
      if (!misreadings_.any_in(expression.span))
        add_operand(expression, operands_of(node).front(), scale::unary);
      return;
    case "lambda_expression"_k:
    case "anonymous_method_expression"_k:
      if (last_operand(node).is("block"_k) || is_surely_delegate(node))
        add(expression, last_operand(node), Part::other);
      return;
    case "interpolated_string_expression"_k:
    case "typeof_expression"_k:
      expression.precedence = scale::postfix;
      return;
    default:
      if (is_literal(node) && !has_digit_after_first(node)) expression.form = Form::literal;
      if (is_literal(node)) expression.precedence = tightest;
      shape_expression(expression);
  }
}

/// The name of a method is not evaluated, but that of a delegate is.
void CSharpOutliner::shape_invocation(Construct& call) {
  const Node callee = call.node.child("function"_f);
  const Node object = callee.child("expression"_f);
  call.form = Form::call;
  if (Construct* added = add(call, callee, Part::callee); callee.is("member_access_expression"_k)) {
    const std::string& type = typing_.type_of(object);
    const bool is_of_library = Typing::is_reference(type) &&
                               !unit_.type_names.contains(std::string_view(type).substr(0, type.find('<')));
    if (typing_.is_library_class(object)) added->effect = Effect::none;
    if (is_of_library && !added->children.empty()) added->effect = added->children.front()->effect;
  }
  add_arguments(call, call.node.child("arguments"_f));
}

void CSharpOutliner::add_arguments(Construct& call, Node arguments) {
  const Node callee = call.node.child("function"_f);
  const std::string_view owner = last_name_of(callee.child("expression"_f));
  const bool may_be_omitted = callee && (owner == "Debug" || owner == "Trace" || owner == "Contract" ||
                                         unit_.omitted_methods.contains(last_name_of(callee)));
  int orderings = 0;
  for (const Node argument : arguments.children()) {
    const Node value = last_operand(argument);
    const bool is_plain = value.span() == argument.span() && !value.is("declaration_expression"_k);
    Construct* added =
        add(call, is_plain ? value : argument, call.is(Form::call) ? Part::argument : Part::value);
    added->slot = scale::conditional;
    const bool is_open =
        value.is("binary_expression"_k, "conditional_expression"_k, "assignment_expression"_k);
    if (is_open && argument.text().find_first_of("<>") != std::string_view::npos) ++orderings;
  }
  for (Construct* argument : call.children) {
    // A call that is left out does not evaluate its receiver either.
    if (may_be_omitted) argument->is_eager = false;
    // `F(a < b, c > (d))` calls a generic method.
    if (orderings > 1 && argument->part != Part::callee) argument->pin = &guards::fixed_form;
  }
}

}  // namespace metamorphic::csharp
