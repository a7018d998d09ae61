#include "languages/python/resolution.hpp"

#include <map>
#include <utility>

#include "languages/python/words.hpp"

namespace metamorphic::python {
namespace {

using Role = Mention::Role;

class Resolver {
 public:
  explicit Resolver(Module& module) : module_(module), names_(module.names) {}

  void run() {
    for (const Mention& mention : module_.mentions) {
      if (mention.role == Role::global || mention.role == Role::nonlocal) {
        redirections_.emplace(std::pair(mention.scope, std::string_view(mention.name)), mention.role);
      }
    }
    for (const Mention& mention : module_.mentions) {
      if (mention.role == Role::binds || mention.role == Role::deletes) declare(mention);
    }
    for (Mention& mention : module_.mentions) resolve(mention);
    names_.seal();
  }

 private:
  [[nodiscard]] Role redirection(ScopeId scope, std::string_view name) const {
    const auto found = redirections_.find({scope, name});
    return found != redirections_.end() ? found->second : Role::reads;
  }

  /// `:=` binds in the scope around its comprehensions.
  [[nodiscard]] ScopeId binding_scope(const Mention& mention) const {
    ScopeId scope = mention.scope;
    while (mention.node.parent().is("named_expression"_k) && names_.scope(scope).kind == ScopeKind::block) {
      scope = names_.scope(scope).parent;
    }
    return scope;
  }

  void declare(const Mention& mention) {
    ScopeId scope = binding_scope(mention);
    if (redirection(scope, mention.name) == Role::nonlocal) return;
    if (redirection(scope, mention.name) == Role::global) scope = NameTable::file;
    const bool is_member = names_.scope(scope).kind == ScopeKind::type;
    const BindingId id = names_.declare({.name = mention.name,
                                         .kind = is_member ? BindingKind::member : mention.kind,
                                         .scope = scope,
                                         .shared = scope == NameTable::file || is_member});
    if (mention.kind == BindingKind::type) names_.pin(id, guards::spelling_observed);
  }

  BindingId global(std::string_view name) {
    const auto found = names_.declared_in(NameTable::file, name);
    return found ? *found : names_.external(name);
  }

  /// The body of a class is invisible from the scopes inside it.
  BindingId lookup(ScopeId from, std::string_view name) {
    for (ScopeId scope = from; scope != NameTable::file; scope = names_.scope(scope).parent) {
      if (scope != from && names_.scope(scope).kind == ScopeKind::type) continue;
      if (redirection(scope, name) == Role::global) break;
      if (const auto found = names_.declared_in(scope, name)) return *found;
    }
    return global(name);
  }

  /// A name that is both `global` and `nonlocal` does not compile, and an analyzer may take it for either.
  void pin_if_redirected_twice(const Mention& mention) {
    if (redirection(mention.scope, mention.name) == mention.role) return;
    for (ScopeId scope = mention.scope; scope >= NameTable::file; scope = names_.scope(scope).parent) {
      if (const auto found = names_.declared_in(scope, mention.name))
        names_.pin(*found, guards::ambiguous_binding);
    }
  }

  void resolve(Mention& mention) {
    const Span span = mention.node.span();
    mention.binding = lookup(mention.scope, mention.name);
    names_.add_use(
        {span, mention.binding, mention.scope, mention.role != Role::hidden, mention.role == Role::binds});
    if (mention.pin != nullptr) names_.pin(mention.binding, *mention.pin);

    if (mention.role == Role::global || mention.role == Role::nonlocal) pin_if_redirected_twice(mention);

    Binding& binding = names_.binding(mention.binding);
    // Hidden text may hold a lambda, and annotations are closures since Python 3.14.
    binding.shared |= mention.role == Role::hidden;
    if (binding.scope == mention.scope && binding.kind != BindingKind::member) return;
    binding.shared = true;
    if (is_private(mention.name) && crosses_a_class(names_, binding.scope, mention.scope)) {
      names_.pin(mention.binding, guards::ambiguous_binding);
    }
    if (binding.kind == BindingKind::member && !mention.node.parent().is("function_definition"_k)) {
      // Until the class has assigned the name, it means the global.
      const BindingId fallback = global(mention.name);
      names_.pin(fallback, guards::ambiguous_binding);
      names_.add_use({span, fallback, mention.scope, false});
    }
  }

  Module& module_;
  NameTable& names_;
  std::map<std::pair<ScopeId, std::string_view>, Role> redirections_;
};

}  // namespace

bool crosses_a_class(const NameTable& names, ScopeId outer, ScopeId inner) {
  for (; inner > outer; inner = names.scope(inner).parent) {
    if (names.scope(inner).kind == ScopeKind::type) return true;
  }
  return false;
}

void resolve_names(Module& module) {
  Resolver(module).run();
}

}  // namespace metamorphic::python
