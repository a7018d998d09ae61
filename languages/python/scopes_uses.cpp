// Which binding each mention means.

#include <map>
#include <utility>

#include "languages/python/unit.hpp"

namespace metamorphic::python {
namespace {

using Role = Mention::Role;

class Resolver {
 public:
  explicit Resolver(Unit& unit) : unit_(unit), names_(unit.names) {}

  void run() {
    for (const Mention& mention : unit_.mentions) {
      if (mention.role == Role::global || mention.role == Role::nonlocal) {
        redirections_.emplace(std::pair(mention.scope, std::string_view(mention.name)), mention.role);
      }
    }
    for (const Mention& mention : unit_.mentions) {
      if (mention.role == Role::binds || mention.role == Role::deletes) declare(mention);
    }
    for (Mention& mention : unit_.mentions) resolve(mention);
  }

 private:
  [[nodiscard]] Role redirection(ScopeId scope, std::string_view name) const {
    const auto found = redirections_.find({scope, name});
    return found != redirections_.end() ? found->second : Role::reads;
  }

  void declare(const Mention& mention) {
    // `:=` binds in the scope around its comprehensions.
    ScopeId scope =
        mention.node.parent().is("named_expression"_k) ? host_of(names_, mention.scope) : mention.scope;
    if (redirection(scope, mention.name) == Role::nonlocal) return;
    if (redirection(scope, mention.name) == Role::global) scope = NameTable::file;
    const bool is_member = names_.scope(scope).kind == ScopeKind::type;
    const BindingId id = names_.declare({.name = mention.name,
                                         .kind = is_member ? BindingKind::member : mention.kind,
                                         .scope = scope,
                                         .shared = scope == NameTable::file || is_member});
    if (mention.kind == BindingKind::type) names_.pin(id, guards::spelling_observed);
  }

  /// The body of a class is invisible from the scopes inside it.
  BindingId lookup(ScopeId from, std::string_view name) {
    for (ScopeId scope = from; scope != NameTable::file; scope = names_.scope(scope).parent) {
      if (scope != from && names_.scope(scope).kind == ScopeKind::type) continue;
      if (redirection(scope, name) == Role::global) break;
      if (const auto found = names_.declared_in(scope, name)) return *found;
    }
    return unit_.look_up(name, 0, NameTable::file);
  }

  /// A name that is both `global` and `nonlocal` does not compile, and an analyzer may take it for either.
  void pin_if_redirected_twice(const Mention& mention) {
    if (redirection(mention.scope, mention.name) == mention.role) return;
    for (ScopeId scope = mention.scope; scope >= NameTable::file; scope = names_.scope(scope).parent) {
      if (const auto found = names_.declared_in(scope, mention.name))
        names_.pin(*found, guards::ambiguous_binding);
    }
  }

  /// Steps on an import rewrite its name in annotations too. False if a string or an inner scope there may
  /// hold it.
  bool spell_import_in_annotation(const Mention& mention) {
    if (!mention.node.is("type"_k) || names_.binding(mention.binding).kind != BindingKind::import)
      return false;
    const auto [entry, is_new] = spelled_.try_emplace({mention.node.index(), mention.binding}, true);
    if (!is_new) return entry->second;
    names_.pin(mention.binding, guards::hidden_use);
    for (const Node part : mention.node.descendants()) {
      if (is_variable(part) && normalized(part.text()) == mention.name)
        names_.add_use({part.span(), mention.binding, mention.scope});
      if (part.is("lambda"_k, "for_in_clause"_k, "named_expression"_k, "ERROR"_k) ||
          (part.is("string"_k) && has_word(part.text(), mention.name)))
        entry->second = false;
    }
    return entry->second;
  }

  void resolve(Mention& mention) {
    const Span span = mention.node.span();
    mention.binding = lookup(mention.scope, mention.name);
    if (!spell_import_in_annotation(mention)) {
      names_.add_use(
          {span, mention.binding, mention.scope, mention.role != Role::hidden, mention.role == Role::binds});
    }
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
    const bool names_method =
        mention.role == Role::binds && mention.node.parent().is("function_definition"_k);
    if (binding.kind == BindingKind::member && !names_method) {
      // Until the class has assigned the name, it means the global.
      const BindingId fallback = unit_.look_up(mention.name, 0, NameTable::file);
      names_.pin(fallback, guards::ambiguous_binding);
      names_.add_use({span, fallback, mention.scope, false});
    }
  }

  Unit& unit_;
  NameTable& names_;
  std::map<std::pair<ScopeId, std::string_view>, Role> redirections_;
  /// By annotation and import, whether all its uses there are spelled.
  std::map<std::pair<std::uint32_t, BindingId>, bool> spelled_;
};

}  // namespace

bool crosses_a_class(const NameTable& names, ScopeId outer, ScopeId inner) {
  for (; inner > outer; inner = names.scope(inner).parent) {
    if (names.scope(inner).kind == ScopeKind::type) return true;
  }
  return false;
}

ScopeId host_of(const NameTable& names, ScopeId scope) {
  while (names.scope(scope).kind == ScopeKind::block) scope = names.scope(scope).parent;
  return scope;
}

void resolve_names(Unit& unit) {
  Resolver(unit).run();
}

}  // namespace metamorphic::python
