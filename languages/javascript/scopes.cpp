// Builds the scopes, declares the names and ties each mention to one.

#include <limits>

#include "languages/common/name_finder.hpp"
#include "languages/javascript/unit.hpp"

namespace metamorphic::javascript {
namespace {

std::string name_of(Node function) {
  // A parent in which it fills no field is a list. That gives it no name, and is slow to search.
  const Node owner = function.field() != Symbol::none ? function.parent() : Node();
  for (const Node name : {function.child("name"_f), owner.child("name"_f), owner.child("key"_f)}) {
    if (name && name.span().begin < function.child("body"_f).span().begin) return std::string(name.text());
  }
  return "(anonymous)";
}

std::optional<ScopeKind> scope_opened_by(Node node) {
  if (is_function(node) || is_namespace(node) || node.is("class_static_block"_k)) return ScopeKind::function;
  if (is_class(node) || node.is("enum_body"_k)) return ScopeKind::type;
  if (node.is("statement_block"_k)) {
    const Node owner = node.parent();
    if (owner.is("ambient_declaration"_k)) return ScopeKind::function;
    // A body may not redeclare the parameters of its head, so the two are one scope.
    if (owner.is("catch_clause"_k) || scope_opened_by(owner) == ScopeKind::function) return std::nullopt;
    return ScopeKind::block;
  }
  const bool opens = is_signature(node) || node.is("for_statement"_k, "for_in_statement"_k, "switch_body"_k,
                                                   "catch_clause"_k, "labeled_statement"_k);
  return opens ? std::optional(ScopeKind::block) : std::nullopt;
}

/// Whether a node is written inside its parent, but belongs to the scope around that.
bool stands_outside(Node node) {
  const Node owner = node.parent();
  if (node.is("decorator"_k)) return true;
  return node.field() == "name"_f &&
         (is_function_declaration(owner) || is_namespace(owner) ||
          (is_signature(owner) && !owner.is("index_signature"_k)) ||
          owner.is("method_definition"_k, "class_declaration"_k, "abstract_class_declaration"_k));
}

bool is_intrinsic_tag(Node name) {
  return name.parent().is("jsx_opening_element"_k, "jsx_closing_element"_k, "jsx_self_closing_element"_k) &&
         ((name.text()[0] >= 'a' && name.text()[0] <= 'z') ||
          name.text().find('-') != std::string_view::npos);
}

/// The name space in which a node is looked up, if it is a name that is looked up at all.
std::optional<NameSpace> space_of(Node node) {
  if (node.span().size() == 0) return std::nullopt;
  const Node owner = node.parent();
  if (is_shorthand(node)) return NameSpace::ordinary;
  if (node.is("statement_identifier"_k)) return NameSpace::label;
  if (node.is("type_identifier"_k))
    return is_class(owner) && node.field() == "name"_f ? NameSpace::ordinary : NameSpace::tag;
  if (!node.is("identifier"_k) || is_intrinsic_tag(node)) return std::nullopt;

  Node path = node;
  while (path.parent().is("nested_identifier"_k, "member_expression"_k)) path = path.parent();
  if (path.parent().is("nested_type_identifier"_k)) return NameSpace::tag;
  const bool is_foreign =
      owner.is("jsx_namespace_name"_k, "namespace_export"_k) ||
      pattern_around(node).parent().is("tuple_type"_k) ||
      (owner.is("import_specifier"_k) && node.field() == "name"_f && owner.child("alias"_f)) ||
      (owner.is("export_specifier"_k) &&
       (node.field() == "alias"_f || owner.parent().parent().child("source"_f)));
  return is_foreign ? std::nullopt : std::optional(NameSpace::ordinary);
}

class ScriptNames final : public NameFinder {
 public:
  explicit ScriptNames(Unit& unit) : NameFinder(unit), unit_(unit), names_(unit.names) {
    const Node root = unit.tree.root();
    unit.scopes = {{}, {.owner = root, .untrusted = static_cast<bool>(problem_in(root))}};
  }

 private:
  void visit(Node node) override {
    unit_.scope_by_node[node.index()] = scope();
    if (const auto space = space_of(node)) visit_name(node, *space);
    const Temporarily error(error_, node.is("ERROR"_k) ? node : error_);
    // The name of a function expression has a scope of its own.
    const Node own_name =
        node.is("function_expression"_k, "generator_function"_k) ? node.child("name"_f) : Node();
    const auto around = return_to(own_name ? open(ScopeKind::block, node) : scope());
    const auto kind = scope_opened_by(node);
    const ScopeId inner = kind ? open(*kind, node) : scope();
    if (is_function(node)) {
      const Problem problem = problem_in(node);
      unit_.scopes[inner].untrusted = static_cast<bool>(problem);
      unit_.add_function(name_of(node), node.span(), problem);
    }
    for (const Node child : node.children()) {
      const auto place = return_to(child == own_name || stands_outside(child) ? scope() : inner);
      visit(child);
    }
  }

  ScopeId open(ScopeKind kind, Node owner) {
    const ScopeId id = names_.add_scope(kind, scope(), owner.code_span());
    const ScopeFacts around = unit_.scopes[scope()];
    unit_.scopes.push_back({.owner = owner,
                            .frame = kind == ScopeKind::block ? around.frame : id,
                            .untrusted = around.untrusted});
    return id;
  }

  [[nodiscard]] Problem problem_in(Node code) const {
    if (error_) return {"syntax-error", error_.span().begin};
    if (code.has_error()) return syntax_problem_in(code);
    if (const auto at = unit_.misread.first_in(code.span())) return {"unknown-construct", *at};
    const auto at = unit_.escaped_names.first_in(code.span());
    return at ? Problem{"escaped-name", *at} : Problem{};
  }

  void visit_name(Node name, NameSpace space) {
    if (name.parent().is("labeled_statement"_k)) {
      bind(name, {.kind = BindingKind::label, .space = space});
    } else if (space == NameSpace::ordinary && access_of(name) == Access::declare) {
      declare_name(name);
    } else {
      mention(name, space);
    }
  }

  BindingFacts& bind(Node name, Binding binding) {
    const BindingId id = declare(name, std::move(binding));
    unit_.binding_by_node[name.index()] = id;
    unit_.bindings.resize(names_.bindings().size());
    return unit_.bindings[id];
  }

  /// The defaults of parameters do not see what the body declares.
  BindingFacts& bind_in_body(Node name, BindingKind kind, ScopeId home) {
    const Node owner = unit_.scopes[home].owner;
    const Offset body =
        is_function(owner) || owner.is("catch_clause"_k) ? owner.child("body"_f).span().begin : 0;
    return bind(name, {.kind = kind, .scope = home, .visible_from = name.span().begin < body ? 0 : body});
  }

  void declare_name(Node name) {
    const Node target = pattern_around(name);
    const Node owner = target.parent();
    // A function in a block, or the export of a namespace, is seen beyond its scope.
    unit_.hides_undefined |= name.text() == "undefined" || name.text() == "NaN" || name.text() == "Infinity";
    if (owner.is("variable_declarator"_k)) {
      declare_variable(name, owner.parent().all_children().front().kind(), owner.span().end);
    } else if (owner.is("for_in_statement"_k)) {
      declare_variable(name, owner.child("kind"_f).kind(), owner.child("right"_f).span().end);
    } else if (owner.is("formal_parameters"_k, "arrow_function"_k, "catch_clause"_k, "index_signature"_k)) {
      const BindingKind kind =
          is_signature(unit_.scopes[scope()].owner) ? BindingKind::member : BindingKind::parameter;
      bind(name, {.kind = kind}).ready_at = target.span().end;
    } else if (is_function(owner) || owner.is("function_signature"_k)) {
      declare_function(name, owner);
    } else if (is_class(owner) || is_namespace(owner) || owner.is("enum_declaration"_k)) {
      bind_in_body(name, BindingKind::type, scope()).unstable = true;
      if (!is_class(owner)) unit_.contested.insert(name.text());
    } else {
      bind(name, {.kind = BindingKind::import}).unstable = true;
    }
  }

  void declare_variable(Node name, Symbol keyword, Offset ready_at) {
    if (keyword != "var"_k) {
      BindingFacts& facts = bind_in_body(name, BindingKind::variable, scope());
      facts.constant = keyword != "let"_k;
      // A later case can be entered without passing the declaration.
      facts.ready_at =
          unit_.scopes[scope()].owner.is("switch_body"_k) ? std::numeric_limits<Offset>::max() : ready_at;
      return;
    }
    const ScopeId frame = unit_.scopes[scope()].frame;
    // In `catch (e) { var e = 1; }` one token declares one variable and assigns another.
    for (ScopeId inner = scope(); inner > frame; inner = names_.scope(inner).parent) {
      if (names_.declared_in(inner, name.text())) unit_.contested.insert(name.text());
    }
    bind_in_body(name, BindingKind::variable, frame);
  }

  void declare_function(Node name, Node function) {
    const bool is_expression = function.is("function_expression"_k, "generator_function"_k);
    bind_in_body(name, BindingKind::function, scope()).constant = is_expression;
    // Sloppy mode may also make a function in a block a variable of the function around.
    const bool in_block =
        unit_.scopes[scope()].frame != scope() || function.parent().is("if_statement"_k, "else_clause"_k);
    if (!is_expression && in_block && !unit_.is_strict) unit_.contested.insert(name.text());
  }

  void resolve(Node name, NameSpace space) override {
    unit_.binding_by_node[name.index()] = refer(name, space);
  }

  void finish() override {
    unit_.bindings.resize(names_.bindings().size());
    for (const Node node : unit_.tree.root().descendants()) {
      if (const auto id = unit_.binding_of(node)) unit_.bindings[*id].mentions.push_back(node);
    }
  }

  Unit& unit_;
  NameTable& names_;
  /// The unparsed text around the node, if there is any.
  Node error_;
};

}  // namespace

void find_names(Unit& unit) {
  ScriptNames(unit).run();
}

bool is_one_of_several(const Unit& unit, Node function) {
  const Node name = function.child("name"_f);
  const auto id = unit.binding_of(name);
  return !id || unit.contested.contains(name.text()) || !unit.only_declaration(*id);
}

bool is_captured(const Unit& unit, BindingId id) {
  const BindingFacts& facts = unit.bindings[id];
  const ScopeId frame = unit.scopes[unit.names.binding(id).scope].frame;
  return facts.unstable || std::ranges::any_of(facts.mentions, [&](Node mention) {
           return unit.facts_around(mention).frame != frame;
         });
}

}  // namespace metamorphic::javascript
