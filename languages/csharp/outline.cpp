#include "languages/csharp/outline.hpp"

#include <algorithm>
#include <cctype>

#include "languages/common/gaps.hpp"

namespace metamorphic::csharp {
namespace {

namespace scale = brace_precedence;

Phrasebook csharp_phrasebook() {
  Phrasebook phrases = brace_phrasebook();
  OperatorSyntax unsigned_shift = *phrases.syntax_of(Operator::shift_right);
  unsigned_shift.op = Operator::other;
  unsigned_shift.text = ">>>";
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
      construct.node.is("block"_s, "switch_section"_s, "variable_declaration"_s))
    return true;
  return (construct.part == Part::body || construct.part == Part::otherwise) &&
         construct.parent->is_statement();
}

/// Only a delegate has code of its own. Any other lambda with an expression may become a tree.
bool is_surely_delegate(Node lambda) {
  const std::string_view type = name_of(lambda.parent().parent().child("type"_s));
  return lambda.parent().is("variable_declarator"_s) &&
         (type == "Func" || type == "Action" || type == "Predicate");
}

/// `\x` takes up to four digits, so the first letter of such a string has no short escape.
bool has_digit_after_first(Node literal) {
  return literal.is("string_literal"_s) && literal.text().size() > 2 &&
         std::isxdigit(static_cast<unsigned char>(literal.text()[2])) != 0;
}

}  // namespace

CSharpOutliner::CSharpOutliner(const Unit& unit, Typing& typing, std::span<const Block> blocks)
    : BraceOutliner(*unit.tree, unit.names, unit.functions, blocks, csharp_phrasebook()),
      unit_(unit),
      typing_(typing) {
  for (const Node node : unit.tree->root().descendants()) {
    const bool declares =
        node.child("name"_s) &&
        node.is("declaration_expression"_s, "declaration_pattern"_s, "var_pattern"_s, "recursive_pattern"_s,
                "list_pattern"_s, "parenthesized_variable_designation"_s, "from_clause"_s);
    if (declares || node.child("right"_s).is("ref_expression"_s)) declarations_.add(node);
    if (declares || node.is("assignment_expression"_s, "throw_expression"_s) ||
        (node.is("argument"_s) && node.child_of_kind("out"_s)) ||
        (node.is("invocation_expression"_s) && typing_.local_function_called_by(node)))
      assignments_.add(node);
    if (is_misread(node)) misreadings_.add(node);
    if ((is_closure(node) || node.is("local_function_statement"_s)) &&
        (unit.reflects || unit.made_names.any_in(node.span())))
      numbered_.add(node);
    if (node.is("verbatim_string_literal"_s, "raw_string_literal"_s, "interpolated_string_expression"_s) ||
        unit.quotes(node))
      keep_verbatim(node.span());
  }
}

std::vector<TokenGap> CSharpOutliner::find_gaps() const {
  // The compiler may skip what stands under an `#if`, so it is left whole.
  std::vector<TokenGap> gaps = gaps_between_tokens(*unit_.tree, [](Node node) {
    return node.is("string_literal"_s, "raw_string_literal"_s, "interpolated_string_expression"_s,
                   "character_literal"_s, "preproc_if"_s, "preproc_if_in_attribute_list"_s);
  });
  const Node root = unit_.tree->root();
  // Then even an attribute or a base class may be called so.
  if (unit_.quoting_methods.contains("")) pin_gaps(gaps, root.span(), guards::spelling_observed);
  for (const Node node : root.descendants()) {
    if (unit_.quotes(node)) pin_gaps(gaps, node.span(), guards::spelling_observed);
    // After a line end, Roslyn takes the `F();` of `extern int F();` for a call.
    if (!node.is("local_function_statement"_s) || node.child("body"_s)) continue;
    for (TokenGap& gap : gaps_in(gaps, node.span())) gap.takes_line_end = false;
  }
  return gaps;
}

void CSharpOutliner::shape(Construct& construct) {
  const Node node = construct.node;
  if (construct.parent == nullptr &&
      (unit_.is_disguised || unit_.observes_lines || unit_.type_names.contains("var"))) {
    construct.pin = unit_.observes_lines ? &guards::fixed_position : &guards::not_understood;
    return keep_verbatim(construct.span);
  }
  // To the grammar these are punctuation, so the check of a variant would not find them as expressions.
  if (node.is("this"_s, "base"_s)) return;
  if (construct.part == Part::type) {
    construct.form = Form::type_name;
  } else if (construct.part == Part::declarator) {
    construct.form = Form::declarator;
    construct.token = node.child("name"_s).span();
    add(construct, child_after(node, "="_s), Part::value);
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
  member.token = (node.is("using_directive"_s) ? node : node.child("name"_s)).span();
  if (node.is("arrow_expression_clause"_s))
    return add_operand(member, last_operand(node), scale::conditional, false);
  if (node.parent().is("lambda_expression"_s)) return add_operand(member, node, scale::conditional, false);
  if (node.is("global_statement"_s)) {
    // All top-level statements hang under the first.
    member.form = Form::block;
    member.span = *top_level_span(*unit_.tree);
    for (const Node item : node.parent().children()) {
      if (item.is("global_statement"_s)) add(member, item.first_child(), Part::statement);
    }
    return;
  }
  if (node.is("compilation_unit"_s, "declaration_list"_s, "accessor_list"_s, "extension_body"_s)) {
    const Node first_statement = node.child_of_kind("global_statement"_s);
    for (const Node part : node.children()) {
      if (!part.is("global_statement"_s) || part == first_statement) add(member, part, Part::other);
    }
    return;
  }
  if (node.is("preproc_if"_s)) return keep_verbatim(member.span);
  if (!declares_type(node) && !node.is("namespace_declaration"_s) && !unit_.understands(node)) return;
  for (const Node part : node.children()) {
    if (part.is("declaration_list"_s, "accessor_list"_s, "extension_body"_s, "block"_s,
                "arrow_expression_clause"_s))
      add(member, part, Part::other);
  }
}

void CSharpOutliner::shape_other_statement(Construct& statement) {
  const Node node = statement.node;
  statement.form = Form::other_statement;
  switch (node.kind()) {
    case "if_statement"_s:
      statement.form = Form::if_;
      add(statement, node.child("condition"_s), Part::condition);
      add(statement, node.child("consequence"_s), Part::body);
      add(statement, node.child("alternative"_s), Part::otherwise);
      return;
    case "while_statement"_s:
      statement.form = Form::while_;
      add(statement, node.child("condition"_s), Part::condition);
      add(statement, node.child("body"_s), Part::body);
      return;
    case "do_statement"_s:
      add(statement, node.child("body"_s), Part::body);
      add(statement, node.child("condition"_s), Part::condition)->is_eager = false;
      return;
    case "switch_section"_s:
      statement.form = Form::block;
      for (const Node part : node.children()) {
        if (part.span().begin > node.child_of_kind(":"_s).span().begin) add(statement, part, Part::statement);
      }
      return;
    case "switch_statement"_s:
      if (node.child_of_kind("("_s)) add_operand(statement, node.child("value"_s), scale::conditional);
      for (const Node section : node.child("body"_s).children()) add(statement, section, Part::other);
      return;
    case "local_declaration_statement"_s:
      return shape_declaration(statement, node.child_of_kind("variable_declaration"_s));
    case "variable_declaration"_s:
      return shape_declaration(statement, node);
    case "throw_statement"_s:
    case "yield_statement"_s:
      statement.form = Form::simple_statement;
      return add_operand(statement, last_operand(node), scale::conditional);
    case "foreach_statement"_s:
      add_operand(statement, node.child("right"_s), scale::conditional);
      [[fallthrough]];
    case "using_statement"_s:
    case "lock_statement"_s:
    case "fixed_statement"_s:
      add(statement, last_operand(node), Part::body);
      return;
    case "local_function_statement"_s:
      add(statement, node.child("body"_s), Part::other);
      return;
    case "try_statement"_s:
    case "checked_statement"_s:
    case "unsafe_statement"_s:
    case "labeled_statement"_s:
      for (const Node part : node.children())
        add(statement, part.is("block"_s) ? part : part.child_of_kind("block"_s), Part::other);
      return;
    default:
      shape_statement(statement);
  }
}

void CSharpOutliner::shape_declaration(Construct& statement, Node declaration) {
  // The value of a constant must stay one, and a deconstruction has no declarator of its own.
  if (has_modifier(statement.node, "const") || last_operand(declaration).child_of_kind("tuple_pattern"_s))
    return;
  statement.form = Form::declaration;
  add(statement, declaration.child("type"_s), Part::type);
  for (const Node part : declaration.children()) {
    if (part.is("variable_declarator"_s)) add(statement, part, Part::declarator);
  }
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
    case "identifier"_s:
      expression.form = Form::name;
      return;
    case "integer_literal"_s:
    case "real_literal"_s:
    case "character_literal"_s:
    case "boolean_literal"_s:
    case "null_literal"_s:
    case "string_literal"_s:
    case "verbatim_string_literal"_s:
    case "raw_string_literal"_s:
      if (!has_digit_after_first(node)) expression.form = Form::literal;
      expression.precedence = tightest;
      return;
    case "argument"_s:
      if (node.child_of_kind("ref"_s) || node.child_of_kind("out"_s) || node.child_of_kind("in"_s) ||
          !node.child("name"_s))
        return;
      expression.form = Form::keyword_argument;
      expression.token = node.child("name"_s).span();
      add(expression, last_operand(node), Part::value);
      return;
    case "prefix_unary_expression"_s:
    case "postfix_unary_expression"_s:
      if (sign_of(node).is("&"_s, "*"_s, "^"_s) ||
          (sign_of(node).is("!"_s) && node.is("postfix_unary_expression"_s)))
        return;
      set_operation(expression, Form::unary, sign_of(node));
      add(expression, last_operand(node), Part::value);
      return;
    case "member_access_expression"_s:
      expression.precedence = scale::postfix;
      if (node.child_of_kind("->"_s)) return;
      expression.form = Form::member;
      expression.token = node.child("name"_s).span();
      add(expression, node.child("expression"_s), Part::object);
      return;
    case "element_access_expression"_s: {
      const std::vector<Node> indices = node.child("subscript"_s).children().to_vector();
      expression.precedence = scale::postfix;
      if (indices.size() != 1 || indices.front().span() != last_operand(indices.front()).span()) return;
      expression.form = Form::index;
      add(expression, node.child("expression"_s), Part::object);
      add(expression, last_operand(indices.front()), Part::value);
      return;
    }
    case "invocation_expression"_s:
      return shape_invocation(expression);
    case "object_creation_expression"_s:
      expression.precedence = node.child("arguments"_s) ? scale::postfix : scale::unary;
      return add_arguments(expression, node.child("arguments"_s));
    case "cast_expression"_s:
      expression.precedence = scale::unary;
      // After the name of a type, a sign would be read as a binary operator.
      return add_operand(expression, node.child("value"_s),
                         node.child("type"_s).is("predefined_type"_s) ? scale::unary : scale::postfix);
    case "await_expression"_s:
      expression.precedence = scale::unary;
      return add_operand(expression, last_operand(node), scale::postfix);
    case "is_expression"_s:
    case "is_pattern_expression"_s:
    case "as_expression"_s:
      // The grammar lets a pattern run on into the operators after it, so parentheses stay.
      expression.precedence = scale::conditional;
      if (misreadings_.any_in(expression.span)) return;
      return add_operand(expression, operands_of(node).front(), scale::unary);
    case "lambda_expression"_s:
    case "anonymous_method_expression"_s:
      if (last_operand(node).is("block"_s) || is_surely_delegate(node))
        add(expression, last_operand(node), Part::other);
      return;
    case "interpolated_string_expression"_s:
    case "typeof_expression"_s:
      expression.precedence = scale::postfix;
      return;
    default:
      shape_expression(expression);
  }
}

/// The name of a method is not evaluated, but that of a delegate is.
void CSharpOutliner::shape_invocation(Construct& call) {
  const Node callee = call.node.child("function"_s);
  const Node object = callee.child("expression"_s);
  call.form = Form::call;
  if (Construct* added = add(call, callee, Part::callee); callee.is("member_access_expression"_s)) {
    const std::string& type = typing_.type_of(object);
    const bool is_of_library = Typing::is_reference(type) &&
                               !unit_.type_names.contains(std::string_view(type).substr(0, type.find('<')));
    if (typing_.is_library_class(object)) added->effect = Effect::none;
    if (is_of_library && !added->children.empty()) added->effect = added->children.front()->effect;
  }
  add_arguments(call, call.node.child("arguments"_s));
}

void CSharpOutliner::add_arguments(Construct& call, Node arguments) {
  const Node callee = call.node.child("function"_s);
  const std::string_view owner = last_name_of(callee.child("expression"_s));
  const bool may_be_omitted = callee && (owner == "Debug" || owner == "Trace" || owner == "Contract" ||
                                         unit_.omitted_methods.contains(last_name_of(callee)));
  int orderings = 0;
  for (const Node argument : arguments.children()) {
    const Node value = last_operand(argument);
    const bool is_plain = value.span() == argument.span() && !value.is("declaration_expression"_s);
    Construct* added =
        add(call, is_plain ? value : argument, call.is(Form::call) ? Part::argument : Part::value);
    added->slot = scale::conditional;
    const bool is_open =
        value.is("binary_expression"_s, "conditional_expression"_s, "assignment_expression"_s);
    if (is_open && argument.text().find_first_of("<>") != std::string_view::npos) ++orderings;
  }
  for (Construct* argument : call.children) {
    // A call that is left out does not evaluate its receiver either.
    if (may_be_omitted) argument->is_eager = false;
    // `F(a < b, c > (d))` calls a generic method.
    if (orderings > 1 && argument->part != Part::callee) argument->pin = &guards::fixed_form;
  }
}

void CSharpOutliner::add_operand(Construct& parent, Node operand, Precedence slot, bool is_eager) {
  Construct* child = add(parent, operand, Part::value);
  if (child == nullptr) return;
  child->slot = slot;
  child->is_eager = is_eager;
}

}  // namespace metamorphic::csharp
