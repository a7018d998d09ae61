// Which names always mean the same.

#include <algorithm>

#include "languages/python/typing.hpp"

namespace metamorphic::python {
namespace {

/// A name in an annotation is only read, but one in other hidden text may be bound.
bool may_bind(const Mention& mention) {
  if (mention.role == Mention::Role::hidden)
    return !mention.node.is("type"_k, "string"_k) || has_part(mention.node.text(), ":=");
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

Stores::Stores(const Unit& unit)
    : unit_(unit), binders_(unit.names.bindings().size()), imports_(binders_.size()) {
  std::vector<bool> is_bound(binders_.size());
  for (const Mention& mention : unit.mentions) {
    if (!may_bind(mention)) continue;
    const ScopeId scope = unit.names.binding(mention.binding).scope;
    const bool is_plain = mention.role == Mention::Role::binds && mention.scope == scope &&
                          !mention.handler() &&
                          !(scope == NameTable::file && (unit.has_star_import || unit.rebinds_globals));
    const bool is_first = !is_bound[mention.binding];
    binders_[mention.binding] = is_plain && is_first ? mention.node : Node();
    // `import os` and `import os.path` bind the same.
    const std::string import =
        is_plain && mention.kind == BindingKind::import ? imported_by(mention.node) : "";
    imports_[mention.binding] = is_first || imports_[mention.binding] == import ? import : "";
    is_bound[mention.binding] = true;
  }
  if (std::ranges::any_of(words_in("setattr delattr patch vars modules __dict__ __setattr__"),
                          [&](std::string_view word) { return unit.uses(word); })) {
    stored_attributes_ = unit.words_in_strings;
    // `patch.multiple(os, getenv=fake)`
    stored_attributes_.insert(unit.keyword_arguments.begin(), unit.keyword_arguments.end());
  }
  for (const Node node : unit.tree.root().descendants()) {
    if (!node.is("attribute"_k) || !is_stored_to(node)) continue;
    stored_attributes_.insert(node.child("attribute"_f).text());
    // A function with other code is another function.
    if (node.child("attribute"_f).text() == "__code__") add_words(stored_attributes_, node.text());
  }
}

bool Stores::is_builtin(BindingId id) const {
  const Binding& binding = unit_.names.binding(id);
  // may_be_builtin only guesses at these.
  const bool is_guess = binding.name.ends_with("Error") || binding.name.ends_with("Warning");
  return binding.scope == NameTable::outside && may_be_builtin(binding.name) && !is_guess &&
         !unit_.has_star_import && !unit_.rebinds_globals && !unit_.words.contains("builtins") &&
         !unit_.names.declared_in(NameTable::outside, "__builtins__") &&
         !stored_attributes_.contains(binding.name);
}

bool Stores::is_settled(BindingId id, Offset offset) const {
  const Binding& binding = unit_.names.binding(id);
  if (binding.scope != NameTable::file) return is_builtin(id);
  const Node statement = top_statement_of(binders_[id]);
  // Other files may well assign a variable, but are taken not to replace a function, a class or an import.
  return statement && statement.span().end <= offset && !binding.name.starts_with("__") &&
         (unit_.closed_world || !binding.holds_value()) && !stored_attributes_.contains(binding.name);
}

bool Stores::is_overloaded(Node statement) const {
  const auto id = unit_.binding_of(definition_in(statement).child("name"_f));
  return id && !binders_[*id] && unit_.words.contains("overload");
}

std::string Stores::origin_of(Node expression) const {
  if (expression.is("attribute"_k)) {
    const std::string owner = origin_of(expression.child("object"_f));
    const std::string_view name = expression.child("attribute"_f).text();
    return owner.empty() || stored_attributes_.contains(name) ? "" : owner + "." + std::string(name);
  }
  const auto id = unit_.binding_of(expression);
  if (!id || stored_attributes_.contains(expression.text())) return "";
  if (is_builtin(*id)) return "builtins." + std::string(expression.text());
  const Binding& binding = unit_.names.binding(*id);
  const bool may_find_other = binding.kind == BindingKind::member ||
                              (may_be_builtin(binding.name) && !is_settled(*id, expression.span().begin));
  const std::string& origin = imports_[*id];
  const bool is_faked =
      unit_.words.contains("modules") && stored_attributes_.contains(origin.substr(0, origin.find('.')));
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
