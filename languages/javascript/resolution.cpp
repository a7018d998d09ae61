#include "languages/javascript/resolution.hpp"

#include <limits>

#include "kinds/javascript.hpp"
#include "languages/common/escapes.hpp"
#include "languages/javascript/syntax.hpp"

namespace metamorphic::javascript {
namespace {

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

class Resolver {
 public:
  explicit Resolver(Program& program) : program_(program), names_(program.names) {}

  void run() {
    std::vector<std::pair<Node, NameSpace>> mentions;
    for (const Node node : program_.tree.root().descendants()) {
      if (const auto space = space_of(node)) {
        mentions.emplace_back(node, *space);
        if (node.is("shorthand_property_identifier_pattern"_k)) program_.properties.insert(node.text());
        if (*space == NameSpace::ordinary && access_of(node) == Access::declare) declare(node);
        if (node.parent().is("labeled_statement"_k))
          bind(node, {.kind = BindingKind::label, .space = *space, .scope = program_.scope_of(node)});
      } else {
        note(node);
      }
    }
    for (const auto& [node, space] : mentions) resolve(node, space);
    names_.seal();
  }

 private:
  void note_string(Node string) {
    std::string_view value = string.text().substr(1, string.text().size() - 2);
    if (value.find('\\') != std::string_view::npos)
      value = program_.spellings->emplace_back(with_escapes_read(value));
    note_value(string, value);
  }

  /// `"to" + "String"`
  void note_joined_strings(Node sum) {
    std::string value;
    for (std::vector<Node> parts{sum}; !parts.empty();) {
      const Node part = unwrapped(parts.back());
      parts.pop_back();
      if (is_sum(part)) {
        parts.insert(parts.end(), {part.child("right"_f), part.child("left"_f)});
      } else if (part.is("string"_k)) {
        value += with_escapes_read(part.text().substr(1, part.text().size() - 2));
      } else {
        return;
      }
    }
    note_value(sum, program_.spellings->emplace_back(std::move(value)));
  }

  [[nodiscard]] static bool is_sum(Node node) {
    return node.is("binary_expression"_k) && operator_of(node) == "+"_k;
  }

  void note_value(Node string, std::string_view value) {
    program_.string_by_node.emplace(string.index(), value);
    program_.strings.insert(value);
    for (const std::string_view word : names_in(value)) program_.words_in_strings.insert(word);
    if (!value.empty() && (string.field() == "index"_f || string.parent().is("pair_pattern"_k)))
      program_.properties.insert(value);
  }

  void note(Node node) {
    if (node.is("string"_k, "template_string"_k) && node.span().size() > 1 &&
        !node.child_of_kind("template_substitution"_k))
      note_string(node);
    if (is_sum(node) && !is_sum(wrapped(node).parent())) note_joined_strings(node);
    if (node.is("property_identifier"_k)) program_.properties.insert(node.text());
    if (node.is("undefined"_k) && access_of(node) == Access::declare) program_.hides_undefined = true;
    if (node.is("string_fragment"_k)) {
      for (const std::string_view word : names_in(node.text())) program_.words_in_strings.insert(word);
    }
    // The parts of `namespace a.b` are declarations, and `import x = a.b` looks past variables.
    if (node.is("import_alias"_k) || (node.field() == "name"_f && is_namespace(node.parent()))) {
      for (const std::string_view word : names_in(node.text())) program_.contested.insert(word);
    }
  }

  BindingFacts& bind(Node name, Binding binding) {
    binding.name = name.text();
    const BindingId id = names_.declare(std::move(binding));
    program_.binding_by_node[name.index()] = id;
    program_.bindings.resize(names_.bindings().size());
    return program_.bindings[id];
  }

  /// The defaults of parameters do not see what the body declares.
  BindingFacts& bind_in_body(Node name, BindingKind kind, ScopeId scope) {
    const Node owner = program_.scopes[scope].owner;
    const Offset body =
        is_function(owner) || owner.is("catch_clause"_k) ? owner.child("body"_f).span().begin : 0;
    return bind(name, {.kind = kind, .scope = scope, .visible_from = name.span().begin < body ? 0 : body});
  }

  void declare(Node name) {
    const Node target = pattern_around(name);
    const Node owner = target.parent();
    const ScopeId scope = program_.scope_of(name);
    program_.hides_undefined |= name.text() == "undefined";
    if (owner.is("variable_declarator"_k)) {
      declare_variable(name, (*owner.parent().all_children()).kind(), owner.span().end);
    } else if (owner.is("for_in_statement"_k)) {
      declare_variable(name, owner.child("kind"_f).kind(), owner.child("right"_f).span().end);
    } else if (owner.is("formal_parameters"_k, "arrow_function"_k, "catch_clause"_k, "index_signature"_k)) {
      const BindingKind kind =
          is_signature(program_.scopes[scope].owner) ? BindingKind::member : BindingKind::parameter;
      bind(name, {.kind = kind, .scope = scope}).ready_at = target.span().end;
    } else if (is_function(owner) || owner.is("function_signature"_k)) {
      declare_function(name, owner, scope);
    } else if (is_class(owner) || is_namespace(owner) || owner.is("enum_declaration"_k)) {
      bind_in_body(name, BindingKind::type, scope).unstable = true;
      if (!is_class(owner)) program_.contested.insert(name.text());
    } else {
      bind(name, {.kind = BindingKind::import, .scope = scope}).unstable = true;
    }
  }

  void declare_variable(Node name, Symbol keyword, Offset ready_at) {
    const ScopeId scope = program_.scope_of(name);
    if (keyword != "var"_k) {
      BindingFacts& facts = bind_in_body(name, BindingKind::variable, scope);
      facts.constant = keyword != "let"_k;
      // A later case can be entered without passing the declaration.
      facts.ready_at =
          program_.scopes[scope].owner.is("switch_body"_k) ? std::numeric_limits<Offset>::max() : ready_at;
      return;
    }
    const ScopeId frame = program_.scopes[scope].frame;
    // In `catch (e) { var e = 1; }` one token declares one variable and assigns another.
    for (ScopeId inner = scope; inner > frame; inner = names_.scope(inner).parent) {
      if (names_.declared_in(inner, name.text())) program_.contested.insert(name.text());
    }
    bind_in_body(name, BindingKind::variable, frame);
  }

  void declare_function(Node name, Node function, ScopeId scope) {
    const bool is_expression = function.is("function_expression"_k, "generator_function"_k);
    bind_in_body(name, BindingKind::function, scope).constant = is_expression;
    // Sloppy mode may also make a function in a block a variable of the function around.
    const bool in_block =
        program_.scopes[scope].frame != scope || function.parent().is("if_statement"_k, "else_clause"_k);
    if (!is_expression && in_block && !program_.is_strict) program_.contested.insert(name.text());
  }

  void resolve(Node name, NameSpace space) {
    const ScopeId scope = program_.scope_of(name);
    std::optional<BindingId> id = program_.binding_of(name);
    const bool declares = id.has_value();
    if (!id && space != NameSpace::tag) id = names_.visible_at(scope, name.span().begin, name.text(), space);
    if (!id) id = names_.external(name.text(), space);
    program_.binding_by_node[name.index()] = id;
    program_.bindings.resize(names_.bindings().size());
    program_.bindings[*id].mentions.push_back(name);
    names_.add_use({.span = name.span(), .binding = *id, .scope = scope, .declares = declares});
  }

  Program& program_;
  NameTable& names_;
};

}  // namespace

void resolve_names(Program& program) {
  Resolver(program).run();
}

}  // namespace metamorphic::javascript
