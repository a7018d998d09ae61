#include <algorithm>
#include <utility>

#include "kinds/cpp.hpp"
#include "languages/common/temporarily.hpp"
#include "languages/cpp/declarators.hpp"
#include "languages/cpp/keywords.hpp"
#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {
namespace {

class LocalDeclarer {
 public:
  explicit LocalDeclarer(Unit& unit) : unit_(unit) {}

  void function(Node definition, Node head) {
    const Span span{head.span().begin, definition.span().end};
    for (Role& role : unit_.roles_in(span)) role.kind = Role::Kind::reference;
    function_ = enter(ScopeKind::function, span);
    head.is("parameter_list"_k) ? declare_parameters(head) : unit_.hide(head.span());
    for (const Node child : definition.children()) {
      if (child.field() == "declarator"_f) {
        for (const Node part : child.descendants()) {
          if (part.parent() == head.parent() && part.span().begin >= head.span().end) walk(part);
        }
      } else if (child.span().begin >= head.span().end) {
        child.is("compound_statement"_k) ? walk_children(child) : walk(child);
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

  Role& role_of(Node word) { return unit_.roles[unit_.index_of(word)]; }

  void walk_children(Node node) {
    for (const Node child : node.children()) walk(child);
  }

  void walk(Node node) {
    switch (node.kind()) {
      case "compound_statement"_k:
      case "if_statement"_k:
      case "while_statement"_k:
      case "do_statement"_k:
      case "switch_statement"_k:
      case "for_statement"_k:
      case "for_range_loop"_k:
      case "catch_clause"_k:
      case "lambda_expression"_k:
        return walk_scope(node, false);
      case "try_statement"_k:
        return walk_try(node);
      case "declaration"_k:
        return declare_all(node, BindingKind::variable);
      case "expression_statement"_k:
        return may_be_declaration(unit_, node, scope_) ? unit_.hide(node.span()) : walk(node.first_child());
      case "condition_clause"_k:
        for (const Node child : node.children()) walk_head(child);
        return;
      case "field_identifier"_k:
      case "literal_suffix"_k:
        return walk_member(node);
      case "statement_identifier"_k:
        return declare_label(node);
      case "trailing_return_type"_k:
        role_of(node.first_child()).starts_type = true;
        return walk_children(node);
      case "class_specifier"_k:
      case "struct_specifier"_k:
      case "union_specifier"_k:
      case "enum_specifier"_k:
        return node.child("body"_f) ? unit_.hide(node.span()) : walk_children(node);
      case "template_parameter_list"_k:
        for (const Token& token : unit_.tokens(node.span()))
          unit_.rules.template_parameters.insert(token.text);
        return unit_.hide(node.span());
      case "type_definition"_k:
        unit_.hide({node.child("type"_f).span().end, node.span().end});
        return walk(node.child("type"_f));
      case "alias_declaration"_k:
      case "using_declaration"_k:
      case "namespace_alias_definition"_k:
      case "attribute_declaration"_k:
      case "requires_expression"_k:
        return unit_.hide(node.span());
      default:
        return c::is_conditional(node) ? walk_branch(node) : walk_children(node);
    }
  }

  void walk_member(Node word) {
    const std::size_t index = unit_.index_of(word);
    if (const Node initializer = word.parent(); initializer.is("field_initializer"_k)) {
      // A macro may make members of its arguments, and GCC lets a parameter hide a base.
      if (unit_.macros.defines(word.text())) return unit_.hide(initializer.span());
      if (unit_.may_be_type(word.text())) return unit_.hide(word.span());
    }
    // The grammar also takes the `m` of `s.*m` for a member.
    if (text_at(unit_.code, index - 1) != "*" && text_at(unit_.code, index + 1) != "<" &&
        unit_.tokens(word.span()).size() == 1)
      role_of(word).kind = Role::Kind::member;
  }

  void walk_head(Node part) {
    const bool is_expression = !part.is("declaration"_k, "init_statement"_k, "condition_clause"_k);
    is_expression&& may_be_declaration(unit_, part, scope_) ? unit_.hide(part.span()) : walk(part);
  }

  void walk_branch(Node node) {
    const Node alternative = node.child("alternative"_f);
    const Temporarily inner_branch(branch_, c::branch_of(node));
    for (const Node child : node.children()) {
      if (child.field() == Symbol::none || child == alternative) walk(child);
    }
  }

  void walk_try(Node node) {
    for (const Node child : node.children()) {
      child.is("field_initializer_list"_k) ? walk(child)
                                           : walk_scope(child, node.parent().is("function_definition"_k));
    }
  }

  /// A joined scope may not repeat the names of the one around it.
  void walk_scope(Node node, bool joined) {
    const auto outer = std::tuple(scope_, function_, branch_);
    const ScopeId around = scope_;
    enter(node.is("lambda_expression"_k) ? ScopeKind::function : ScopeKind::block, node.span());
    if (joined) unit_.rules.joined_to.emplace(scope_, around);
    if (node.is("lambda_expression"_k)) {
      walk_lambda(node);
    } else if (node.is("compound_statement"_k)) {
      walk_children(node);
    } else if (node.is("catch_clause"_k)) {
      declare_parameters(node.child("parameters"_f));
      walk_children(node.child("body"_f));
    } else if (node.is("if_statement"_k, "while_statement"_k, "do_statement"_k, "switch_statement"_k,
                       "for_statement"_k, "for_range_loop"_k)) {
      walk_control(node);
    } else if (const Node block = node.child_of_kind("compound_statement"_k);
               node.is("attributed_statement"_k) && block) {
      unit_.hide({node.span().begin, block.span().begin});
      walk_children(block);
    } else {
      walk(node);
    }
    std::tie(scope_, function_, branch_) = outer;
  }

  void walk_control(Node node) {
    bool may_declare = false;
    for (const Node child : node.children()) {
      const bool is_body = child.field() == "body"_f || child.field() == "consequence"_f;
      if (is_body && node.is("for_range_loop"_k)) declare_all(node, BindingKind::variable);
      if (is_body || child.is("else_clause"_k)) {
        walk_scope(is_body ? child : child.first_child(),
                   may_declare || !unit_.names.scope(scope_).bindings.empty());
        continue;
      }
      node.is("for_statement"_k) ? walk_head(child) : walk(child);
      may_declare |= unit_.has_macro(child.span()) ||
                     std::ranges::count(unit_.roles_in(child.span()), Role::Kind::unparsed, &Role::kind) > 0;
    }
  }

  void walk_lambda(Node lambda) {
    const Node captures = lambda.child("captures"_f);
    function_ = scope_;
    for (const Node capture : captures.children()) {
      if (capture.is("lambda_capture_initializer"_k)) {
        walk(capture.child("right"_f));
        declare_variable(unit_, capture.child("left"_f),
                         {.scope = scope_, .visible_from = captures.span().end});
        continue;
      }
      for (const Token& token : unit_.tokens(capture.span())) {
        if (is_any_of(token.text, {"=", "(", "{"}) && !capture.is("lambda_default_capture"_k))
          unit_.hide(capture.span());
        unit_.rules.captures.emplace(token.begin, scope_);
        unit_.rules.captured_names.emplace(scope_, token.text);
      }
    }
    walk(lambda.child("template_parameters"_f));
    for (const Node part : lambda.child("declarator"_f).children())
      part.is("parameter_list"_k) ? declare_parameters(part) : walk(part);
    walk_children(lambda.child("body"_f));
    unit_.bodies.push_back({lambda, scope_});
  }

  void declare_label(Node word) {
    const BindingId id = unit_.names.declare({.name = std::string(word.text()),
                                              .kind = BindingKind::label,
                                              .space = NameSpace::label,
                                              .scope = function_});
    role_of(word).kind =
        word.parent().is("labeled_statement"_k) ? Role::Kind::declaration : Role::Kind::label;
    role_of(word).binding = id;
  }

  void declare_parameters(Node list) {
    for (const Node parameter : list.children()) declare_all(parameter, BindingKind::parameter);
  }

  void declare_all(Node declaration, BindingKind kind) {
    if (!declaration.child("declarator"_f)) return unit_.hide(declaration.span());
    for (const BindingId id : declare_variables(unit_, declaration, kind, scope_)) {
      if (branch_) unit_.conditionals.push_back({id, *branch_});
    }
    if (declaration.is("for_range_loop"_k)) return;
    for (const Node child : declaration.children()) {
      if (child.field() != "declarator"_f || role_of(child).kind != Role::Kind::unparsed) walk(child);
    }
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
