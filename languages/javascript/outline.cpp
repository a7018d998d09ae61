#include "languages/javascript/outline.hpp"

#include "languages/common/brace_outliner.hpp"
#include "languages/javascript/facts.hpp"
#include "languages/javascript/gaps.hpp"
#include "languages/javascript/phrases.hpp"
#include "languages/javascript/positions.hpp"
#include "languages/javascript/syntax.hpp"

namespace metamorphic::javascript {
namespace {

/// It applies to a whole chain, but more links must not be added to it: `a?.b`, `new A`, `1`.
constexpr Precedence below_postfix = brace_precedence::postfix - 1;

/// Whether the grammar grouped it otherwise than the language does, as in `await f<T>()`, or in `x++` above a
/// line that starts with a bracket.
bool is_misparsed(Node node) {
  if (node.is("identifier"_s)) return node.text() == "await" || node.text() == "yield";
  return takes_too_much(node) ||
         (node.is("call_expression"_s, "member_expression"_s, "subscript_expression"_s) &&
          node.first_child().is("binary_expression"_s, "unary_expression"_s, "await_expression"_s,
                                "update_expression"_s, "as_expression"_s, "type_assertion"_s));
}

/// Whether only the value of a node matters, though its form has no part for it.
bool is_plain_operand(Node node) {
  return node.parent().is(
      "array"_s, "pair"_s, "spread_element"_s, "template_substitution"_s, "computed_property_name"_s,
      "jsx_expression"_s, "yield_expression"_s, "await_expression"_s, "sequence_expression"_s, "arguments"_s,
      "arrow_function"_s, "switch_case"_s, "variable_declarator"_s, "field_definition"_s,
      "public_field_definition"_s, "assignment_pattern"_s, "required_parameter"_s, "export_statement"_s);
}

Precedence precedence_of(const Construct& expression) {
  const Node node = expression.node;
  if (is_optional_chain(node) || node.is("number"_s, "jsx_element"_s, "jsx_self_closing_element"_s))
    return below_postfix;
  switch (node.kind()) {
    case "new_expression"_s:
      return node.child("arguments"_s) ? brace_precedence::postfix : below_postfix;
    case "call_expression"_s:
    case "non_null_expression"_s:
      return brace_precedence::postfix;
    case "await_expression"_s:
      return brace_precedence::unary;
    case "arrow_function"_s:
    case "as_expression"_s:
    case "satisfies_expression"_s:
      return brace_precedence::conditional;
    default:
      return node.is("array"_s, "object"_s, "template_string"_s, "regex"_s, "class"_s,
                     "function_expression"_s, "generator_function"_s)
                 ? tightest
                 : expression.precedence;
  }
}

class ScriptOutliner final : public BraceOutliner {
 public:
  ScriptOutliner(const Program& program, std::span<const Block> blocks)
      : BraceOutliner(program.tree, program.names, program.functions, blocks, script_phrasebook(program)),
        program_(program),
        expressions_(program),
        statements_(program),
        grammar_(program),
        checker_(program) {
    for (const Node node : program.tree.root().descendants()) {
      const bool is_printed = (is_function(node) || is_class(node)) &&
                              program.scopes[program.scope_of(node.child("body"_s))].printed;
      if (is_printed || node.is("string"_s, "template_string"_s, "template_literal_type"_s, "jsx_element"_s))
        keep_verbatim(node.span());
    }
  }

 private:
  [[nodiscard]] std::vector<TokenGap> find_gaps() const override { return script_gaps(program_); }

  void shape(Construct& construct) override {
    const Node node = construct.node;
    if (construct.part == Part::other && is_plain_operand(node)) {
      construct.usage = Usage::value;
      construct.slot = node.parent().is("await_expression"_s) ? brace_precedence::unary : phrases().whole;
    }
    // `typeof` spares a name that is not declared, and `delete` needs the property itself.
    const Symbol sign = node.parent().is("unary_expression"_s) ? operator_of(node.parent()) : Symbol::none;
    if (sign == "delete"_s || (sign == "typeof"_s && unwrapped(node).is("identifier"_s)))
      construct.usage = Usage::place;

    if (construct.parent != nullptr && construct.parent->node == node) {
      shape_inside(construct);
    } else if (construct.part == Part::type) {
      construct.form = Form::type_name;
    } else if (!shape_script_statement(construct) && !shape_statement(construct) && !shape_part(construct) &&
               !shape_expression(construct)) {
      shape_script_expression(construct);
    }
  }

  void judge(Construct& construct) override {
    const Node node = construct.node;
    if (construct.is_expression()) {
      construct.precedence = precedence_of(construct);
      expressions_.judge(construct);
    } else {
      statements_.judge(construct);
    }
    grammar_.apply(construct);
    if (program_.is_type_checked) checker_.apply(construct);

    if (is_misparsed(node)) pin_statement(construct, guards::not_understood);
    const ScopeFacts& scope = program_.scopes[program_.scope_of(node)];
    if (scope.untrusted) construct.pin = &guards::not_understood;
    if (scope.printed) construct.pin = &guards::reflection;
    if (node.is("expression_statement"_s) && node.first_child().is("string"_s))
      construct.pin = &guards::fixed_form;
  }

  /// The inside of a function or a class.
  void shape_inside(Construct& inside) {
    for (const Node parameter : inside.node.child("parameters"_s).children())
      add(inside, parameter.child(parameter.is("assignment_pattern"_s) ? "right"_s : "value"_s), Part::other);
    Construct* body = add(inside, inside.node.child("body"_s), Part::other);
    // What ties a statement to its place in a function does not tie the function.
    if (body != nullptr && body->pin == nullptr) body->set(Trait::anchored, false);
  }

  bool shape_script_statement(Construct& statement) {
    const Node node = statement.node;
    switch (node.kind()) {
      case "program"_s:
        statement.form = Form::block;
        add_children(statement, node.has_error() ? Part::other : Part::statement);
        return true;
      case "switch_case"_s:
      case "switch_default"_s:
        shape_case(statement);
        return true;
      case "lexical_declaration"_s:
      case "variable_declaration"_s:
      case "using_declaration"_s:
        shape_declaration(statement);
        return true;
      case "throw_statement"_s:
        statement.form = Form::simple_statement;
        add_children(statement, Part::value);
        return true;
      default:
        break;
    }
    const bool is_other =
        is_function_declaration(node) || is_namespace(node) ||
        node.is("switch_statement"_s, "for_in_statement"_s, "try_statement"_s, "labeled_statement"_s,
                "with_statement"_s, "export_statement"_s, "import_statement"_s, "class_declaration"_s,
                "abstract_class_declaration"_s, "empty_statement"_s, "debugger_statement"_s,
                "hash_bang_line"_s, "type_alias_declaration"_s, "interface_declaration"_s,
                "enum_declaration"_s, "function_signature"_s, "ambient_declaration"_s, "import_alias"_s);
    if (is_other) shape_other_statement(statement);
    return is_other;
  }

  void shape_other_statement(Construct& statement) {
    const Node node = statement.node;
    statement.form = Form::other_statement;
    if (is_function(node) || is_class(node) || is_namespace(node)) {
      add(statement, node, Part::other);
    } else if (node.is("switch_statement"_s)) {
      add_head(statement, node.child("value"_s), Part::value);
      for (const Node label : node.child("body"_s).children()) {
        add(statement, label.child("value"_s), Part::other);
        if (label.child("body"_s)) add(statement, label, Part::other);
      }
    } else if (node.is("for_in_statement"_s)) {
      add(statement, node.child("right"_s), Part::value);
      add(statement, node.child("body"_s), Part::body)->is_eager = false;
    } else if (node.is("import_statement"_s)) {
      add(statement, node.child_of_kind("import_clause"_s).child_of_kind("named_imports"_s), Part::other);
    } else if (node.is("export_statement"_s)) {
      add(statement, node.child(node.child("value"_s) ? "value"_s : "declaration"_s), Part::other);
    } else if (node.is("try_statement"_s, "labeled_statement"_s)) {
      for (const Node holder : {node, node.child("handler"_s), node.child("finalizer"_s)})
        add(statement, holder.child("body"_s), Part::other);
    }
  }

  void shape_case(Construct& block) {
    block.form = Form::block;
    for (const Node child : block.node.children()) {
      if (child.field() == "body"_s) add(block, child, Part::statement);
    }
    if (block.children.empty()) {
      // All of its body is an error.
      block.pin = &guards::not_understood;
      return;
    }
    block.span = {block.children.front()->span.begin, block.children.back()->span.end};
  }

  void shape_declaration(Construct& declaration) {
    const Node node = declaration.node;
    const bool is_local = !node.is("using_declaration"_s) && !node.parent().is("export_statement"_s);
    declaration.form = is_local ? Form::declaration : Form::other_statement;
    const std::vector<Node> declarators = node.children().to_vector();
    if (is_local && declarators.size() == 1)
      add(declaration, declarators.front().child("type"_s).first_child(), Part::type);
    for (const Node declarator : declarators)
      add(declaration, is_local ? declarator : declarator.child("value"_s),
          is_local ? Part::declarator : Part::other);
  }

  /// What is neither a statement nor an expression.
  bool shape_part(Construct& part) {
    const Node node = part.node;
    if (node.is("variable_declarator"_s)) {
      part.form = Form::declarator;
      part.token = node.child("name"_s).span();
      add(part, node.child("value"_s), Part::value);
    } else if (node.is("import_specifier"_s)) {
      part.form = Form::import_name;
      part.token = node.child("name"_s).span();
    } else if (node.is("class_body"_s, "named_imports"_s)) {
      add_children(part);
    } else if (node.is("method_definition"_s, "class_static_block"_s)) {
      shape_inside(part);
    } else if (node.parent().is("class_body"_s)) {
      add(part, node.child("value"_s), Part::other);
    } else {
      return false;
    }
    return true;
  }

  void shape_script_expression(Construct& expression) {
    const Node node = expression.node;
    expression.form = Form::other_expression;
    if (node.is("number"_s, "string"_s, "true"_s, "false"_s, "null"_s)) {
      expression.form = Form::literal;
    } else if (node.is("identifier"_s, "undefined"_s, "shorthand_property_identifier"_s)) {
      expression.form = Form::name;
    } else if (node.is("this"_s)) {
      expression.form = Form::self;
    } else if (node.is("member_expression"_s, "subscript_expression"_s)) {
      expression.form = node.child("index"_s) ? Form::index : Form::member;
      expression.token = node.child("property"_s).span();
      add(expression, node.child("object"_s), Part::object);
      add(expression, node.child("index"_s), Part::value);
    } else if (node.is("call_expression"_s) && node.child("arguments"_s).is("arguments"_s)) {
      shape_call(expression, node.child("function"_s), node.child("arguments"_s));
    } else if (is_function(node) || is_class(node)) {
      add(expression, node, Part::other);
    } else {
      add_operands(expression, node);
    }
  }

  /// Adds the expressions in a node that has no form of its own.
  void add_operands(Construct& expression, Node holder) {
    const Node node = expression.node;
    const bool is_eager = node.is("array"_s, "object"_s, "new_expression"_s, "await_expression"_s,
                                  "yield_expression"_s, "spread_element"_s, "sequence_expression"_s);
    const auto add_operand = [&](Node operand) {
      add(expression, operand, Part::other)->is_eager = is_eager;
    };
    if (const Node inner = unwrapped(node); inner != node) {
      add_operand(node.is("type_assertion"_s) ? node.children().to_vector().back() : node.first_child());
      return;
    }
    if (node.is("object_pattern"_s, "array_pattern"_s, "regex"_s, "meta_property"_s)) return;
    for (const Node child : holder.children()) {
      if (child.is("pair"_s, "arguments"_s, "template_substitution"_s, "jsx_opening_element"_s,
                   "jsx_attribute"_s, "jsx_expression"_s, "jsx_element"_s, "jsx_self_closing_element"_s) &&
          (!child.is("jsx_element"_s, "jsx_self_closing_element"_s) || is_markup(holder))) {
        add_operands(expression, child);
      } else if (is_operand(holder, child)) {
        add_operand(child);
      }
    }
  }

  static bool is_markup(Node node) {
    return node.is("jsx_element"_s, "jsx_self_closing_element"_s, "jsx_opening_element"_s, "jsx_attribute"_s);
  }

  static bool is_operand(Node holder, Node child) {
    if (is_markup(holder) || holder.is("template_string"_s) || child.is("type_arguments"_s)) return false;
    return child.field() != "key"_s || child.is("computed_property_name"_s);
  }

  const Program& program_;
  ExpressionFacts expressions_;
  StatementFacts statements_;
  GrammarLimits grammar_;
  CheckerLimits checker_;
};

}  // namespace

std::shared_ptr<const Outline> make_outline(const Program& program, std::span<const Block> blocks) {
  return ScriptOutliner(program, blocks).build();
}

}  // namespace metamorphic::javascript
