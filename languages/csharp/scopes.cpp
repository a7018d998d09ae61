// Builds the scopes, and resolves every simple name. A local is in scope in its whole block, also above its
// declaration, so all names are declared before any is resolved.

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "kinds/csharp.hpp"
#include "languages/csharp/unit.hpp"

namespace metamorphic::csharp {
namespace {

enum class Role : std::uint8_t {
  ignored,
  value,
  type,
  label_use,
  label,
  variable,
  parameter,
  function,
  member,
  type_parameter,
  range
};

/// Whether it is the `x` of `new T { x = 1 }`.
bool names_initialised_member(Node name) {
  const Node list = name.parent().parent();
  if (name.field() != "left"_f || !name.parent().is("assignment_expression"_k)) return false;
  return list.is("anonymous_object_creation_expression"_k) ||
         (list.is("initializer_expression"_k) &&
          list.parent().is("object_creation_expression"_k, "implicit_object_creation_expression"_k,
                           "assignment_expression"_k));
}

/// Whether it is the `a` of the pattern `{ a.b: 1 }`.
bool names_matched_member(Node name) {
  while (name.parent().is("member_access_expression"_k)) name = name.parent();
  return name.parent().is("subpattern"_k) && name.parent().child_of_kind(":"_k) &&
         name.parent().first_child() == name;
}

bool is_followed_by(Node node, Symbol token) {
  bool is_next = false;
  for (const Node child : node.parent().all_children()) {
    if (is_next) return child.is(token);
    is_next = child == node;
  }
  return false;
}

Role role_of_declared(Node owner) {
  switch (owner.kind()) {
    case "variable_declarator"_k:
      return owner.parent().parent().is("field_declaration"_k, "event_field_declaration"_k) ? Role::member
                                                                                            : Role::variable;
    case "declaration_expression"_k:
      return is_false_declaration(owner) ? Role::value : Role::variable;
    case "tuple_pattern"_k:
    case "catch_declaration"_k:
    case "declaration_pattern"_k:
    case "var_pattern"_k:
    case "recursive_pattern"_k:
    case "list_pattern"_k:
    case "parenthesized_variable_designation"_k:
      return Role::variable;
    case "parameter"_k:
      return declares_type(owner.parent().parent()) ? Role::member : Role::parameter;
    case "parameter_list"_k:
    case "bracketed_parameter_list"_k:
      return declares_type(owner.parent()) ? Role::member : Role::parameter;
    case "local_function_statement"_k:
      return Role::function;
    case "type_parameter"_k:
      return Role::type_parameter;
    case "from_clause"_k:
      return Role::range;
    case "receiver_parameter"_k:
      return Role::member;
    case "method_declaration"_k:
    case "property_declaration"_k:
    case "event_declaration"_k:
      return owner.child_of_kind("explicit_interface_specifier"_k) ? Role::ignored : Role::member;
    default:
      return declares_type(owner) ? Role::member : Role::ignored;
  }
}

Role role_of(Node name) {
  const Node parent = name.parent();
  if (name.is("implicit_parameter"_k)) return Role::parameter;
  if (name.field() == "name"_f) return parent.is("attribute"_k) ? Role::type : role_of_declared(parent);
  if (name.field() == "type"_f || name.field() == "returns"_f) return Role::type;
  switch (parent.kind()) {
    case "generic_name"_k:
      if (parent.field() == "name"_f) return Role::ignored;
      return parent.field() == "function"_f ? Role::value : Role::type;
    case "qualified_name"_k:
    case "type_argument_list"_k:
    case "base_list"_k:
      return Role::type;
    case "is_expression"_k:
    case "as_expression"_k:
      return name.field() == "right"_f ? Role::type : Role::value;
    case "constant_pattern"_k:
      // Right after `is`, the compiler looks for a type before a constant.
      return parent.parent().is("is_pattern_expression"_k) ? Role::type : Role::value;
    case "foreach_statement"_k:
      return name.field() == "left"_f ? Role::variable : Role::value;
    case "labeled_statement"_k:
      return Role::label;
    case "goto_statement"_k:
      return parent.child_of_kind("case"_k) ? Role::value : Role::label_use;
    case "anonymous_object_creation_expression"_k:
    case "with_initializer"_k:
      return is_followed_by(name, "="_k) ? Role::ignored : Role::value;
    case "let_clause"_k:
    case "join_clause"_k:
      return is_followed_by(name, "="_k) || is_followed_by(name, "in"_k) ? Role::range : Role::value;
    case "join_into_clause"_k:
    case "query_expression"_k:
      return Role::range;
    default:
      return names_initialised_member(name) || names_matched_member(name) ? Role::ignored : Role::value;
  }
}

/// The body of a branch or a loop is a scope, with or without braces.
bool is_embedded(Node node) {
  const Node parent = node.parent();
  if (parent.is("if_statement"_k)) return node.field() != "condition"_f;
  if (parent.is("lock_statement"_k, "fixed_statement"_k)) return node == last_operand(parent);
  return node.field() == "body"_f && parent.is("while_statement"_k, "do_statement"_k, "for_statement"_k,
                                               "foreach_statement"_k, "using_statement"_k);
}

std::optional<ScopeKind> scope_opened_by(Node node) {
  if (declares_type(node)) return ScopeKind::type;
  if (is_function(node) || is_closure(node) ||
      node.is("method_declaration"_k, "constructor_declaration"_k, "operator_declaration"_k,
              "conversion_operator_declaration"_k, "local_function_statement"_k, "indexer_declaration"_k,
              "property_declaration"_k) ||
      (node.is("variable_declarator"_k) && role_of_declared(node) == Role::member))
    return ScopeKind::function;
  const bool opens = node.is("block"_k, "switch_body"_k, "switch_expression_arm"_k, "catch_clause"_k,
                             "while_statement"_k, "do_statement"_k, "for_statement"_k, "foreach_statement"_k,
                             "using_statement"_k, "fixed_statement"_k);
  return opens || is_embedded(node) ? std::optional(ScopeKind::block) : std::nullopt;
}

class NameFinder {
 public:
  explicit NameFinder(Unit& unit) : unit_(unit), names_(unit.names) {}

  void run() {
    // The locals of top-level statements are in scope in the types of their file too.
    const Node root = unit_.tree->root();
    const ScopeId top = top_level_span(*unit_.tree) ? names_.add_scope(ScopeKind::function, NameTable::file,
                                                                       names_.scope(NameTable::file).span)
                                                    : NameTable::file;
    for (const Node item : root.children()) visit(item, {top, top});
    for (const Mention& mention : mentions_) resolve(mention);
    spread_doubts();
    names_.seal();
  }

 private:
  struct Place {
    /// Where names are looked up, and where they are declared. The two differ in a section of a `switch`.
    ScopeId scope;
    ScopeId home;
    bool in_query = false;
  };
  struct Mention {
    Node name;
    Role role;
    Place place;
  };

  void visit(Node node, Place place) {
    if (node.is("using_directive"_k, "enum_member_declaration_list"_k)) return;
    if (node.is("identifier"_k, "implicit_parameter"_k)) return note(node, place);
    if (node.child("expression"_f).is("this"_k))
      unit_.scopes_of_this[node.child("expression"_f).index()] = place.scope;
    const Place outer = place;
    if (const auto kind = scope_opened_by(node))
      place.scope = place.home = names_.add_scope(*kind, place.scope, node.span());
    if (node.is("switch_body"_k)) return visit_sections(node, place);
    place.in_query |= node.is("query_expression"_k);
    if (is_closure(node)) place.in_query = false;
    if (node.is("accessor_declaration"_k) && is_function(node) && node.child("name"_f).text() != "get") {
      doubt(names_.declare({.name = "value",
                            .kind = BindingKind::parameter,
                            .scope = place.scope,
                            .pin = &guards::fixed_name}));
    }
    for (const Node child : node.children()) {
      const bool is_own_name = child.field() == "name"_f && child.is("identifier"_k);
      visit(child, is_own_name ? outer : place);
    }
  }

  /// The grammar makes a section of each label. Labels that share their statements share a scope.
  void visit_sections(Node body, Place place) {
    const std::vector<Node> sections = body.children().to_vector();
    for (std::size_t first = 0, last = 0; first < sections.size(); first = ++last) {
      while (last + 1 < sections.size() && !child_after(sections[last], ":"_k)) ++last;
      const ScopeId own = names_.add_scope(ScopeKind::block, place.scope,
                                           {sections[first].span().begin, sections[last].span().end});
      for (std::size_t index = first; index <= last; ++index) {
        const Offset colon = sections[index].child_of_kind(":"_k).span().begin;
        for (const Node part : sections[index].children())
          visit(part, {own, part.span().begin < colon ? own : place.scope});
      }
    }
  }

  void note(Node name, Place place) {
    const Role role = role_of(name);
    if (role == Role::ignored) return;
    if (role <= Role::label_use) return mentions_.push_back({name, role, place});
    Binding binding{.name = std::string(name_of(name)), .scope = place.home};
    if (role == Role::label) binding.space = NameSpace::label;
    binding.kind = kind_of(role);
    binding.shared = role == Role::member;
    const BindingId id = names_.declare(std::move(binding));
    names_.add_use({name.span(), id, place.scope, true, true});
    const bool is_first = unit_.declarations.try_emplace(id, name).second;
    // What a query declares is put into the scope around it, which is wider than the compiler's.
    if (!is_first || place.in_query || name_of(name) == "field" ||
        (role != Role::member && is_contextual_keyword(name_of(name))))
      doubt(id);
  }

  static BindingKind kind_of(Role role) {
    switch (role) {
      case Role::label:
        return BindingKind::label;
      case Role::parameter:
        return BindingKind::parameter;
      case Role::function:
        return BindingKind::function;
      case Role::member:
        return BindingKind::member;
      case Role::type_parameter:
        return BindingKind::type;
      default:
        return BindingKind::variable;
    }
  }

  void resolve(const Mention& mention) {
    const auto [name, role, place] = mention;
    const NameSpace space = role == Role::label_use ? NameSpace::label : NameSpace::ordinary;
    const auto found = names_.visible_at(place.scope, name.span().begin, name_of(name), space);
    const BindingId id = found ? *found : names_.external(name_of(name), space);
    names_.add_use({name.span(), id, place.scope});
    Binding& binding = names_.binding(id);
    if (!binding.holds_value() && binding.kind != BindingKind::function) return;
    // The grammar may have taken a variable for a type, and the compiler may take it for one.
    if (role == Role::type || unit_.type_around(place.scope) != unit_.type_around(binding.scope)) doubt(id);
    if (binding.holds_value() && (name.parent().is("generic_name"_k) || precedes_declaration(name, id)))
      doubt(id);
    binding.shared |= place.in_query;
    for (ScopeId scope = place.scope; scope > binding.scope; scope = names_.scope(scope).parent)
      binding.shared |= names_.scope(scope).kind == ScopeKind::function;
  }

  [[nodiscard]] bool precedes_declaration(Node name, BindingId id) const {
    const auto declared = unit_.declarations.find(id);
    if (declared == unit_.declarations.end()) return false;
    Node loop = declared->second;
    while (loop && loop.field() != "left"_f &&
           loop.parent().is("foreach_statement"_k, "tuple_pattern"_k, "tuple_expression"_k, "argument"_k,
                            "declaration_expression"_k))
      loop = loop.parent();
    const bool is_iterated = loop.parent().is("foreach_statement"_k) &&
                             loop.parent().child("right"_f).span().contains(name.span());
    return is_iterated || name.span().begin < declared->second.span().begin;
  }

  void doubt(BindingId id) {
    unit_.doubted.insert(id);
    names_.binding(id).shared = true;
    names_.pin(
        id, is_contextual_keyword(names_.binding(id).name) ? guards::fixed_name : guards::ambiguous_binding);
  }

  /// A use that does not mean a doubted local may mean any namesake around it.
  void spread_doubts() {
    for (const BindingId id : std::vector(unit_.doubted.begin(), unit_.doubted.end())) {
      if (names_.binding(id).kind == BindingKind::member) continue;
      for (ScopeId scope = names_.binding(id).scope; scope > NameTable::file;) {
        scope = names_.scope(scope).parent;
        const auto outer = names_.declared_in(scope, names_.binding(id).name);
        if (outer && names_.binding(*outer).kind != BindingKind::member) doubt(*outer);
      }
    }
  }

  Unit& unit_;
  NameTable& names_;
  std::vector<Mention> mentions_;
};

}  // namespace

void find_names(Unit& unit) {
  NameFinder(unit).run();
}

}  // namespace metamorphic::csharp
