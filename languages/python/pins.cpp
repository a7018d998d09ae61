// Pins the bindings whose names can be seen from outside their uses.

#include <algorithm>

#include "languages/python/unit.hpp"

namespace metamorphic::python {
namespace {

/// Whether a mention of a function gives nobody the function itself, and passes no computed keywords.
bool keeps_function_here(const Mention& mention) {
  const Node parent = mention.node.parent();
  if (mention.role == Mention::Role::hidden) return false;
  if (parent.is("function_definition"_k)) return !is_decorated(parent);
  return mention.node.field() == "function"_f &&
         !parent.child("arguments"_f).child_of_kind("dictionary_splat"_k);
}

/// Classes, functions and generators made inside a function show its name in their own.
bool lends_its_name(Node function) {
  return function.child_of_kind("async"_k) ||
         holds_kind(function.child("body"_f), "function_definition"_k, "class_definition"_k, "lambda"_k,
                    "yield"_k, "generator_expression"_k);
}

class Pinner {
 public:
  explicit Pinner(Unit& unit)
      : unit_(unit), names_(unit.names), escapes_(names_.bindings().size()), cells_(names_.scopes().size()) {
    for (const Mention& mention : unit.mentions) {
      if (!keeps_function_here(mention)) escapes_[mention.binding] = true;
    }
    for (const Binding& binding : names_.bindings()) {
      if (is_cell(binding)) ++cells_[outermost_function(binding.scope)];
    }
  }

  void run() {
    for (BindingId id = 0; id < names_.bindings().size(); ++id) pin_by_name(id);
    for (const Callable& callable : unit_.callables) {
      pin_function(callable.node);
      pin_parameters(callable);
    }
  }

 private:
  [[nodiscard]] static bool is_cell(const Binding& binding) {
    return binding.shared && binding.scope > NameTable::file && binding.kind != BindingKind::member;
  }

  [[nodiscard]] ScopeId outermost_function(ScopeId scope) const {
    ScopeId outermost = scope;
    for (; scope > NameTable::file; scope = names_.scope(scope).parent) {
      if (names_.scope(scope).kind == ScopeKind::function) outermost = scope;
    }
    return outermost;
  }

  void pin_by_name(BindingId id) {
    const Binding& binding = names_.binding(id);
    if (binding.scope == NameTable::file && !unit_.closed_world) names_.pin(id, guards::outward_name);
    if (is_conventional(binding.name)) names_.pin(id, guards::fixed_name);
    if (looks_mangled(binding.name)) names_.pin(id, guards::ambiguous_binding);
    if (unit_.reflected[binding.scope]) names_.pin(id, guards::reflection);
    // Cells are dropped in the order of their names.
    const bool has_rival =
        unit_.sees_drops && is_cell(binding) && cells_[outermost_function(binding.scope)] > 1;
    if (has_rival || (binding.shared && unit_.has_finalizers)) names_.pin(id, guards::spelling_observed);
    if (binding.scope != NameTable::file) return;
    if (unit_.has_star_import || may_be_builtin(binding.name)) names_.pin(id, guards::ambiguous_binding);
    if (unit_.words_in_strings.contains(binding.name)) names_.pin(id, guards::hidden_use);
  }

  void pin_function(Node node) {
    const auto id = unit_.binding_of(node.child("name"_f));
    if (id && (escapes_[*id] || unit_.prints_type_errors || lends_its_name(node)))
      names_.pin(*id, guards::spelling_observed);
  }

  void pin_parameters(const Callable& callable) {
    const Guard* callers = unknown_callers(callable.node);
    const bool is_method = names_.scope(names_.scope(callable.scope).parent).kind == ScopeKind::type;
    for (const Node node : callable.node.child("parameters"_f).descendants()) {
      const auto id = unit_.binding_of(node);
      if (!id || names_.binding(*id).scope != callable.scope || is_starred(node)) continue;
      const std::string& name = names_.binding(*id).name;
      if (is_method && *id == names_.scope(callable.scope).bindings.front())
        names_.pin(*id, guards::fixed_name);
      if (takes_keyword(node)) {
        if (callers != nullptr) names_.pin(*id, *callers);
        if (unit_.keyword_arguments.contains(name) || unit_.words_in_strings.contains(name))
          names_.pin(*id, guards::named_by_caller);
      }
      // A caller in another file can read the message too.
      if (unit_.prints_type_errors || (callers != nullptr && !unit_.closed_world))
        names_.pin(*id, guards::spelling_observed);
    }
  }

  /// Why a function may get keywords that the seed does not spell, if it may.
  [[nodiscard]] const Guard* unknown_callers(Node function) const {
    const auto id = unit_.binding_of(function.child("name"_f));
    if (!id || is_decorated(function)) return &guards::named_by_caller;
    const ScopeId scope = names_.binding(*id).scope;
    const bool is_method = names_.scope(scope).kind == ScopeKind::type;
    if ((is_method || scope == NameTable::file) && !unit_.closed_world) return &guards::outward_name;
    if (unit_.reflected[scope]) return &guards::reflection;
    if (!is_method) return escapes_[*id] ? &guards::named_by_caller : nullptr;

    // A base class or a decorator may be a library's, and call the method by its own conventions.
    const Node owner = function.parent().parent();
    const bool stands_alone = owner.is("class_definition"_k) &&
                              !owner.child("superclasses"_f).first_child() && !is_decorated(owner);
    return stands_alone && !unit_.has_star_star_call ? nullptr : &guards::named_by_caller;
  }

  Unit& unit_;
  NameTable& names_;
  std::vector<bool> escapes_;
  /// By outermost function, how many variables its inner scopes take from those around them.
  std::vector<int> cells_;
};

}  // namespace

void pin_bindings(Unit& unit) {
  Pinner(unit).run();
}

}  // namespace metamorphic::python
