// Finds the scopes and functions of a file, and every place that names a variable.

#include <algorithm>
#include <utility>

#include "languages/common/name_finder.hpp"
#include "languages/python/unit.hpp"

namespace metamorphic::python {
namespace {

using Role = Mention::Role;

/// After a syntax error elsewhere, the grammar may have ended a function before its body ends.
bool is_cut_short(const Tree& tree, Node function) {
  const std::uint32_t column = tree.lines().place_of(function.span().begin).column;
  const std::size_t next = tree.text().find_first_not_of(" \t\r\n", function.span().end);
  return next != std::string::npos && tree.lines().place_of(static_cast<Offset>(next)).column > column;
}

/// In `f"{a or b:=5}"` the colon starts a format, though the grammar sees `:=`.
bool is_format(Node walrus) {
  Node outer = walrus.parent();
  while (outer && outer.span().end == walrus.span().end) outer = outer.parent();
  return outer.is("interpolation"_k, "format_expression"_k);
}

class PythonNames final : public NameFinder {
 public:
  explicit PythonNames(Unit& unit) : NameFinder(unit), unit_(unit) {}

 private:
  void finish() override { resolve_names(unit_); }

  void visit(Node node) override {
    switch (node.kind()) {
      case "identifier"_k:
        return note(node, Role::reads);
      case "attribute"_k:
        unit_.attributes.push_back(node.child("attribute"_f).text());
        note_word(node.child("attribute"_f));
        return visit(node.child("object"_f));
      case "keyword_argument"_k:
        note_argument(node);
        return visit(node.child("value"_f));
      case "dictionary_splat"_k:
        note_argument(node);
        return visit_children(node);
      case "function_definition"_k:
        return visit_function(node);
      case "lambda"_k:
        return visit_callable(node);
      case "class_definition"_k:
        return visit_class(node);
      case "list_comprehension"_k:
      case "set_comprehension"_k:
      case "dictionary_comprehension"_k:
      case "generator_expression"_k:
        return visit_comprehension(node);
      case "named_expression"_k:
        return visit_walrus(node);
      case "string"_k:
        return visit_string(node);
      case "case_pattern"_k:
        return visit_pattern(node);
      case "type"_k:
      case "ERROR"_k:
      case "print_statement"_k:
      case "exec_statement"_k:
        return hide(node);
      default:
        return visit_statement(node);
    }
  }

  void note_word(Node identifier) {
    std::string name = normalized(identifier.text());
    unit_.words.insert(name == identifier.text() ? identifier.text()
                                                 : unit_.spellings.emplace_back(std::move(name)));
  }

  void note_argument(Node node) {
    if (node.is("keyword_argument"_k))
      unit_.keyword_arguments.insert(normalized(node.child("name"_f).text()));
    unit_.has_star_star_call |= node.is("dictionary_splat"_k) && node.parent().is("argument_list"_k);
  }

  void visit_statement(Node node) {
    switch (node.kind()) {
      case "global_statement"_k:
      case "nonlocal_statement"_k:
        for (const Node name : node.children())
          note(name, node.is("global_statement"_k) ? Role::global : Role::nonlocal);
        return;
      case "delete_statement"_k:
        return bind(node.first_child(), Role::deletes);
      case "import_statement"_k:
      case "import_from_statement"_k:
      case "future_import_statement"_k:
        return visit_import(node);
      case "type_alias_statement"_k:
        // `type(x).y = 1` parses as one of these too.
        if (const Node left = node.child("left"_f).first_child(); left.is("identifier"_k, "generic_type"_k)) {
          note(left.is("identifier"_k) ? left : left.first_child(), Role::binds, BindingKind::type);
        }
        return hide(node);
      case "assignment"_k:
        // `(x): int` does not make `x` local.
        if (!node.child("right"_f) && node.child("left"_f).is("tuple_pattern"_k)) return hide(node);
        return visit_with_targets(node);
      case "call"_k:
        if (const Node type = node.child("arguments"_f).first_child();
            type.is("string"_k) && node.child("function"_f).text().ends_with("cast"))
          hide(type);
        return visit_children(node);
      default:
        return visit_with_targets(node);
    }
  }

  void visit_with_targets(Node node) {
    const bool assigns = node.is("assignment"_k, "augmented_assignment"_k, "for_statement"_k);
    for (const Node child : node.children()) {
      const bool is_target = child.field() == "alias"_f || (assigns && child.field() == "left"_f);
      is_target ? bind(child, Role::binds) : visit(child);
    }
  }

  void note(Node identifier, Role role, BindingKind kind = BindingKind::variable,
            const Guard* pin = nullptr) {
    unit_.mentions.push_back(
        {normalized(identifier.text()), identifier, scope(), role, kind, pin != nullptr ? pin : pin_});
  }

  /// Annotations may be kept as text, and unparsed text may be anything: each word in them may name a
  /// variable.
  void hide(Node node) {
    for (const std::string_view word : words_in(node.text())) {
      unit_.words.insert(word);
      unit_.mentions.push_back({normalized(word), node, scope(), Role::hidden});
    }
    for (const Node part : node.descendants()) note_argument(part);
  }

  void bind(Node target, Role role) {
    if (target.is("identifier"_k)) return note(target, role);
    if (!is_list_of_targets(target)) return visit(target);
    for (const Node part : target.children()) bind(part, role);
  }

  void visit_import(Node node) {
    for (const Node part : node.descendants()) {
      if (part.is("identifier"_k)) note_word(part);
      unit_.has_star_import |= part.is("wildcard_import"_k);
      if (part.field() != "name"_f || part.parent() != node) continue;
      const Node alias = part.child("alias"_f);
      const std::string_view path =
          (node.is("import_statement"_k) ? part : node.child("module_name"_f)).text();
      if (!node.is("future_import_statement"_k))
        unit_.imports.insert(path.substr(0, path.find_first_of(". \t")));
      // Without `as`, the name also says what to import. `import x as x` marks a re-export.
      const bool is_fixed = !alias || alias.text() == part.child("name"_f).text();
      note(alias ? alias : part.first_child(), Role::binds, BindingKind::import,
           is_fixed ? &guards::fixed_name : nullptr);
    }
  }

  void visit_function(Node node) {
    const Node name = node.child("name"_f);
    const bool is_broken =
        node.has_error() || (unit_.tree.root().has_error() && is_cut_short(unit_.tree, node));
    unit_.add_function(std::string(name.text()), node.code_span(),
                       is_broken ? Problem{"syntax-error", first_error_in(node)} : Problem{});
    if (name) note(name, Role::binds, BindingKind::function);
    is_broken ? hide(node) : visit_callable(node);
  }

  /// Defaults and annotations belong to the scope around.
  void visit_callable(Node node) {
    const Node parameters = node.child("parameters"_f);
    hide(node.child("return_type"_f));
    for (const Node parameter : parameters.children()) {
      hide(parameter.child("type"_f));
      visit(parameter.child("value"_f));
    }
    const auto generic = return_to(scope_of_type_parameters(node));
    const auto inner = enter(ScopeKind::function, node.span());
    unit_.callables.push_back({node, scope()});
    bind_parameters(parameters, BindingKind::parameter);
    visit(node.child("body"_f));
  }

  void bind_parameters(Node list, BindingKind kind) {
    for (Node parameter : list.children()) {
      while (parameter && !parameter.is("identifier"_k)) parameter = parameter.first_child();
      if (parameter) note(parameter, Role::binds, kind);
    }
  }

  void visit_class(Node node) {
    note(node.child("name"_f), Role::binds, BindingKind::type);
    node.child("type_parameters"_f) ? hide(node.child("superclasses"_f))
                                    : visit(node.child("superclasses"_f));
    const auto generic = return_to(scope_of_type_parameters(node));
    const auto inner = enter(ScopeKind::type, node.span());
    for (const Node part : node.children()) {
      if (part.field() == "body"_f || part.is("ERROR"_k)) visit(part);
    }
  }

  /// The current one if there are none.
  ScopeId scope_of_type_parameters(Node definition) {
    const Node parameters = definition.child("type_parameters"_f);
    if (!parameters) return scope();
    hide(parameters);
    const auto inner = enter(ScopeKind::block, definition.span());
    bind_parameters(parameters, BindingKind::type);
    return scope();
  }

  /// The first iterable is evaluated in the scope around.
  void visit_comprehension(Node node) {
    const Node first = node.child_of_kind("for_in_clause"_k);
    for (const Node iterable : first.children("right"_f)) visit(iterable);
    const auto inner = enter(ScopeKind::block, node.span());
    for (const Node clause : node.children()) {
      if (!clause.is("for_in_clause"_k)) {
        visit(clause);
        continue;
      }
      for (const Node part : clause.children()) {
        if (part.field() == "left"_f) bind(part, Role::binds);
        if (part.field() == "right"_f && clause != first) visit(part);
      }
    }
  }

  void visit_walrus(Node node) {
    if (is_format(node)) return hide(node);
    note(node.child("name"_f), Role::binds);
    visit(node.child("value"_f));
  }

  void visit_string(Node node) {
    const bool is_template = has_prefix(node, "tT");
    for (const Node part : node.children()) {
      if (part.is("interpolation"_k)) {
        // `f"{x=}"` and template strings keep the text of their expressions.
        const bool keeps_text =
            is_template || std::ranges::any_of(part.descendants(), [](Node inner) {
              return inner.is("interpolation"_k, "format_expression"_k) && inner.child_of_kind("="_k);
            });
        const Temporarily pin(pin_, keeps_text ? &guards::spelling_observed : pin_);
        visit_children(part);
      } else if (is_formatted(node) && part.is("string_content"_k) &&
                 part.text().find('{') != std::string_view::npos) {
        hide(part);
      }
    }
  }

  void visit_pattern(Node node) {
    const Node first = node.first_child();
    if (node.is("identifier"_k)) return note(node, Role::binds);
    if (node.is("dotted_name"_k)) {
      const bool captures = first.span() == node.span() && !node.parent().is("class_pattern"_k);
      return note(first, captures ? Role::binds : Role::reads);
    }
    if (node.is("string"_k)) return visit_string(node);
    if (node.is("keyword_pattern"_k)) note_word(first);
    for (const Node part : node.children()) {
      if (part != first || !node.is("keyword_pattern"_k)) visit_pattern(part);
    }
  }

  Unit& unit_;
  const Guard* pin_ = nullptr;
};

}  // namespace

void find_names(Unit& unit) {
  PythonNames(unit).run();
}

}  // namespace metamorphic::python
