#include "languages/python/stores.hpp"

#include <algorithm>

#include "languages/python/effects.hpp"
#include "languages/python/words.hpp"

namespace metamorphic::python {
namespace {

bool is_stored_to(Node attribute) {
  Node outer = attribute;
  while (outer.parent().is("pattern_list"_k, "tuple_pattern"_k, "list_pattern"_k, "expression_list"_k,
                           "list_splat_pattern"_k, "parenthesized_expression"_k, "tuple"_k, "list"_k))
    outer = outer.parent();
  return outer.parent().is("delete_statement"_k, "as_pattern_target"_k) ||
         (outer.field() == "left"_f &&
          outer.parent().is("assignment"_k, "augmented_assignment"_k, "for_statement"_k, "for_in_clause"_k));
}

/// A name in an annotation is only read, but one in other hidden text may be bound.
bool may_bind(const Mention& mention) {
  if (mention.role == Mention::Role::hidden)
    return !mention.node.is("type"_k, "string"_k) || mention.node.text().find(":=") != std::string_view::npos;
  return mention.role == Mention::Role::binds || mention.role == Mention::Role::deletes;
}

/// The statement of the module that surely binds the identifier, and only once.
Node top_statement_of(Node binder) {
  Node outer = binder.parent();
  if (outer.is("assignment"_k) && !outer.child("right"_f)) return {};
  while (outer.is("dotted_name"_k, "aliased_import"_k, "assignment"_k) ||
         outer.parent().is("decorated_definition"_k)) {
    outer = outer.parent();
  }
  return outer.parent().is("module"_k) && !outer.is("for_statement"_k) ? outer : Node();
}

}  // namespace

Stores::Stores(const Module& module)
    : module_(module), binders_(module.names.bindings().size()), imports_(binders_.size()) {
  std::vector<bool> is_bound(binders_.size());
  for (const Mention& mention : module.mentions) {
    if (!may_bind(mention)) continue;
    const ScopeId scope = module.names.binding(mention.binding).scope;
    const bool is_plain = mention.role == Mention::Role::binds && mention.scope == scope &&
                          !is_name_of_exception(mention.node) &&
                          !(scope == NameTable::file && (module.has_star_import || module.rebinds_globals));
    const bool is_first = !is_bound[mention.binding];
    binders_[mention.binding] = is_plain && is_first ? mention.node : Node();
    // `import os` and `import os.path` bind the same.
    const std::string import =
        is_plain && mention.kind == BindingKind::import ? imported_by(mention.node) : "";
    imports_[mention.binding] = is_first || imports_[mention.binding] == import ? import : "";
    is_bound[mention.binding] = true;
  }
  const auto is_used = [&](std::string_view name) {
    return module.words.contains(name) || module.names.declared_in(NameTable::outside, name);
  };
  if (std::ranges::any_of(words_in("setattr delattr patch vars modules __dict__ __setattr__"), is_used)) {
    stored_attributes_ = module.words_in_strings;
    // `patch.multiple(os, getenv=fake)`
    stored_attributes_.insert(module.keyword_arguments.begin(), module.keyword_arguments.end());
  }
  for (const Node node : module.tree.root().descendants()) {
    if (!node.is("attribute"_k) || !is_stored_to(node)) continue;
    stored_attributes_.insert(node.child("attribute"_f).text());
    // A function with other code is another function.
    if (node.child("attribute"_f).text() == "__code__") {
      for (const std::string_view word : words_in(node.text())) stored_attributes_.insert(word);
    }
  }
}

bool Stores::is_builtin(BindingId id) const {
  const Binding& binding = module_.names.binding(id);
  // may_be_builtin only guesses at these.
  const bool is_guess = binding.name.ends_with("Error") || binding.name.ends_with("Warning");
  return binding.scope == NameTable::outside && may_be_builtin(binding.name) && !is_guess &&
         !module_.has_star_import && !module_.rebinds_globals && !module_.words.contains("builtins") &&
         !module_.names.declared_in(NameTable::outside, "__builtins__") &&
         !stored_attributes_.contains(binding.name);
}

bool Stores::is_settled(BindingId id, Offset offset) const {
  const Binding& binding = module_.names.binding(id);
  if (binding.scope != NameTable::file) return is_builtin(id);
  const Node statement = top_statement_of(binders_[id]);
  // Other files may well assign a variable, but are taken not to replace a function, a class or an import.
  return statement && statement.span().end <= offset && !binding.name.starts_with("__") &&
         (module_.closed_world || !binding.holds_value()) && !stored_attributes_.contains(binding.name);
}

bool Stores::is_overloaded(Node statement) const {
  const Node definition =
      statement.is("decorated_definition"_k) ? statement.child("definition"_f) : statement;
  const auto id = module_.binding_of(definition.child("name"_f));
  return id && !binders_[*id] && module_.words.contains("overload");
}

std::string Stores::origin_of(Node expression) const {
  if (expression.is("attribute"_k)) {
    const std::string owner = origin_of(expression.child("object"_f));
    const std::string_view name = expression.child("attribute"_f).text();
    return owner.empty() || stored_attributes_.contains(name) ? "" : owner + "." + std::string(name);
  }
  const auto id = module_.binding_of(expression);
  if (!id || stored_attributes_.contains(expression.text())) return "";
  if (is_builtin(*id)) return "builtins." + std::string(expression.text());
  const Binding& binding = module_.names.binding(*id);
  const bool may_find_other = binding.kind == BindingKind::member ||
                              (may_be_builtin(binding.name) && !is_settled(*id, expression.span().begin));
  const std::string& origin = imports_[*id];
  const bool is_faked =
      module_.words.contains("modules") && stored_attributes_.contains(origin.substr(0, origin.find('.')));
  return may_find_other || is_faked ? "" : origin;
}

std::string imported_by(Node binder) {
  const Node item = binder.parent();
  const Node source = item.parent().child("module_name"_f);
  std::string name(item.is("aliased_import"_k) ? item.child("name"_f).text() : binder.text());
  if (item.parent().is("import_statement"_k)) return name;
  return source.is("dotted_name"_k) ? std::string(source.text()) + "." + name : "";
}

}  // namespace metamorphic::python
