#include "languages/java/scopes.hpp"

#include <algorithm>
#include <utility>

#include "languages/java/declarations.hpp"
#include "languages/java/uses.hpp"

namespace metamorphic::java {
namespace {

/// Where a node stands.
struct Site {
  ScopeId scope = NameTable::file;
  /// The scope of the innermost list of statements.
  ScopeId block = NameTable::file;
  /// Inside a function or an initialiser.
  bool in_code = false;
  bool in_function = false;
  /// As in `Function`.
  std::string_view problem;
  Offset problem_at = 0;

  void doubt(std::string_view reason, Offset at) {
    if (!problem.empty()) return;
    problem = reason;
    problem_at = at;
  }
};

class Walker {
 public:
  explicit Walker(Unit& unit) : unit_(unit) {}

  void visit(Node node, Site site) {
    if (declares_type(node)) return visit_type(node, site);
    if (is_class_body(node)) return visit_members(node, in_class(node, site));
    switch (node.kind()) {
      case "identifier"_k:
      case "type_identifier"_k:
        return visit_name(node, site);
      case "package_declaration"_k:
      case "module_declaration"_k:
        return;
      case "import_declaration"_k:
        return visit(node.first_child().child("name"_f), site);
      case "method_declaration"_k:
      case "constructor_declaration"_k:
      case "compact_constructor_declaration"_k:
      case "lambda_expression"_k:
        return visit_function(node, site);
      case "block"_k:
      case "constructor_body"_k:
      case "switch_block"_k:
        site = inside(node.span(), site);
        site.block = site.scope;
        break;
      case "for_statement"_k:
      case "catch_clause"_k:
        site = inside(node.span(), site);
        break;
      case "labeled_statement"_k:
        return visit_labeled(node, site);
      case "enhanced_for_statement"_k:
        return visit_loop(node, site);
      case "try_with_resources_statement"_k:
        return visit_try(node, site);
      case "variable_declarator"_k:
      case "resource"_k:
      case "catch_formal_parameter"_k:
        if (node.child("name"_f) &&
            !node.parent().is("field_declaration"_k, "constant_declaration"_k, "spread_parameter"_k))
          return visit_local(node, site);
        break;
      case "ERROR"_k:
        site.doubt("syntax-error", node.span().begin);
        break;
      default:
        break;
    }
    for (const Node child : node.children()) visit(child, site);
  }

 private:
  Site inside(Span span, Site site, ScopeKind kind = ScopeKind::block) {
    site.scope = unit_.names.add_scope(kind, site.scope, span);
    return site;
  }

  Site in_class(Node body, Site site) {
    site.scope = site.block = declare_class(unit_, body, site.scope);
    return site;
  }

  /// Enters a function or an initialiser.
  Site in_code(Node node, Site site) {
    if (unit_.disguise) site.doubt("disguised-text", *unit_.disguise);
    if (node.has_error()) site.doubt("syntax-error", first_error_in(node));
    const auto misread = unit_.misread.lower_bound(node.span().begin);
    if (misread != unit_.misread.end() && *misread < node.span().end)
      site.doubt("lambda-after-case", *misread);
    if (!site.in_code && site.problem.empty()) unit_.code.push_back(node);
    site.in_code = true;
    site = inside(node.span(), site, ScopeKind::function);
    site.block = site.scope;
    return site;
  }

  void add_function(Node node, std::string_view name, Site& site) {
    unit_.functions.push_back({std::string(name), node.span(), site.problem, site.problem_at});
    site.in_function = true;
  }

  void visit_name(Node name, const Site& site) {
    const Node parent = name.parent();
    if (parent.is("instanceof_expression"_k)
            ? name.field() == "name"_f
            : parent.is("type_pattern"_k, "record_pattern_component"_k) && name.is("identifier"_k)) {
      declare_pattern_variable(unit_, name, site.scope, site.block);
    } else {
      resolve(unit_, name, site.scope);
    }
  }

  void visit_type(Node node, const Site& site) {
    // A member type was declared with its class.
    if (!unit_.classes.contains(site.scope)) {
      declare(unit_, node.child("name"_f),
              {.kind = BindingKind::type,
               .space = NameSpace::tag,
               .scope = site.scope,
               .visible_from = site.in_code ? node.span().begin : 0});
    }
    for (const Node child : node.children()) visit(child, site);
  }

  void visit_members(Node list, const Site& site) {
    for (const Node member : list.children()) {
      if (member.is("enum_body_declarations"_k)) {
        visit_members(member, site);
      } else if (member.is("block"_k, "static_initializer"_k)) {
        Site inner = in_code(member, site);
        add_function(member, "initializer", inner);
        visit(member, inner);
      } else if (member.is("field_declaration"_k, "constant_declaration"_k, "enum_constant"_k)) {
        visit(member, in_code(member, site));
      } else {
        visit(member, site);
      }
    }
  }

  void visit_function(Node node, const Site& site) {
    const Node parameters = node.child("parameters"_f);
    const Node body = node.child("body"_f);
    const bool is_lambda = node.is("lambda_expression"_k);
    for (const Node child : node.children()) {
      if (child != parameters && child != body) visit(child, site);
    }
    Site inner = in_code(node, site);
    if (body && (!is_lambda || !site.in_function))
      add_function(node, is_lambda ? "lambda" : node.child("name"_f).text(), inner);

    const Binding model{
        .kind = BindingKind::parameter, .scope = inner.scope, .visible_from = parameters.span().begin};
    if (parameters.is("identifier"_k)) declare(unit_, parameters, model);
    for (const Node parameter : parameters.children()) {
      if (parameter.is("identifier"_k)) {
        declare(unit_, parameter, model);
        continue;
      }
      for (const Node part : parameter.children()) {
        if (part.is("variable_declarator"_k)) declare_variable(unit_, part, model);
        if (!part.is("variable_declarator"_k)) visit(part, inner);
      }
      if (parameter.is("formal_parameter"_k)) declare_variable(unit_, parameter, model);
    }
    if (!is_lambda) complete_parameters(unit_, node, inner.scope);
    visit(body, inner);
  }

  void visit_local(Node node, const Site& site) {
    const Node name = node.child("name"_f);
    const BindingId id = declare_variable(unit_, node,
                                          {.kind = site.in_code ? BindingKind::variable : BindingKind::member,
                                           .scope = site.scope,
                                           .visible_from = name.span().begin});
    const std::string_view value = node.child("value"_f).text();
    if (value.find("->") != std::string_view::npos || value.find("::") != std::string_view::npos)
      unit_.compiled_in.insert(id);
    for (const Node child : node.children()) visit(child, site);
  }

  void visit_labeled(Node node, Site site) {
    site = inside(node.span(), site);
    declare(unit_, node.first_child(),
            {.kind = BindingKind::label, .space = NameSpace::label, .scope = site.scope});
    for (const Node child : node.children()) {
      if (child != node.first_child()) visit(child, site);
    }
  }

  void visit_loop(Node node, Site site) {
    const Node body = node.child("body"_f);
    for (const Node child : node.children()) {
      if (child != body) visit(child, site);
    }
    site = inside(node.span(), site);
    declare_variable(unit_, node, {.scope = site.scope, .visible_from = body.span().begin});
    visit(body, site);
  }

  /// The resources are not in scope in the handlers.
  void visit_try(Node node, const Site& site) {
    const Site inner = inside({node.span().begin, node.child("body"_f).span().end}, site);
    for (const Node child : node.children())
      visit(child, child.is("catch_clause"_k, "finally_clause"_k) ? site : inner);
  }

  Unit& unit_;
};

}  // namespace

void find_names(Unit& unit) {
  Walker(unit).visit(unit.tree->root(), {});
  std::ranges::stable_sort(unit.functions, {}, [](const Function& function) { return function.span.begin; });
  unit.names.seal();
}

}  // namespace metamorphic::java
