// Which names must stay, and which variables unseen code can reach.

#include "languages/javascript/unit.hpp"
#include "languages/javascript/words.hpp"

namespace metamorphic::javascript {
namespace {

/// A file that tests for `module` or `require` may also be loaded as a plain script.
bool is_commonjs(const Unit& unit) {
  if (unit.file_name.ends_with(".cjs") || unit.file_name.ends_with(".cts")) return true;
  bool found = false;
  for (const std::string_view name : commonjs_names().list()) {
    const auto id = unit.names.declared_in(NameTable::outside, name);
    if (!id) continue;
    found = true;
    if (std::ranges::any_of(unit.bindings[*id].mentions,
                            [](Node node) { return operator_of(wrapped(node).parent()) == "typeof"_k; }))
      return false;
  }
  return found && !unit.is_typescript;
}

bool declares_property(Node parameter) {
  return parameter.is("required_parameter"_k, "optional_parameter"_k) &&
         (parameter.child_of_kind("accessibility_modifier"_k) ||
          parameter.child_of_kind("override_modifier"_k) || parameter.child_of_kind("readonly"_k));
}

/// The `export` or `declare` that a declared name stands under, if any.
Node modifier_of(Node name) {
  Node declaration = pattern_around(name).parent();
  if (declaration.is("variable_declarator"_k)) declaration = declaration.parent();
  if (declaration.is("arrow_function"_k)) return {};
  const Node outer = declaration.parent();
  return outer.is("export_statement"_k, "ambient_declaration"_k) ? outer : Node();
}

class Pinner {
 public:
  explicit Pinner(Unit& unit) : unit_(unit), names_(unit.names) {}

  void run() {
    unit_.is_global_script = !unit_.is_module && !is_commonjs(unit_);
    for (const Node node : unit_.tree.root().descendants()) inspect(node);
    for (const std::string_view name : {"globalThis", "window", "self", "global", "Function"})
      reaches_globals_ |= unit_.uses_global(name);
    for (BindingId id = 0; id < names_.bindings().size(); ++id) {
      if (names_.binding(id).kind == BindingKind::external) {
        unit_.bindings[id].unstable = true;
        continue;
      }
      pin_by_scope(id);
      pin_by_name(id);
      for (const Node mention : unit_.bindings[id].mentions) pin_by_mention(id, mention);
    }
  }

 private:
  void inspect(Node node) {
    if (node.is("with_statement"_k) || (node.is("identifier"_k) && node.text() == "eval")) {
      unit_.hides_undefined = true;
      for (ScopeId scope = unit_.scope_of(node); scope != NameTable::outside;
           scope = names_.scope(scope).parent)
        unit_.scopes[scope].reflective = true;
    } else if (node.is("this"_k)) {
      reaches_globals_ |= may_be_global_object(node);
    } else if (node.text() == "arguments") {
      share_parameters(node);
    } else if (node.is("jsx_opening_element"_k, "jsx_self_closing_element"_k)) {
      unit_.implied.insert({"React", "h", "Fragment"});
    } else if (node.is("decorator"_k) && node.parent().parent().is("formal_parameters"_k)) {
      // It stands among the parameters, but runs outside the method.
      add_names(unit_.contested, node.text());
    }
  }

  /// Outside classes `this` can be the global object. A property that it names is accounted for by its name.
  [[nodiscard]] bool may_be_global_object(Node self) const {
    if (self.parent().is("member_expression"_k)) return false;
    for (ScopeId scope = unit_.scope_of(self); scope != NameTable::file; scope = names_.scope(scope).parent) {
      if (is_class(unit_.scopes[scope].owner)) return false;
    }
    return true;
  }

  void share_parameters(Node arguments) {
    if (!unit_.binding_of(arguments)) return;
    ScopeId scope = unit_.facts_around(arguments).frame;
    while (scope != NameTable::file &&
           (unit_.scopes[scope].owner.is("arrow_function"_k) || !is_function(unit_.scopes[scope].owner)))
      scope = unit_.scopes[names_.scope(scope).parent].frame;
    for (const BindingId id : names_.scope(scope).bindings) {
      Binding& binding = names_.binding(id);
      binding.shared |= binding.kind == BindingKind::parameter || binding.name == "arguments";
    }
  }

  /// For a binding of which the model may not see all that happens to it.
  void give_up(BindingId id, const Guard& reason) {
    unit_.doubt(id, reason);
    unit_.bindings[id].unstable = true;
  }

  void pin_by_scope(BindingId id) {
    Binding& binding = names_.binding(id);
    const ScopeFacts& scope = unit_.scopes[binding.scope];
    if (scope.untrusted) give_up(id, guards::not_understood);
    if (scope.reflective) give_up(id, guards::reflection);
    if (scope.printed) names_.pin(id, guards::reflection);
    // In sloppy mode `f.arguments` shows the parameters of a running function.
    binding.shared |=
        binding.kind == BindingKind::parameter && !unit_.is_strict && unit_.properties.contains("arguments");
    const bool is_ambient = has_part(unit_.file_name, ".d.") && unit_.is_typescript;
    if (is_ambient || scope.owner.parent().is("ambient_declaration"_k)) give_up(id, guards::outward_name);
    if (binding.scope != NameTable::file) return;

    // An import or an export stands for the type of that name as well.
    if (names_.declared_in(NameTable::outside, binding.name, NameSpace::tag))
      names_.pin(id, guards::hidden_use);
    if (commonjs_names().contains(binding.name)) give_up(id, guards::fixed_name);
    if (unit_.is_global_script) pin_global(id);
  }

  void pin_global(BindingId id) {
    Binding& binding = names_.binding(id);
    BindingFacts& facts = unit_.bindings[id];
    const Guard* reason = nullptr;
    if (!unit_.closed_world) {
      reason = &guards::outward_name;
    } else if (reaches_globals_ || unit_.properties.contains(binding.name) ||
               unit_.words_in_strings.contains(binding.name)) {
      reason = &guards::reflection;
    } else if (host_names().contains(binding.name) || library_names().contains(binding.name)) {
      reason = &guards::fixed_name;
    }
    if (reason == nullptr) return;
    names_.pin(id, *reason);
    binding.shared = true;
    facts.unstable |= !facts.constant;
  }

  void pin_by_name(BindingId id) {
    Binding& binding = names_.binding(id);
    if (binding.space == NameSpace::label) return;
    // JSX reads its factory without naming it.
    binding.shared |= unit_.implied.contains(binding.name);
    if (unit_.contested.contains(binding.name)) give_up(id, guards::ambiguous_binding);
    if (binding.name == "arguments" || binding.name == "await" || binding.name == "yield" ||
        binding.name == "this")
      give_up(id, guards::fixed_name);
    if (unit_.implied.contains(binding.name) ||
        (binding.kind == BindingKind::parameter && unit_.documented_parameters.contains(binding.name)))
      names_.pin(id, guards::hidden_use);
  }

  void pin_by_mention(BindingId id, Node mention) {
    Binding& binding = names_.binding(id);
    const Node owner = mention.parent();
    if (unit_.facts_around(mention).printed) names_.pin(id, guards::reflection);
    if (access_of(mention) == Access::declare) {
      if (const Node modifier = modifier_of(mention)) {
        names_.pin(id, guards::outward_name);
        binding.shared = true;
        unit_.bindings[id].unstable |=
            binding.scope != NameTable::file || modifier.is("ambient_declaration"_k);
      }
      if (owner.is("import_specifier"_k) && mention.field() == "name"_f) names_.pin(id, guards::fixed_name);
      // TypeScript merges a function with a class of its name.
      if (is_class(owner)) names_.pin(id, guards::spelling_observed);
    }
    if (owner.is("export_specifier"_k)) {
      if (!owner.child("alias"_f)) names_.pin(id, guards::outward_name);
      binding.shared = true;
    }
    if (is_shorthand(mention) || (declares_property(owner) && mention.field() == "pattern"_f))
      names_.pin(id, guards::spelling_observed);

    for (ScopeId frame = unit_.facts_around(mention).frame; frame > binding.scope;
         frame = unit_.scopes[names_.scope(frame).parent].frame) {
      binding.shared = true;
      // The name may mean a member, even one that another declaration of the namespace or enum adds.
      const Node body = unit_.scopes[frame].owner;
      if (is_namespace(body) || body.is("enum_body"_k) || body.parent().is("ambient_declaration"_k))
        give_up(id, guards::ambiguous_binding);
    }
  }

  Unit& unit_;
  NameTable& names_;
  bool reaches_globals_ = false;
};

}  // namespace

void pin_bindings(Unit& unit) {
  Pinner(unit).run();
}

}  // namespace metamorphic::javascript
