#include "languages/javascript/outline.hpp"

#include "kinds/javascript.hpp"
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
  if (node.is("identifier"_k)) return node.text() == "await" || node.text() == "yield";
  return takes_too_much(node) ||
         (node.is("call_expression"_k, "member_expression"_k, "subscript_expression"_k) &&
          node.first_child().is("binary_expression"_k, "unary_expression"_k, "await_expression"_k,
                                "update_expression"_k, "as_expression"_k, "type_assertion"_k));
}

/// Whether only the value of a node matters, though its form has no part for it.
bool is_plain_operand(Node node) {
  return node.parent().is(
      "array"_k, "pair"_k, "spread_element"_k, "template_substitution"_k, "computed_property_name"_k,
      "jsx_expression"_k, "yield_expression"_k, "await_expression"_k, "sequence_expression"_k, "arguments"_k,
      "arrow_function"_k, "switch_case"_k, "variable_declarator"_k, "field_definition"_k,
      "public_field_definition"_k, "assignment_pattern"_k, "required_parameter"_k, "export_statement"_k);
}

Precedence precedence_of(const Construct& expression) {
  const Node node = expression.node;
  if (is_optional_chain(node) || node.is("number"_k, "jsx_element"_k, "jsx_self_closing_element"_k))
    return below_postfix;
  switch (node.kind()) {
    case "new_expression"_k:
      return node.child("arguments"_f) ? brace_precedence::postfix : below_postfix;
    case "call_expression"_k:
    case "non_null_expression"_k:
      return brace_precedence::postfix;
    case "await_expression"_k:
      return brace_precedence::unary;
    case "arrow_function"_k:
    case "as_expression"_k:
    case "satisfies_expression"_k:
      return brace_precedence::conditional;
    default:
      return node.is("array"_k, "object"_k, "template_string"_k, "regex"_k, "class"_k,
                     "function_expression"_k, "generator_function"_k)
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
                              program.scopes[program.scope_of(node.child("body"_f))].printed;
      if (is_printed || node.is("string"_k, "template_string"_k, "template_literal_type"_k, "jsx_element"_k))
        keep_verbatim(node.span());
    }
  }

 private:
  [[nodiscard]] std::vector<TokenGap> find_gaps() const override { return script_gaps(program_); }

  void shape(Construct& construct) override {
    const Node node = construct.node;
    if (construct.part == Part::other && is_plain_operand(node)) {
      construct.usage = Usage::value;
      construct.slot = node.parent().is("await_expression"_k) ? brace_precedence::unary : phrases().whole;
    }
    // `typeof` spares a name that is not declared, and `delete` needs the property itself.
    const Symbol sign = node.parent().is("unary_expression"_k) ? operator_of(node.parent()) : Symbol::none;
    if (sign == "delete"_k || (sign == "typeof"_k && unwrapped(node).is("identifier"_k)))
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
    if (node.is("expression_statement"_k) && node.first_child().is("string"_k))
      construct.pin = &guards::fixed_form;
  }

  /// The inside of a function or a class.
  void shape_inside(Construct& inside) {
    for (const Node parameter : inside.node.child("parameters"_f).children())
      add(inside, parameter.child(parameter.is("assignment_pattern"_k) ? "right"_f : "value"_f), Part::other);
    Construct* body = add(inside, inside.node.child("body"_f), Part::other);
    // What ties a statement to its place in a function does not tie the function.
    if (body != nullptr && body->pin == nullptr) body->set(Trait::anchored, false);
  }

  bool shape_script_statement(Construct& statement) {
    const Node node = statement.node;
    switch (node.kind()) {
      case "program"_k:
        statement.form = Form::block;
        add_children(statement, node.has_error() ? Part::other : Part::statement);
        return true;
      case "switch_case"_k:
      case "switch_default"_k:
        shape_case(statement);
        return true;
      case "lexical_declaration"_k:
      case "variable_declaration"_k:
      case "using_declaration"_k:
        shape_declaration(statement);
        return true;
      case "throw_statement"_k:
        statement.form = Form::simple_statement;
        add_children(statement, Part::value);
        return true;
      default:
        break;
    }
    const bool is_other =
        is_function_declaration(node) || is_namespace(node) ||
        node.is("switch_statement"_k, "for_in_statement"_k, "try_statement"_k, "labeled_statement"_k,
                "with_statement"_k, "export_statement"_k, "import_statement"_k, "class_declaration"_k,
                "abstract_class_declaration"_k, "empty_statement"_k, "debugger_statement"_k,
                "hash_bang_line"_k, "type_alias_declaration"_k, "interface_declaration"_k,
                "enum_declaration"_k, "function_signature"_k, "ambient_declaration"_k, "import_alias"_k);
    if (is_other) shape_other_statement(statement);
    return is_other;
  }

  void shape_other_statement(Construct& statement) {
    const Node node = statement.node;
    statement.form = Form::other_statement;
    if (is_function(node) || is_class(node) || is_namespace(node)) {
      add(statement, node, Part::other);
    } else if (node.is("switch_statement"_k)) {
      add_head(statement, node.child("value"_f), Part::value);
      for (const Node label : node.child("body"_f).children()) {
        add(statement, label.child("value"_f), Part::other);
        if (label.child("body"_f)) add(statement, label, Part::other);
      }
    } else if (node.is("for_in_statement"_k)) {
      add(statement, node.child("right"_f), Part::value);
      add(statement, node.child("body"_f), Part::body)->is_eager = false;
    } else if (node.is("import_statement"_k)) {
      add(statement, node.child_of_kind("import_clause"_k).child_of_kind("named_imports"_k), Part::other);
    } else if (node.is("export_statement"_k)) {
      add(statement, node.child(node.child("value"_f) ? "value"_f : "declaration"_f), Part::other);
    } else if (node.is("try_statement"_k, "labeled_statement"_k)) {
      for (const Node holder : {node, node.child("handler"_f), node.child("finalizer"_f)})
        add(statement, holder.child("body"_f), Part::other);
    }
  }

  void shape_case(Construct& block) {
    block.form = Form::block;
    for (const Node child : block.node.children()) {
      if (child.field() == "body"_f) add(block, child, Part::statement);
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
    const bool is_local = !node.is("using_declaration"_k) && !node.parent().is("export_statement"_k);
    declaration.form = is_local ? Form::declaration : Form::other_statement;
    const std::vector<Node> declarators = node.children().to_vector();
    if (is_local && declarators.size() == 1)
      add(declaration, declarators.front().child("type"_f).first_child(), Part::type);
    for (const Node declarator : declarators)
      add(declaration, is_local ? declarator : declarator.child("value"_f),
          is_local ? Part::declarator : Part::other);
  }

  /// What is neither a statement nor an expression.
  bool shape_part(Construct& part) {
    const Node node = part.node;
    if (node.is("variable_declarator"_k)) {
      part.form = Form::declarator;
      part.token = node.child("name"_f).span();
      add(part, node.child("value"_f), Part::value);
    } else if (node.is("import_specifier"_k)) {
      part.form = Form::import_name;
      part.token = node.child("name"_f).span();
    } else if (node.is("class_body"_k, "named_imports"_k)) {
      add_children(part);
    } else if (node.is("method_definition"_k, "class_static_block"_k)) {
      shape_inside(part);
    } else if (node.parent().is("class_body"_k)) {
      add(part, node.child("value"_f), Part::other);
    } else {
      return false;
    }
    return true;
  }

  void shape_script_expression(Construct& expression) {
    const Node node = expression.node;
    expression.form = Form::other_expression;
    if (node.is("number"_k, "string"_k, "true"_k, "false"_k, "null"_k)) {
      expression.form = Form::literal;
    } else if (node.is("identifier"_k, "undefined"_k, "shorthand_property_identifier"_k)) {
      expression.form = Form::name;
    } else if (node.is("this"_k)) {
      expression.form = Form::self;
    } else if (node.is("member_expression"_k, "subscript_expression"_k)) {
      expression.form = node.child("index"_f) ? Form::index : Form::member;
      expression.token = node.child("property"_f).span();
      add(expression, node.child("object"_f), Part::object);
      add(expression, node.child("index"_f), Part::value);
    } else if (node.is("call_expression"_k) && node.child("arguments"_f).is("arguments"_k)) {
      shape_call(expression, node.child("function"_f), node.child("arguments"_f));
    } else if (is_function(node) || is_class(node)) {
      add(expression, node, Part::other);
    } else {
      add_operands(expression, node);
    }
  }

  /// Adds the expressions in a node that has no form of its own.
  void add_operands(Construct& expression, Node holder) {
    const Node node = expression.node;
    const bool is_eager = node.is("array"_k, "object"_k, "new_expression"_k, "await_expression"_k,
                                  "yield_expression"_k, "spread_element"_k, "sequence_expression"_k);
    const auto add_operand = [&](Node operand) {
      add(expression, operand, Part::other)->is_eager = is_eager;
    };
    if (const Node inner = unwrapped(node); inner != node) {
      add_operand(node.is("type_assertion"_k) ? node.children().to_vector().back() : node.first_child());
      return;
    }
    if (node.is("object_pattern"_k, "array_pattern"_k, "regex"_k, "meta_property"_k)) return;
    for (const Node child : holder.children()) {
      if (child.is("pair"_k, "arguments"_k, "template_substitution"_k, "jsx_opening_element"_k,
                   "jsx_attribute"_k, "jsx_expression"_k, "jsx_element"_k, "jsx_self_closing_element"_k) &&
          (!child.is("jsx_element"_k, "jsx_self_closing_element"_k) || is_markup(holder))) {
        add_operands(expression, child);
      } else if (is_operand(holder, child)) {
        add_operand(child);
      }
    }
  }

  static bool is_markup(Node node) {
    return node.is("jsx_element"_k, "jsx_self_closing_element"_k, "jsx_opening_element"_k, "jsx_attribute"_k);
  }

  static bool is_operand(Node holder, Node child) {
    if (is_markup(holder) || holder.is("template_string"_k) || child.is("type_arguments"_k)) return false;
    return child.field() != "key"_f || child.is("computed_property_name"_k);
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
