#include "languages/python/mentions.hpp"

#include <algorithm>
#include <utility>

#include "languages/python/words.hpp"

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

class MentionFinder {
 public:
  explicit MentionFinder(Module& module) : module_(module) {}

  void walk(Node node) {
    switch (node.kind()) {
      case "identifier"_k:
        return mention(node, Role::reads);
      case "attribute"_k:
        module_.attributes.push_back(node.child("attribute"_f).text());
        note_word(node.child("attribute"_f));
        return walk(node.child("object"_f));
      case "keyword_argument"_k:
        note_argument(node);
        return walk(node.child("value"_f));
      case "dictionary_splat"_k:
        note_argument(node);
        return walk_children(node);
      case "function_definition"_k:
        return walk_function(node);
      case "lambda"_k:
        return walk_callable(node);
      case "class_definition"_k:
        return walk_class(node);
      case "list_comprehension"_k:
      case "set_comprehension"_k:
      case "dictionary_comprehension"_k:
      case "generator_expression"_k:
        return walk_comprehension(node);
      case "named_expression"_k:
        return walk_walrus(node);
      case "string"_k:
        return walk_string(node);
      case "case_pattern"_k:
        return walk_pattern(node);
      case "type"_k:
      case "ERROR"_k:
      case "print_statement"_k:
      case "exec_statement"_k:
        return hide(node);
      default:
        return walk_statement(node);
    }
  }

 private:
  void walk_children(Node node) {
    for (const Node child : node.children()) walk(child);
  }

  void note_word(Node identifier) {
    std::string name = normalized(identifier.text());
    module_.words.insert(name == identifier.text() ? identifier.text()
                                                   : module_.spellings.emplace_back(std::move(name)));
  }

  void note_argument(Node node) {
    if (node.is("keyword_argument"_k))
      module_.keyword_arguments.insert(normalized(node.child("name"_f).text()));
    module_.has_star_star_call |= node.is("dictionary_splat"_k) && node.parent().is("argument_list"_k);
  }

  void walk_statement(Node node) {
    switch (node.kind()) {
      case "global_statement"_k:
      case "nonlocal_statement"_k:
        for (const Node name : node.children())
          mention(name, node.is("global_statement"_k) ? Role::global : Role::nonlocal);
        return;
      case "delete_statement"_k:
        return bind(node.first_child(), Role::deletes);
      case "import_statement"_k:
      case "import_from_statement"_k:
      case "future_import_statement"_k:
        return walk_import(node);
      case "type_alias_statement"_k:
        // `type(x).y = 1` parses as one of these too.
        if (const Node left = node.child("left"_f).first_child(); left.is("identifier"_k, "generic_type"_k)) {
          mention(left.is("identifier"_k) ? left : left.first_child(), Role::binds, BindingKind::type);
        }
        return hide(node);
      case "assignment"_k:
        // `(x): int` does not make `x` local.
        if (!node.child("right"_f) && node.child("left"_f).is("tuple_pattern"_k)) return hide(node);
        return walk_with_targets(node);
      case "call"_k:
        if (node.child("function"_f).text().ends_with("cast"))
          hide_if_string(node.child("arguments"_f).first_child());
        return walk_children(node);
      default:
        return walk_with_targets(node);
    }
  }

  void walk_with_targets(Node node) {
    const bool assigns = node.is("assignment"_k, "augmented_assignment"_k, "for_statement"_k);
    for (const Node child : node.children()) {
      const bool is_target = child.field() == "alias"_f || (assigns && child.field() == "left"_f);
      is_target ? bind(child, Role::binds) : walk(child);
    }
  }

  void mention(Node identifier, Role role, BindingKind kind = BindingKind::variable,
               const Guard* pin = nullptr) {
    module_.mentions.push_back(
        {normalized(identifier.text()), identifier, scope_, role, kind, pin != nullptr ? pin : pin_});
  }

  /// Annotations may be kept as text, and unparsed text may be anything: each word in them may name a
  /// variable.
  void hide(Node node) {
    for (const std::string_view word : words_in(node.text())) {
      module_.words.insert(word);
      module_.mentions.push_back({normalized(word), node, scope_, Role::hidden});
    }
    for (const Node part : node.descendants()) note_argument(part);
  }

  void hide_if_string(Node node) {
    if (node.is("string"_k)) hide(node);
  }

  void bind(Node target, Role role) {
    if (target.is("identifier"_k)) return mention(target, role);
    if (!target.is("pattern_list"_k, "tuple_pattern"_k, "list_pattern"_k, "list_splat_pattern"_k,
                   "list_splat"_k, "tuple"_k, "list"_k, "expression_list"_k, "parenthesized_expression"_k,
                   "as_pattern_target"_k)) {
      return walk(target);
    }
    for (const Node part : target.children()) bind(part, role);
  }

  void walk_import(Node node) {
    for (const Node part : node.descendants()) {
      if (part.is("identifier"_k)) note_word(part);
      module_.has_star_import |= part.is("wildcard_import"_k);
      if (part.field() != "name"_f || part.parent() != node) continue;
      const Node alias = part.child("alias"_f);
      const std::string_view path =
          (node.is("import_statement"_k) ? part : node.child("module_name"_f)).text();
      if (!node.is("future_import_statement"_k))
        module_.imports.insert(path.substr(0, path.find_first_of(". \t")));
      // Without `as`, the name also says what to import. `import x as x` marks a re-export.
      const bool is_fixed = !alias || alias.text() == part.child("name"_f).text();
      mention(alias ? alias : part.first_child(), Role::binds, BindingKind::import,
              is_fixed ? &guards::fixed_name : nullptr);
    }
  }

  void walk_function(Node node) {
    const Node name = node.child("name"_f);
    Function function{std::string(name.text()), node.code_span()};
    if (node.has_error() || (module_.tree.root().has_error() && is_cut_short(module_.tree, node))) {
      function.problem = "syntax-error";
      function.problem_at = first_error_in(node);
    }
    module_.functions.push_back(function);
    if (name) mention(name, Role::binds, BindingKind::function);
    function.problem.empty() ? walk_callable(node) : hide(node);
  }

  /// Defaults and annotations belong to the scope around.
  void walk_callable(Node node) {
    const Node parameters = node.child("parameters"_f);
    hide(node.child("return_type"_f));
    for (const Node parameter : parameters.children()) {
      hide(parameter.child("type"_f));
      walk(parameter.child("value"_f));
    }
    const ScopeId outer = scope_;
    open_type_parameters(node);
    scope_ = module_.names.add_scope(ScopeKind::function, scope_, node.span());
    module_.callables.push_back({node, scope_});
    for (Node parameter : parameters.children()) {
      while (parameter && !parameter.is("identifier"_k)) parameter = parameter.first_child();
      if (parameter) mention(parameter, Role::binds, BindingKind::parameter);
    }
    walk(node.child("body"_f));
    scope_ = outer;
  }

  void walk_class(Node node) {
    mention(node.child("name"_f), Role::binds, BindingKind::type);
    node.child("type_parameters"_f) ? hide(node.child("superclasses"_f)) : walk(node.child("superclasses"_f));
    const ScopeId outer = scope_;
    open_type_parameters(node);
    scope_ = module_.names.add_scope(ScopeKind::type, scope_, node.span());
    for (const Node part : node.children()) {
      if (part.field() == "body"_f || part.is("ERROR"_k)) walk(part);
    }
    scope_ = outer;
  }

  void open_type_parameters(Node definition) {
    const Node parameters = definition.child("type_parameters"_f);
    if (!parameters) return;
    hide(parameters);
    scope_ = module_.names.add_scope(ScopeKind::block, scope_, definition.span());
    for (Node parameter : parameters.children()) {
      while (parameter && !parameter.is("identifier"_k)) parameter = parameter.first_child();
      if (parameter) mention(parameter, Role::binds, BindingKind::type);
    }
  }

  /// The first iterable is evaluated in the scope around.
  void walk_comprehension(Node node) {
    const Node first = node.child_of_kind("for_in_clause"_k);
    for (const Node part : first.children()) {
      if (part.field() == "right"_f) walk(part);
    }
    const ScopeId outer =
        std::exchange(scope_, module_.names.add_scope(ScopeKind::block, scope_, node.span()));
    for (const Node clause : node.children()) {
      if (!clause.is("for_in_clause"_k)) {
        walk(clause);
        continue;
      }
      for (const Node part : clause.children()) {
        if (part.field() == "left"_f) bind(part, Role::binds);
        if (part.field() == "right"_f && clause != first) walk(part);
      }
    }
    scope_ = outer;
  }

  void walk_walrus(Node node) {
    if (is_format(node)) return hide(node);
    mention(node.child("name"_f), Role::binds);
    walk(node.child("value"_f));
  }

  void walk_string(Node node) {
    const std::string_view prefix = node.first_child().text();
    const bool is_template = prefix.find_first_of("tT") != std::string_view::npos;
    const bool is_formatted = is_template || prefix.find_first_of("fF") != std::string_view::npos;
    for (const Node part : node.children()) {
      if (part.is("interpolation"_k)) {
        // `f"{x=}"` and template strings keep the text of their expressions.
        const bool keeps_text =
            is_template || std::ranges::any_of(part.descendants().to_vector(), [](Node inner) {
              return inner.is("interpolation"_k, "format_expression"_k) && inner.child_of_kind("="_k);
            });
        const Guard* outer = std::exchange(pin_, keeps_text ? &guards::spelling_observed : pin_);
        walk_children(part);
        pin_ = outer;
      } else if (is_formatted && part.is("string_content"_k) &&
                 part.text().find('{') != std::string_view::npos) {
        hide(part);
      }
    }
  }

  void walk_pattern(Node node) {
    const Node first = node.first_child();
    if (node.is("identifier"_k)) return mention(node, Role::binds);
    if (node.is("dotted_name"_k)) {
      const bool captures = first.span() == node.span() && !node.parent().is("class_pattern"_k);
      return mention(first, captures ? Role::binds : Role::reads);
    }
    if (node.is("string"_k)) return walk_string(node);
    if (node.is("keyword_pattern"_k)) note_word(first);
    for (const Node part : node.children()) {
      if (part != first || !node.is("keyword_pattern"_k)) walk_pattern(part);
    }
  }

  Module& module_;
  ScopeId scope_ = NameTable::file;
  const Guard* pin_ = nullptr;
};

}  // namespace

void find_mentions(Module& module) {
  MentionFinder(module).walk(module.tree.root());
}

}  // namespace metamorphic::python
