#include <algorithm>
#include <utility>

#include "kinds/c.hpp"
#include "languages/c/declarators.hpp"
#include "languages/c/problems.hpp"
#include "languages/c/unit.hpp"
#include "languages/common/temporarily.hpp"

namespace metamorphic::c {
namespace {

/// `sizeof(f(a * b))` parses as a type with a parameter `b`. A true parameter may be renamed with its
/// namesake.
bool is_in_type_name(Node node) {
  return enclosing(node, "type_descriptor"_k, "compound_statement"_k).is("type_descriptor"_k);
}

class Declarer {
 public:
  Declarer(Unit& unit, bool with_bodies) : unit_(unit), with_bodies_(with_bodies) {}

  void top_level(Node node) {
    if (node.is("function_definition"_k)) {
      define_function(node);
    } else if (node.is("translation_unit"_k, "ERROR"_k, "linkage_specification"_k, "declaration_list"_k) ||
               is_conditional(node)) {
      top_level_children(node);
    } else if (node.has_error()) {
      skip_unparsed(node);
    } else if (node.is("declaration"_k, "type_definition"_k, "struct_specifier"_k, "union_specifier"_k,
                       "enum_specifier"_k)) {
      walk(node);
    }
  }

 private:
  void top_level_children(Node node) {
    const Temporarily inner_branch(branch_, is_conditional(node) ? branch_of(node) : branch_);
    bool hides_code = false;
    for (const Node child : node.all_children()) {
      // Amid an error, only a definition that starts a line is likely to be what it seems.
      const bool is_definition =
          child.is("function_definition"_k) && unit_.tree.lines().place_of(child.span().begin).column == 1;
      if (!node.is("ERROR"_k) || is_definition || is_conditional(child)) {
        top_level(child);
      } else {
        forget_members(child);
        if (child.is("{"_k, "compound_statement"_k) && !std::exchange(hides_code, true))
          add_unparsed_code(child);
      }
    }
  }

  void skip_unparsed(Node node) {
    forget_members(node);
    if (node.is("compound_statement"_k)) add_unparsed_code(node);
  }

  /// A function that did not parse as one must still show in the report.
  void add_unparsed_code(Node node) {
    unit_.add_function("(unparsed code)", node.span(), {"syntax-error", node.span().begin});
    unit_.definitions.emplace_back();
  }

  void forget_members(Node node) {
    for (const Token& token : unit_.tokens(node.span())) {
      if (token.is_word()) unit_.members[token.text] = ValueType::unknown;
    }
  }

  void define_function(Node node) {
    const Declarator declarator = read_declarator(node.child("declarator"_f));
    Definition definition{node.child("body"_f)};
    problem_ = problem_with_definition(unit_, node, declarator);
    if (!problem_) {
      walk(node.child("type"_f));
      definition.binding =
          declare_name(declarator, read_specifiers(unit_, node, scope_), BindingKind::function, true);
      if (with_bodies_) definition.scope = walk_function(node, declarator.parameters);
    }
    unit_.add_function(declarator.name ? std::string(declarator.name.text()) : "(unparsed code)", node.span(),
                       problem_);
    unit_.definitions.push_back(definition);
  }

  /// The parameters and the outermost block share one scope.
  ScopeId walk_function(Node node, Node parameters) {
    const ScopeId scope =
        unit_.names.add_scope(ScopeKind::function, scope_, {parameters.span().begin, node.span().end});
    const Temporarily inner_branch(branch_, std::nullopt);
    scope_ = scope;
    for (const Node parameter : parameters.children()) {
      if (parameter.is("identifier"_k)) {
        declare_name({parameter, parameter.span().end}, {}, BindingKind::parameter);
      } else {
        if (!problem_) problem_ = problem_with_parameter(unit_, parameter, scope_);
        declare_all(parameter, BindingKind::parameter);
      }
    }
    for (const Node child : node.children()) {
      if (child.is("declaration"_k)) walk(child);
    }
    walk_children(node.child("body"_f));
    scope_ = NameTable::file;
    return scope;
  }

  void walk_children(Node node) {
    for (const Node child : node.children()) walk(child);
  }

  void walk(Node node) {
    if (!problem_ && scope_ != NameTable::file) problem_ = problem_with_node(unit_, node, scope_);
    switch (node.kind()) {
      case "identifier"_k:
      case "type_identifier"_k:
      case "primitive_type"_k:
      case "true"_k:
      case "false"_k:
      case "null"_k:
        return set_role(node,
                        {node.field() == "name"_f && node.is("type_identifier"_k) ? Role::Kind::tag
                                                                                  : Role::Kind::reference});
      case "field_identifier"_k:
        return set_role(node, {Role::Kind::member});
      case "statement_identifier"_k:
        return set_role(node, {Role::Kind::label});
      case "attribute_declaration"_k:
        return;
      case "compound_statement"_k:
      case "for_statement"_k:
      case "if_statement"_k:
      case "while_statement"_k:
      case "do_statement"_k:
      case "switch_statement"_k:
      case "parameter_list"_k:
        return walk_scope(node);
      case "declaration"_k:
        return declare_all(node, BindingKind::variable);
      case "type_definition"_k:
        return declare_all(node, BindingKind::type);
      case "parameter_declaration"_k:
        if (is_in_type_name(node)) return walk_children(node);
        // The parameter of a prototype names nothing at run time.
        return declare_all(node, BindingKind::member);
      case "field_declaration"_k:
        return declare_members(node);
      case "enumerator"_k:
        walk(node.child("value"_f));
        declare_name({node.child("name"_f), node.span().end}, {ValueType::integer}, BindingKind::constant);
        return;
      default:
        return is_conditional(node) ? walk_branch(node) : walk_children(node);
    }
  }

  void walk_scope(Node node) {
    const Temporarily inner_scope(scope_, unit_.names.add_scope(ScopeKind::block, scope_, node.span()));
    const Temporarily inner_branch(branch_, std::nullopt);
    walk_children(node);
  }

  void walk_branch(Node node) {
    const Temporarily inner_branch(branch_, branch_of(node));
    walk_children(node);
  }

  void declare_members(Node declaration) {
    const Specifiers specifiers = read_specifiers(unit_, declaration, scope_);
    walk_children(declaration);
    // The members of an anonymous struct have its qualifiers.
    if (specifiers.is_active && !declaration.child("declarator"_f)) forget_members(declaration);
    forget_members_of_macro(declaration);
    for (const Node child : declaration.children()) {
      const Declarator declarator = child.field() == "declarator"_f ? read_declarator(child) : Declarator{};
      const auto tokens = unit_.tokens(declarator.name.span());
      if (tokens.empty()) continue;
      const ValueType type = type_of(specifiers, declarator);
      ValueType& known = unit_.members.try_emplace(tokens[0].text, type).first->second;
      if (known != type) known = ValueType::unknown;
    }
  }

  /// A macro in the place of a member's type may declare members of any type.
  void forget_members_of_macro(Node declaration) {
    const MacroTraits* macro = unit_.macros.traits(text_at(unit_.tokens(declaration.span()), 0));
    if (macro == nullptr || !macro->computes) return;
    forget_members(declaration);
    for (const std::string_view name : macro->names) unit_.members[name] = ValueType::unknown;
  }

  void declare_all(Node declaration, BindingKind kind) {
    const Specifiers specifiers = read_specifiers(unit_, declaration, scope_);
    for (const Node child : declaration.children()) {
      const Declarator declarator = child.field() == "declarator"_f ? read_declarator(child) : Declarator{};
      const bool is_function =
          kind == BindingKind::variable && type_of(specifiers, declarator) == ValueType::function;
      if (declarator.name) declare_name(declarator, specifiers, is_function ? BindingKind::function : kind);
      walk(child);
    }
  }

  BindingId declare_name(const Declarator& declarator, const Specifiers& specifiers, BindingKind kind,
                         bool defines = false) {
    const std::string_view name = declarator.name.text();
    ValueType type = type_of(specifiers, declarator);
    if (kind == BindingKind::parameter && (type == ValueType::array || type == ValueType::function))
      type = ValueType::pointer;
    const bool at_file = scope_ == NameTable::file;
    const bool is_new = !unit_.names.declared_in(scope_, name);
    const BindingId id = unit_.names.declare({.name = std::string(name),
                                              .kind = kind,
                                              .scope = scope_,
                                              .visible_from = at_file ? 0 : declarator.end,
                                              .type = type});
    set_role(declarator.name, {Role::Kind::declaration, id});

    Binding& binding = unit_.names.binding(id);
    if (binding.type != type) binding.type = ValueType::unknown;
    binding.shared |=
        at_file || specifiers.is_static || type == ValueType::array || binding.type == ValueType::unknown;
    if (is_new && branch_) unit_.conditionals.push_back({id, *branch_});
    if (specifiers.never_returns && kind == BindingKind::function) {
      for (const Token& token : unit_.tokens(declarator.name.span()))
        unit_.never_returning.insert(token.text);
    }
    if (!problem_ && !at_file && unit_.macros.defines(name))
      problem_ = {"macro-syntax", declarator.name.span().begin};
    link(id, specifiers, is_new, defines || (kind == BindingKind::variable && !specifiers.is_extern));
    return id;
  }

  /// Pins the names that the linker sees.
  void link(BindingId id, const Specifiers& specifiers, bool is_new, bool defines) {
    Binding& binding = unit_.names.binding(id);
    const bool at_file = binding.scope == NameTable::file;
    if (!at_file &&
        (specifiers.is_extern || specifiers.is_uncertain || binding.kind == BindingKind::function)) {
      // It is another name for something at file scope, so the two may not be told apart.
      binding.shared = true;
      if (binding.kind == BindingKind::variable) binding.type = ValueType::unknown;
      unit_.names.pin(id, guards::outward_name);
    } else if (at_file && is_new && (!specifiers.is_static || specifiers.is_uncertain)) {
      const bool only_here =
          unit_.closed_world && defines && !specifiers.is_uncertain && !unit_.tree.root().has_error();
      if (!only_here) unit_.names.pin(id, guards::outward_name);
      unit_.exported.insert(binding.name);
    }
  }

  void set_role(Node word, Role role) {
    for (const Token& token : unit_.tokens(word.span())) {
      Role& known = unit_.roles[unit_.index_of(token)];
      if (known.kind != Role::Kind::declaration && token.span() == word.span()) known = role;
    }
  }

  Unit& unit_;
  bool with_bodies_;
  ScopeId scope_ = NameTable::file;
  /// The `#if` branch that began inside the current scope.
  std::optional<Span> branch_;
  /// The first reason not to trust the current function.
  Problem problem_;
};

}  // namespace

void declare(Unit& unit) {
  Declarer(unit, true).top_level(unit.tree.root());
}

void declare_outside_bodies(Unit& unit) {
  Declarer(unit, false).top_level(unit.tree.root());
}

}  // namespace metamorphic::c
