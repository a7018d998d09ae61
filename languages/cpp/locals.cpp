#include "languages/cpp/locals.hpp"

#include <algorithm>
#include <utility>

#include "languages/cpp/declarators.hpp"
#include "languages/cpp/keywords.hpp"

namespace metamorphic::cpp {
namespace {

class LocalDeclarer {
 public:
  explicit LocalDeclarer(Unit& unit) : unit_(unit) {}

  void function(Node definition, Node head) {
    const Span span{head.span().begin, definition.span().end};
    for (Role& role : unit_.roles_in(span)) role.kind = Role::Kind::reference;
    function_ = enter(ScopeKind::function, span);
    head.is("parameter_list"_s) ? declare_parameters(head) : hide(head.span());
    for (const Node child : definition.children()) {
      if (child.field() == "declarator"_s) {
        for (const Node part : child.descendants()) {
          if (part.parent() == head.parent() && part.span().begin >= head.span().end) walk(part);
        }
      } else if (child.span().begin >= head.span().end) {
        child.is("compound_statement"_s) ? walk_children(child) : walk(child);
      }
    }
    unit_.bodies.push_back({definition, function_});
  }

 private:
  ScopeId enter(ScopeKind kind, Span span) {
    scope_ = unit_.names.add_scope(kind, scope_, span);
    for (Role& role : unit_.roles_in(span)) role.scope = scope_;
    branch_.reset();
    return scope_;
  }

  /// Makes every word a hidden use. Nothing in the span is walked.
  void hide(Span span) {
    for (Role& role : unit_.roles_in(span)) role.kind = Role::Kind::unparsed;
  }

  Role& role_of(Node word) { return unit_.roles[unit_.index_of(word)]; }

  void walk_children(Node node) {
    for (const Node child : node.children()) walk(child);
  }

  void walk(Node node) {
    switch (node.kind()) {
      case "compound_statement"_s:
      case "if_statement"_s:
      case "while_statement"_s:
      case "do_statement"_s:
      case "switch_statement"_s:
      case "for_statement"_s:
      case "for_range_loop"_s:
      case "catch_clause"_s:
      case "lambda_expression"_s:
        return walk_scope(node, false);
      case "try_statement"_s:
        return walk_try(node);
      case "declaration"_s:
        return declare_all(node, BindingKind::variable);
      case "expression_statement"_s:
        return walk_expression(node);
      case "field_identifier"_s:
      case "literal_suffix"_s:
        if (text_at(unit_.code, unit_.index_of(node) + 1) != "<" && unit_.tokens(node.span()).size() == 1)
          role_of(node).kind = Role::Kind::member;
        return;
      case "statement_identifier"_s:
        return declare_label(node);
      case "trailing_return_type"_s:
        role_of(node.first_child()).starts_type = true;
        return walk_children(node);
      case "class_specifier"_s:
      case "struct_specifier"_s:
      case "union_specifier"_s:
      case "enum_specifier"_s:
        return node.child("body"_s) ? hide(node.span()) : walk_children(node);
      case "template_parameter_list"_s:
        for (const Token& token : unit_.tokens(node.span()))
          unit_.rules.template_parameters.insert(token.text);
        return hide(node.span());
      case "type_definition"_s:
      case "alias_declaration"_s:
      case "using_declaration"_s:
      case "namespace_alias_definition"_s:
      case "attribute_declaration"_s:
      case "requires_expression"_s:
        return hide(node.span());
      case "preproc_if"_s:
      case "preproc_ifdef"_s:
      case "preproc_else"_s:
      case "preproc_elif"_s:
      case "preproc_elifdef"_s:
        return walk_branch(node);
      default:
        return walk_children(node);
    }
  }

  void walk_expression(Node node) {
    may_be_declaration(unit_, node, scope_) ? hide(node.span()) : walk(node.first_child());
  }

  void walk_branch(Node node) {
    const Node alternative = node.child("alternative"_s);
    const Span branch{node.span().begin, alternative ? alternative.span().begin : node.span().end};
    const std::optional<Span> outer = std::exchange(branch_, branch);
    for (const Node child : node.children()) {
      if (child.field() == Symbol::none || child == alternative) walk(child);
    }
    branch_ = outer;
  }

  void walk_try(Node node) {
    for (const Node child : node.children()) {
      child.is("field_initializer_list"_s) ? walk(child)
                                           : walk_scope(child, node.parent().is("function_definition"_s));
    }
  }

  /// A joined scope may not repeat the names of the one around it.
  void walk_scope(Node node, bool joined) {
    const auto outer = std::tuple(scope_, function_, branch_);
    const ScopeId around = scope_;
    enter(node.is("lambda_expression"_s) ? ScopeKind::function : ScopeKind::block, node.span());
    if (joined) unit_.rules.joined_to.emplace(scope_, around);
    if (node.is("lambda_expression"_s)) {
      walk_lambda(node);
    } else if (node.is("compound_statement"_s)) {
      walk_children(node);
    } else if (node.is("catch_clause"_s)) {
      declare_parameters(node.child("parameters"_s));
      walk_children(node.child("body"_s));
    } else if (node.is("if_statement"_s, "while_statement"_s, "do_statement"_s, "switch_statement"_s,
                       "for_statement"_s, "for_range_loop"_s)) {
      walk_control(node);
    } else {
      walk(node);
    }
    std::tie(scope_, function_, branch_) = outer;
  }

  void walk_control(Node node) {
    for (const Node child : node.children()) {
      const bool is_body = child.field() == "body"_s || child.field() == "consequence"_s;
      if (is_body && node.is("for_range_loop"_s)) declare_all(node, BindingKind::variable);
      if (is_body || child.is("else_clause"_s)) {
        walk_scope(is_body ? child : child.first_child(), !unit_.names.scope(scope_).bindings.empty());
      } else if (child.field() == "initializer"_s && !child.is("declaration"_s, "init_statement"_s) &&
                 may_be_declaration(unit_, child, scope_)) {
        hide(child.span());
      } else {
        walk(child);
      }
    }
  }

  void walk_lambda(Node lambda) {
    const Node captures = lambda.child("captures"_s);
    function_ = scope_;
    for (const Node capture : captures.children()) {
      if (capture.is("lambda_capture_initializer"_s)) {
        walk(capture.child("right"_s));
        declare(capture.child("left"_s), {.visible_from = captures.span().end});
        continue;
      }
      for (const Token& token : unit_.tokens(capture.span())) {
        if (token.text == "=" && !capture.is("lambda_default_capture"_s)) hide(capture.span());
        unit_.rules.captures.emplace(token.begin, scope_);
        unit_.rules.captured_names.emplace(scope_, token.text);
      }
    }
    walk(lambda.child("template_parameters"_s));
    for (const Node part : lambda.child("declarator"_s).children())
      part.is("parameter_list"_s) ? declare_parameters(part) : walk(part);
    walk_children(lambda.child("body"_s));
    unit_.bodies.push_back({lambda, scope_});
  }

  void declare_label(Node word) {
    const BindingId id = unit_.names.declare({.name = std::string(word.text()),
                                              .kind = BindingKind::label,
                                              .space = NameSpace::label,
                                              .scope = function_});
    role_of(word).kind =
        word.parent().is("labeled_statement"_s) ? Role::Kind::declaration : Role::Kind::label;
    role_of(word).binding = id;
  }

  void declare_parameters(Node list) {
    for (const Node parameter : list.children()) declare_all(parameter, BindingKind::parameter);
  }

  void declare_all(Node declaration, BindingKind kind) {
    const bool is_loop = declaration.is("for_range_loop"_s);
    const Span specifiers = specifiers_of(declaration);
    const auto says = [&](std::string_view word) {
      return std::ranges::count(unit_.tokens(specifiers), word, &Token::text) > 0;
    };
    const bool is_doubtful = kind == BindingKind::parameter || is_loop
                                 ? unit_.has_macro(specifiers)
                                 : may_be_expression(unit_, declaration, scope_);
    if (!declaration.child("declarator"_s)) return hide(declaration.span());
    for (const Node child : declaration.children()) {
      const Declarator declarator = child.field() == "declarator"_s ? read_declarator(child) : Declarator{};
      const bool is_function = kind == BindingKind::variable && declarator.core.is("identifier"_s) &&
                               may_be_function(unit_, declarator, scope_);
      const Offset visible_from = declarator.parameters ? declarator.parameters.span().begin : declarator.end;
      for (const Node name : names_in(child, declarator)) {
        const BindingId id =
            declare(name, {.kind = kind,
                           .visible_from = is_loop ? declaration.child("body"_s).span().begin : visible_from,
                           .shared = says("static")});
        give_type(id, declarator, number_type(unit_, specifiers), child);
        if (is_function || says("extern")) unit_.names.pin(id, guards::outward_name);
        // In `int (a)`, the name of a type would declare a function.
        if (is_function || says("extern") || is_doubtful ||
            unit_.is_blanked(unit_.index_of(declaration) - 1) ||
            text_at(unit_.code, unit_.index_of(name) - 1) == "(")
          unit_.doubtful.push_back(id);
      }
      const bool is_hidden = child.field() == "declarator"_s && role_of(child).kind == Role::Kind::unparsed;
      if (!is_loop && !is_hidden) walk(child);
    }
  }

  std::vector<Node> names_in(Node node, const Declarator& declarator) {
    if (declarator.core.is("identifier"_s)) return {declarator.core};
    if (declarator.core.is("structured_binding_declarator"_s)) return declarator.core.children().to_vector();
    if (node.field() == "declarator"_s) hide(node.span());
    return {};
  }

  BindingId declare(Node name, Binding binding) {
    binding.name = name.text();
    binding.scope = scope_;
    const bool is_new = !unit_.names.declared_in(scope_, binding.name);
    const BindingId id = unit_.names.declare(std::move(binding));
    role_of(name).kind = Role::Kind::declaration;
    role_of(name).binding = id;
    if (branch_) unit_.conditionals.push_back({id, *branch_});
    if (!is_new || keywords().contains(name.text())) unit_.doubtful.push_back(id);
    return id;
  }

  void give_type(BindingId id, const Declarator& declarator, ValueType base, Node node) {
    Binding& binding = unit_.names.binding(id);
    const Span span{node.span().begin, declarator.end};
    const bool is_volatile = std::ranges::any_of(unit_.tokens(span), [](const Token& token) {
      return token.text.find("volatile") != std::string_view::npos;
    });
    // An attribute may run code, as `cleanup` does.
    const std::size_t next = unit_.index_of(node) + unit_.tokens(span).size();
    const bool has_attribute = !is_any_of(text_at(unit_.code, next), {"=", ";", ",", ":", "(", ")", "{"});
    if (!declarator.is_complex && declarator.core.is("identifier"_s) && !is_volatile &&
        !unit_.has_macro({span.begin, declarator.core.span().end}) && !has_attribute) {
      binding.type = declarator.pointers > 0 ? ValueType::pointer : base;
      if (declarator.arrays > 0) binding.type = ValueType::array;
      if (base != ValueType::unknown && declarator.pointers + declarator.arrays == 1)
        unit_.of_numbers.insert(id);
    }
    binding.shared |= binding.type == ValueType::unknown || binding.type == ValueType::array;
  }

  Unit& unit_;
  ScopeId scope_ = NameTable::file;
  ScopeId function_ = NameTable::file;
  /// The `#if` branch that began inside the current scope.
  std::optional<Span> branch_;
};

}  // namespace

void declare_locals(Unit& unit, Node definition, Node head) {
  LocalDeclarer(unit).function(definition, head);
}

}  // namespace metamorphic::cpp
