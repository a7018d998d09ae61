// Builds the scopes and declares the names. `scopes_uses.cpp` resolves the others, in the order of the text.

#include <map>

#include "languages/common/name_finder.hpp"
#include "languages/java/unit.hpp"

namespace metamorphic::java {
namespace {

/// Whether it is a type of the library that gives no field to a subclass.
bool is_fieldless(const Unit& unit, Node type) {
  static const std::map<std::string_view, WordSet> by_package{
      {"java.lang", WordSet("Object Runnable AutoCloseable Comparable Iterable")},
      {"java.io", WordSet("Closeable")},
      {"java.security", WordSet("PrivilegedAction")},
      {"java.util", WordSet("Comparator Iterator")},
      {"java.util.concurrent", WordSet("Callable")},
      {"java.util.function",
       WordSet("Supplier Consumer BiConsumer Function BiFunction Predicate UnaryOperator BinaryOperator")}};
  const std::string_view name = (type.is("generic_type"_k) ? type.first_child() : type).text();
  const auto has_it = [&](const auto& package) {
    return package.second.contains(name) &&
           (package.first == "java.lang" || unit.imports(package.first, name));
  };
  return std::ranges::any_of(by_package, has_it) && !unit.own_types.contains(name) &&
         !unit.imports_unknown_types;
}

Class class_of(const Unit& unit, Node body) {
  const Node owner = body.parent();
  Class result{.name = owner.child("name"_f).text(),
               .inherits_fields = !declares_type(owner) && !is_fieldless(unit, owner.child("type"_f)),
               .inherits_methods = !owner.is("class_declaration"_k)};
  for (const Node clause : owner.children()) {
    if (!clause.is("superclass"_k, "super_interfaces"_k, "extends_interfaces"_k)) continue;
    result.inherits_methods = true;
    for (const Node type : (clause.is("superclass"_k) ? clause : clause.first_child()).children())
      result.inherits_fields |= !is_fieldless(unit, type);
  }
  return result;
}

/// `boolean` counts as an integer, and any class but `String` as a pointer.
ValueType type_named(const Unit& unit, Node type) {
  if (!type || type.text() == "var") return ValueType::unknown;
  if (type.is("integral_type"_k, "boolean_type"_k)) return ValueType::integer;
  if (type.is("floating_point_type"_k)) return ValueType::floating;
  if (type.is("array_type"_k)) return ValueType::array;
  if (type.is("annotated_type"_k)) return ValueType::unknown;
  return type.text() == "String" && !unit.own_types.contains("String") ? ValueType::text : ValueType::pointer;
}

/// `javac` looks up the names in a variable's annotations with that variable already in scope.
bool has_name_in_annotation(Node declaration) {
  for (const Node modifier : declaration.child_of_kind("modifiers"_k).children()) {
    for (const Node node : modifier.child("arguments"_f).descendants()) {
      if (node.is("identifier"_k) && node.field() != "key"_f) return true;
    }
  }
  return false;
}

/// Takes the `@param` tags of the documentation comment right before a function for uses.
void use_tags(Unit& unit, Node function, ScopeId scope) {
  constexpr std::string_view tag = "@param";
  const auto next = std::ranges::lower_bound(unit.tree.comments(), function.span().begin, {}, &Span::begin);
  if (next == unit.tree.comments().begin()) return;
  const Span comment = *std::prev(next);
  const std::string_view text = comment.of(unit.tree.text());
  if (!text.starts_with("/**") || text_before(unit.tree, function.span()).size() != comment.end) return;
  for (std::size_t at = text.find(tag); at != std::string_view::npos; at = text.find(tag, at + 1)) {
    const std::size_t begin = text.find_first_not_of(" \t\r\n*", at + tag.size());
    if (begin == at + tag.size()) continue;
    std::size_t end = begin;
    while (is_word_byte(text[end]) || text[end] == '$') ++end;
    const Span span{comment.begin + static_cast<Offset>(begin), comment.begin + static_cast<Offset>(end)};
    const std::string_view name = span.of(unit.tree.text());
    if (const auto id = unit.names.declared_in(scope, name)) {
      unit.names.add_use({span, *id, scope});
    } else {
      unit.stale_tags.insert(name);
    }
  }
}

class JavaNames final : public NameFinder {
 public:
  explicit JavaNames(Unit& unit) : NameFinder(unit), unit_(unit), names_(unit.names) {}

 private:
  void visit(Node node) override {
    if (is_class_body(node)) return visit_class(node);
    switch (node.kind()) {
      case "identifier"_k:
      case "type_identifier"_k:
        return is_declared_by_pattern(node) ? declare_pattern_variable(node)
                                            : resolve_name(unit_, node, scope());
      case "package_declaration"_k:
      case "module_declaration"_k:
        return;
      case "import_declaration"_k:
        return visit(node.first_child().child("name"_f));
      case "method_declaration"_k:
      case "constructor_declaration"_k:
      case "compact_constructor_declaration"_k:
      case "lambda_expression"_k:
      case "static_initializer"_k:
      case "field_declaration"_k:
      case "constant_declaration"_k:
      case "enum_constant"_k:
        return visit_code(node);
      case "block"_k:
      case "constructor_body"_k:
      case "switch_block"_k:
      case "for_statement"_k:
      case "catch_clause"_k:
        return is_function(node, true) ? visit_code(node) : visit_in_scope(node);
      case "labeled_statement"_k: {
        const auto inner = enter(ScopeKind::block, node.span());
        declare(node.first_child(), {.kind = BindingKind::label, .space = NameSpace::label});
        return visit_children(node, node.first_child());
      }
      case "enhanced_for_statement"_k: {
        const Node body = node.child("body"_f);
        visit_children(node, body);
        const auto inner = enter(ScopeKind::block, node.span());
        declare_variable(node, {.visible_from = body.span().begin});
        return visit(body);
      }
      case "try_with_resources_statement"_k:
        return visit_try(node);
      case "variable_declarator"_k:
      case "resource"_k:
      case "catch_formal_parameter"_k:
        declare_local(node);
        return visit_children(node);
      case "ERROR"_k: {
        const Temporarily inner(problem_, problem_ ? problem_ : Problem{"syntax-error", node.span().begin});
        return visit_children(node);
      }
      default:
        // A member type was declared with its class.
        if (declares_type(node) && !unit_.classes.contains(scope())) declare_type(node);
        return visit_children(node);
    }
  }

  [[nodiscard]] bool in_code() const {
    return unit_.scope_around(ScopeKind::function, scope()) > NameTable::file;
  }

  [[nodiscard]] Problem problem_in(Node code) const {
    if (problem_) return problem_;
    if (unit_.disguise) return {"disguised-text", *unit_.disguise};
    if (code.has_error()) return syntax_problem_in(code);
    const auto misread = unit_.misread.first_in(code.span());
    return misread ? Problem{"lambda-after-case", *misread} : Problem{};
  }

  /// A function, or an initialiser of any kind.
  void visit_code(Node node) {
    const Node parameters = node.child("parameters"_f);
    const Node body = node.child("body"_f);
    const bool is_lambda = node.is("lambda_expression"_k);
    const bool has_head = parameters || node.is("compact_constructor_declaration"_k);
    for (const Node child : node.children()) {
      if (has_head && child != parameters && child != body) visit(child);
    }
    const Temporarily problem(problem_, problem_in(node));
    if (!in_code() && !problem_) unit_.code.push_back(node);
    if (is_function(node, node.span().begin < listed_until_)) {
      const std::string_view name = has_head ? node.child("name"_f).text() : "initializer";
      unit_.add_function(std::string(is_lambda ? "lambda" : name), node.span(), problem_);
      listed_until_ = std::max(listed_until_, node.span().end);
    }
    const auto inner = enter(ScopeKind::function, node.span());
    if (!has_head) return visit_children(node);
    declare_parameters(parameters);
    if (node.is("constructor_declaration"_k, "compact_constructor_declaration"_k)) complete_parameters(node);
    if (!is_lambda) use_tags(unit_, node, scope());
    visit(body);
  }

  /// The resources are not in scope in the handlers.
  void visit_try(Node node) {
    const ScopeId outer = scope();
    const auto inner = enter(ScopeKind::block, {node.span().begin, node.child("body"_f).span().end});
    for (const Node child : node.children()) {
      const auto place = return_to(child.is("catch_clause"_k, "finally_clause"_k) ? outer : scope());
      visit(child);
    }
  }

  void visit_class(Node body) {
    const Node components = body.parent().child("parameters"_f);
    const auto inner =
        enter(ScopeKind::type, {(components ? components : body).span().begin, body.span().end});
    unit_.classes.emplace(scope(), class_of(unit_, body));
    unit_.class_scopes.emplace(body.index(), scope());
    declare_members(components);
    declare_members(body);
    visit_children(body);
  }

  void declare_members(Node list) {
    const Binding field{.kind = BindingKind::member, .shared = true};
    for (const Node member : list.children()) {
      for (const Node part : member.children_of_kind("variable_declarator"_k)) declare_variable(part, field);
      if (member.is("formal_parameter"_k)) declare_variable(member, field);
      if (member.is("enum_constant"_k)) declare(member.child("name"_f), field);
      if (member.is("method_declaration"_k)) declare_method(member);
      if (member.is("enum_body_declarations"_k)) declare_members(member);
      if (declares_type(member)) declare_type(member);
    }
  }

  void declare_type(Node type) {
    declare(type.child("name"_f),
            {.kind = BindingKind::type,
             .space = NameSpace::tag,
             .visible_from = holds_statements(type.parent()) && in_code() ? type.span().begin : 0});
  }

  void declare_method(Node method) {
    const Node name = method.child("name"_f);
    const BindingId id = declare(name, {.kind = BindingKind::function, .space = NameSpace::method});
    if (!has_modifier(method, "private"_k)) names_.pin(id, guards::outward_name);
    if (is_special_method(name.text()) || has_modifier(method, "native"_k) || is_annotated(method))
      names_.pin(id, guards::fixed_name);
  }

  void declare_parameters(Node list) {
    const Binding model{.kind = BindingKind::parameter, .visible_from = list.span().begin};
    if (list.is("identifier"_k)) declare(list, model);
    for (const Node parameter : list.children()) {
      const Node spread = parameter.child_of_kind("variable_declarator"_k);
      visit_children(parameter, spread);
      if (parameter.is("identifier"_k)) declare(parameter, model);
      if (spread || parameter.is("formal_parameter"_k)) declare_variable(spread ? spread : parameter, model);
    }
  }

  /// Pins or adds the parameters that a record gives its constructor.
  void complete_parameters(Node constructor) {
    const Node owner = constructor.parent().parent();
    if (!owner.is("record_declaration"_k)) return;
    const NodeRange components = owner.child("parameters"_f).children();
    if (constructor.is("compact_constructor_declaration"_k)) {
      for (const Node component : components) {
        const Node name =
            (component.is("spread_parameter"_k) ? component.last_child() : component).child("name"_f);
        names_.declare({.name = std::string(name.text()), .kind = BindingKind::parameter, .scope = scope()});
      }
    }
    if (names_.scope(scope()).bindings.size() != components.count()) return;
    for (const BindingId id : names_.scope(scope()).bindings) names_.pin(id, guards::fixed_name);
  }

  void declare_local(Node declarator) {
    const Node name = declarator.child("name"_f);
    if (!name ||
        declarator.parent().is("field_declaration"_k, "constant_declaration"_k, "spread_parameter"_k))
      return;
    const BindingId id = declare_variable(
        declarator,
        {.kind = in_code() ? BindingKind::variable : BindingKind::member, .visible_from = name.span().begin});
    const std::string_view value = declarator.child("value"_f).text();
    if (has_part(value, "->") || has_part(value, "::")) unit_.compiled_in.insert(id);
  }

  /// For a declarator, a parameter, a resource or a loop. `binding` gives the kind and where it is visible.
  BindingId declare_variable(Node declarator, Binding binding) {
    const Node owner = whole_declaration(declarator);
    const Node type = owner.child("type"_f);
    const Node value = owner.is("enhanced_for_statement"_k) ? Node() : declarator.child("value"_f);
    binding.type = type.text() == "var" ? type_of_literal(value) : type_named(unit_, type);
    if (declarator.child("dimensions"_f) || owner.is("spread_parameter"_k)) binding.type = ValueType::array;

    const Span rest{binding.visible_from, names_.scope(scope()).span.end};
    const BindingId id = declare(declarator.child("name"_f), std::move(binding));
    // It shares its binding with a pattern variable of the same name before it.
    if (const auto known = unit_.reaches.find(id); known != unit_.reaches.end())
      known->second.push_back({rest});
    if (has_name_in_annotation(owner)) names_.pin(id, guards::ambiguous_binding);
    return id;
  }

  static bool is_declared_by_pattern(Node name) {
    if (name.parent().is("instanceof_expression"_k)) return name.field() == "name"_f;
    return name.is("identifier"_k) && name.parent().is("type_pattern"_k, "record_pattern_component"_k);
  }

  void declare_pattern_variable(Node name) {
    const std::vector<Reach> reaches = reach_of_pattern(name);
    const bool is_certain = std::ranges::all_of(reaches, &Reach::is_certain);
    Binding binding{.scope = scope(), .visible_from = name.span().begin};
    // It may outlive the scopes of a `for` and of labels.
    const Span list = enclosing_if(name, holds_statements).span();
    while (!is_certain && names_.scope(binding.scope).kind == ScopeKind::block &&
           !names_.scope(binding.scope).span.contains(list)) {
      binding.visible_from = names_.scope(binding.scope).span.begin;
      binding.scope = names_.scope(binding.scope).parent;
    }
    const BindingId id = declare(name, std::move(binding));
    std::ranges::copy(reaches, std::back_inserter(unit_.reaches[id]));
    if (!is_certain) unit_.doubt(id);
  }

  Unit& unit_;
  NameTable& names_;
  /// That of the code around.
  Problem problem_;
  /// Where the last of the functions so far ends.
  Offset listed_until_ = 0;
};

}  // namespace

void find_names(Unit& unit) {
  JavaNames(unit).run();
}

}  // namespace metamorphic::java
