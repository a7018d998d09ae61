#include "languages/python/reflection.hpp"

#include <algorithm>

#include "languages/python/words.hpp"

namespace metamorphic::python {
namespace {

const WordSet& scope_builtins() {
  static const WordSet words("locals vars dir eval exec breakpoint");
  return words;
}

/// Attributes and modules that reach into any function of the file.
const WordSet& function_inspectors() {
  static const WordSet words(
      "f_locals f_code gi_code cr_code co_varnames co_cellvars co_freevars __code__ __closure__ "
      "__kwdefaults__ "
      "__annotations__ get_type_hints get_annotations signature getfullargspec getargspec getcallargs "
      "getargvalues "
      "getclosurevars getgeneratorlocals getcoroutinelocals getsource getsourcelines getframeinfo "
      "extract_stack "
      "settrace setprofile dis pdb pydoc");
  return words;
}

/// Attributes and modules that look up the names of the module.
const WordSet& module_inspectors() {
  static const WordSet words(
      "f_globals __globals__ modules __main__ import_module getmodule unittest doctest pytest pickle timeit "
      "cProfile");
  return words;
}

bool mentions_any(const Module& module, const WordSet& words) {
  return std::ranges::any_of(words.list(),
                             [&](std::string_view word) { return module.words.contains(word); });
}

/// `getattr(frame, "f_locals")`.
bool looks_up_any(const Module& module, const WordSet& words) {
  return std::ranges::any_of(module.tree.root().descendants().to_vector(), [&](Node node) {
    return node.is("string_content"_s) && words.contains(node.text());
  });
}

bool uses(const Module& module, std::string_view name) {
  return module.words.contains(name) || module.names.declared_in(NameTable::outside, name);
}

/// Marks the outermost function around a scope, or the file.
void mark_around(Module& module, ScopeId scope) {
  ScopeId outermost = NameTable::file;
  module.reflected[scope] = true;
  for (; scope != NameTable::file; scope = module.names.scope(scope).parent) {
    if (module.names.scope(scope).kind == ScopeKind::function) outermost = scope;
  }
  module.reflected[outermost] = true;
}

/// Returns false if the builtin is taken as a value, after which any call may be a call of it.
bool mark_call_of_builtin(Module& module, const Mention& mention) {
  if (mention.role != Mention::Role::reads || mention.node.field() != "function"_s) return false;
  const bool has_arguments = static_cast<bool>(mention.node.parent().child("arguments"_s).first_child());
  if (has_arguments && (mention.name == "vars" || mention.name == "dir")) return true;
  mark_around(module, mention.scope);
  if (mention.name == "eval" || mention.name == "exec") module.reflected[NameTable::file] = true;
  return true;
}

bool has_generator_with_cleanup(const Module& module) {
  for (const Node node : module.tree.root().descendants()) {
    if (!node.is("yield"_s)) continue;
    for (Node outer = node; outer && !outer.is("function_definition"_s); outer = outer.parent()) {
      if (outer.is("try_statement"_s, "with_statement"_s)) return true;
    }
  }
  return false;
}

}  // namespace

void find_reflection(Module& module) {
  const NameTable& names = module.names;
  module.reflected.assign(names.scopes().size(), false);
  bool everywhere = mentions_any(module, function_inspectors()) || uses(module, "help") ||
                    (uses(module, "getattr") && looks_up_any(module, function_inspectors()));
  if (uses(module, "builtins") || uses(module, "__builtins__")) {
    everywhere |= mentions_any(module, scope_builtins()) || looks_up_any(module, scope_builtins());
  }
  for (const Mention& mention : module.mentions) {
    const ScopeId scope = names.binding(mention.binding).scope;
    if (scope > NameTable::file) continue;
    if (scope_builtins().contains(mention.name) && !mark_call_of_builtin(module, mention)) everywhere = true;
    if (mention.name == "globals" || mention.name == "__import__" || mention.name == "__annotations__")
      module.reflected[NameTable::file] = true;
    // A program that opens its own file can read any name in it.
    everywhere |=
        mention.name == "__file__" && mention.node.parent().parent().child("function"_s).text() == "open";
  }
  if (everywhere || mentions_any(module, module_inspectors()) || module.words.contains(module.name)) {
    module.reflected[NameTable::file] = true;
  }
  for (ScopeId id = NameTable::file + 1; id < names.scopes().size(); ++id) {
    const Scope& scope = names.scope(id);
    const bool inherits = scope.parent != NameTable::file || scope.kind == ScopeKind::block;
    if (everywhere || (inherits && module.reflected[scope.parent])) module.reflected[id] = true;
  }

  const bool defines_finalizer = std::ranges::count(module.mentions, "__del__", &Mention::name) > 0;
  module.has_finalizers =
      defines_finalizer || module.words.contains("weakref") || has_generator_with_cleanup(module);
  module.prints_name_errors = can_print(module, "NameError") || can_print(module, "UnboundLocalError");
}

bool can_print(const Module& module, std::string_view exception) {
  static const WordSet current_exception(
      "exc_info exception format_exc print_exc excepthook assertRaises assertRaisesRegex");
  if (mentions_any(module, current_exception)) return true;
  for (const Node node : module.tree.root().descendants()) {
    const Node caught = node.is("except_clause"_s) ? node.first_child() : Node();
    if (!caught.is("as_pattern"_s) && !(caught && node.child("alias"_s))) continue;
    for (const std::string_view word : words_in(caught.text())) {
      if (word == exception || word == "Exception" || word == "BaseException") return true;
    }
  }
  return false;
}

}  // namespace metamorphic::python
