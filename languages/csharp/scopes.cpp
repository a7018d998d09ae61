// Builds the scopes, and resolves every simple name. A local is in scope in its whole block, also above its
// declaration, so all names are declared before any is resolved.

#include "languages/common/name_finder.hpp"
#include "languages/csharp/unit.hpp"

namespace metamorphic::csharp {
namespace {

/// What an identifier does: nothing, look up a name, or declare one.
struct Role {
  enum class Kind : std::uint8_t { ignored, use, declaration };

  Kind kind = Kind::ignored;
  /// A use as a type has the space `tag`, though it finds any name.
  NameSpace space = NameSpace::ordinary;
  BindingKind declares = BindingKind::variable;
};

constexpr Role declaring(BindingKind kind, NameSpace space = NameSpace::ordinary) {
  return {Role::Kind::declaration, space, kind};
}

namespace role {
constexpr Role ignored;
constexpr Role value{Role::Kind::use};
constexpr Role type{Role::Kind::use, NameSpace::tag};
constexpr Role variable = declaring(BindingKind::variable);
constexpr Role parameter = declaring(BindingKind::parameter);
constexpr Role member = declaring(BindingKind::member);
}  // namespace role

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
  name = outermost(name, "member_access_expression"_k);
  return name.parent().is("subpattern"_k) && name.parent().child_of_kind(":"_k) &&
         name.parent().first_child() == name;
}

Role role_of_declared(Node owner) {
  switch (owner.kind()) {
    case "variable_declarator"_k:
      return owner.parent().parent().is("field_declaration"_k, "event_field_declaration"_k) ? role::member
                                                                                            : role::variable;
    case "declaration_expression"_k:
      return is_false_declaration(owner) ? role::value : role::variable;
    case "from_clause"_k:
    case "tuple_pattern"_k:
    case "catch_declaration"_k:
    case "declaration_pattern"_k:
    case "var_pattern"_k:
    case "recursive_pattern"_k:
    case "list_pattern"_k:
    case "parenthesized_variable_designation"_k:
      return role::variable;
    case "parameter"_k:
      return declares_type(owner.parent().parent()) ? role::member : role::parameter;
    case "parameter_list"_k:
    case "bracketed_parameter_list"_k:
      return declares_type(owner.parent()) ? role::member : role::parameter;
    case "local_function_statement"_k:
      return declaring(BindingKind::function);
    case "type_parameter"_k:
      return declaring(BindingKind::type);

    case "receiver_parameter"_k:
      return role::member;
    case "method_declaration"_k:
    case "property_declaration"_k:
    case "event_declaration"_k:
      return owner.child_of_kind("explicit_interface_specifier"_k) ? role::ignored : role::member;
    default:
      return declares_type(owner) ? role::member : role::ignored;
  }
}

Role role_of(Node name) {
  const Node parent = name.parent();
  if (name.is("implicit_parameter"_k)) return role::parameter;
  if (name.field() == "name"_f) return parent.is("attribute"_k) ? role::type : role_of_declared(parent);
  if (name.field() == "type"_f || name.field() == "returns"_f) return role::type;
  switch (parent.kind()) {
    case "generic_name"_k:
      if (parent.field() == "name"_f) return role::ignored;
      return parent.field() == "function"_f ? role::value : role::type;
    case "qualified_name"_k:
    case "type_argument_list"_k:
    case "base_list"_k:
      return role::type;
    case "is_expression"_k:
    case "as_expression"_k:
      return name.field() == "right"_f ? role::type : role::value;
    case "constant_pattern"_k:
      // Right after `is`, the compiler looks for a type before a constant.
      return parent.parent().is("is_pattern_expression"_k) ? role::type : role::value;
    case "foreach_statement"_k:
      return name.field() == "left"_f ? role::variable : role::value;
    case "labeled_statement"_k:
      return declaring(BindingKind::label, NameSpace::label);
    case "goto_statement"_k:
      return parent.child_of_kind("case"_k) ? role::value : Role{Role::Kind::use, NameSpace::label};
    case "anonymous_object_creation_expression"_k:
    case "with_initializer"_k:
      return is_followed_by(name, "="_k) ? role::ignored : role::value;
    case "let_clause"_k:
    case "join_clause"_k:
      return is_followed_by(name, "="_k) || is_followed_by(name, "in"_k) ? role::variable : role::value;
    case "join_into_clause"_k:
    case "query_expression"_k:
      return role::variable;
    default:
      return names_initialised_member(name) || names_matched_member(name) ? role::ignored : role::value;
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
      (node.is("variable_declarator"_k) && role_of_declared(node).declares == BindingKind::member))
    return ScopeKind::function;
  const bool opens = node.is("block"_k, "switch_body"_k, "switch_expression_arm"_k, "catch_clause"_k,
                             "while_statement"_k, "do_statement"_k, "for_statement"_k, "foreach_statement"_k,
                             "using_statement"_k, "fixed_statement"_k);
  return opens || is_embedded(node) ? std::optional(ScopeKind::block) : std::nullopt;
}

bool is_in_query(Node name) {
  return enclosing(name, "query_expression"_k, "lambda_expression"_k, "anonymous_method_expression"_k)
      .is("query_expression"_k);
}

class CSharpNames final : public NameFinder {
 public:
  explicit CSharpNames(Unit& unit) : NameFinder(unit), unit_(unit), names_(unit.names) {}

 private:
  std::string_view spelling_of(Node word) override { return name_of(word); }

  void visit(Node node) override {
    if (node.is("using_directive"_k, "enum_member_declaration_list"_k)) return;
    if (node.is("identifier"_k, "implicit_parameter"_k)) return note(node);
    if (node.is("member_access_expression"_k) && node.child("expression"_f).is("this"_k))
      unit_.scopes_of_this[node.child("expression"_f).index()] = scope();
    if (!node.parent() && top_level_span(unit_.tree)) {
      // The locals of top-level statements are in scope in the types of their file too.
      const auto top = enter(ScopeKind::function, names_.scope(NameTable::file).span);
      return visit_children(node);
    }
    const auto kind = scope_opened_by(node);
    if (!kind) return visit_children(node);
    const Node own_name = node.child("name"_f).is("identifier"_k) ? node.child("name"_f) : Node();
    if (own_name) note(own_name);
    const auto inner = enter(*kind, node.span());
    if (node.is("accessor_declaration"_k) && is_function(node) && node.child("name"_f).text() != "get") {
      unit_.doubt(names_.declare({.name = "value", .kind = BindingKind::parameter, .scope = scope()}),
                  guards::fixed_name);
    }
    node.is("switch_body"_k) ? visit_sections(node) : visit_children(node, own_name);
  }

  /// The grammar makes a section of each label. Labels that share their statements share a scope.
  void visit_sections(Node body) {
    const std::vector<Node> sections = body.children().to_vector();
    for (std::size_t first = 0, last = 0; first < sections.size(); first = ++last) {
      while (last + 1 < sections.size() && !sections[last].child_after(":"_k)) ++last;
      const auto own = enter(ScopeKind::block, {sections[first].span().begin, sections[last].span().end});
      for (std::size_t index = first; index <= last; ++index) {
        for (const Node part : sections[index].children()) {
          const Temporarily section(section_, follows_label(part) ? scope() : NameTable::outside);
          visit(part);
        }
      }
    }
  }

  void note(Node name) {
    const auto [action, space, kind] = role_of(name);
    if (action == Role::Kind::use) mention(name, space);
    if (action != Role::Kind::declaration) return;
    const bool is_member = kind == BindingKind::member;
    const ScopeId home = scope() == section_ ? names_.scope(section_).parent : scope();
    const BindingId id = declare(name, {.kind = kind, .space = space, .scope = home, .shared = is_member});
    // What a query declares is put into the scope around it, which is wider than the compiler's.
    if (!unit_.only_declaration(id) || is_in_query(name) || name_of(name) == "field" ||
        (!is_member && is_contextual_keyword(name_of(name))))
      doubt(id);
  }

  void resolve(Node name, NameSpace space) override {
    const BindingId id = refer(name, space == NameSpace::tag ? NameSpace::ordinary : space);
    Binding& binding = names_.binding(id);
    if (!binding.holds_value() && binding.kind != BindingKind::function) return;
    // The grammar may have taken a variable for a type, and the compiler may take it for one.
    if (space == NameSpace::tag || unit_.crosses(ScopeKind::type, scope(), id)) doubt(id);
    if (binding.holds_value() &&
        (name.parent().is("generic_name"_k) || comes_before(name, unit_.first_declaration(id))))
      doubt(id);
    binding.shared |= is_in_query(name);
    share_if_captured(id);
  }

  /// The collection of a `foreach` comes before its variables.
  static bool comes_before(Node name, Node declared) {
    Node loop = declared;
    while (loop && loop.field() != "left"_f &&
           loop.parent().is("foreach_statement"_k, "tuple_pattern"_k, "tuple_expression"_k, "argument"_k,
                            "declaration_expression"_k))
      loop = loop.parent();
    const bool is_iterated = loop.parent().is("foreach_statement"_k) &&
                             loop.parent().child("right"_f).span().contains(name.span());
    return is_iterated || name.span().begin < declared.span().begin;
  }

  void doubt(BindingId id) {
    unit_.doubt(
        id, is_contextual_keyword(names_.binding(id).name) ? guards::fixed_name : guards::ambiguous_binding);
  }

  /// A use that does not mean a doubted local may mean any namesake around it.
  void finish() override {
    for (const BindingId id : std::vector(unit_.doubted.begin(), unit_.doubted.end())) {
      if (names_.binding(id).kind == BindingKind::member) continue;
      for (ScopeId around = names_.binding(id).scope; around > NameTable::file;) {
        around = names_.scope(around).parent;
        const auto outer = names_.declared_in(around, names_.binding(id).name);
        if (outer && names_.binding(*outer).kind != BindingKind::member) doubt(*outer);
      }
    }
  }

  Unit& unit_;
  NameTable& names_;
  /// Among the statements of a section of a `switch`, its scope. What they declare belongs to all sections.
  ScopeId section_ = NameTable::outside;
};

}  // namespace

void find_names(Unit& unit) {
  CSharpNames(unit).run();
}

}  // namespace metamorphic::csharp
