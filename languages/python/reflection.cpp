#include "languages/python/reflection.hpp"

#include <algorithm>

#include "languages/python/own_file.hpp"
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
      "f_locals f_code gi_code cr_code ag_code co_varnames co_cellvars co_freevars __code__ __closure__ "
      "__kwdefaults__ __annotations__ get_type_hints get_annotations signature getfullargspec getargspec "
      "getcallargs getargvalues getclosurevars getgeneratorlocals getcoroutinelocals getasyncgenlocals "
      "getsource getsourcelines getframeinfo getouterframes getinnerframes extract_stack extract_tb "
      "format_stack StackSummary TracebackException findCaller funcName getrefcount get_referrers "
      "get_objects settrace setprofile dis pdb pydoc");
  return words;
}

/// Attributes and modules that look up the names of the module.
const WordSet& module_inspectors() {
  static const WordSet words(
      "f_globals __globals__ modules __main__ import_module getmodule unittest doctest pytest pickle timeit "
      "cProfile");
  return words;
}

const WordSet& code_readers() {
  static const WordSet words("getsource getsourcelines dis co_code co_consts co_names co_positions");
  return words;
}

const WordSet& text_readers() {
  static const WordSet words("linecache get_source findsource getcomments code_context");
  return words;
}

const WordSet& writers_of_globals() {
  static const WordSet words("globals locals vars exec eval f_globals f_locals __globals__");
  return words;
}

bool uses(const Module& module, std::string_view name) {
  return module.words.contains(name) || module.names.declared_in(NameTable::outside, name);
}

bool uses_any(const Module& module, const WordSet& words) {
  return std::ranges::any_of(words.list(), [&](std::string_view word) { return uses(module, word); });
}

bool mentions_any(const Module& module, const WordSet& words) {
  return std::ranges::any_of(words.list(), [&](std::string_view word) {
    return module.has_star_import ? uses(module, word) : module.words.contains(word);
  });
}

/// Whether a string is one of the words, or a path of names with one of them.
bool quotes_any(const Module& module, const WordSet& words) {
  return std::ranges::any_of(words.list(),
                             [&](std::string_view word) { return module.quoted_names.contains(word); });
}

/// `getattr(frame, "f_locals")`. A word with an underscore is no prose, so in any string it may be looked up.
bool looks_up_any(const Module& module, const WordSet& words) {
  static const WordSet getters("getattr getattr_static attrgetter methodcaller __getattribute__ getmembers");
  const auto is_in_string = [&](std::string_view word) {
    return word.find('_') != std::string_view::npos && module.words_in_strings.contains(word);
  };
  return (uses_any(module, getters) && quotes_any(module, words)) ||
         std::ranges::any_of(words.list(), is_in_string);
}

bool reaches_any(const Module& module, const WordSet& words) {
  return mentions_any(module, words) || looks_up_any(module, words);
}

/// Whether the seed may call `locals` or its kin through an object, which may be the module `builtins`.
/// Other objects often have an `eval` or a `dir`, so such an attribute counts only if that module is at hand.
bool borrows_scope_builtin(const Module& module) {
  static const WordSet ways_to_builtins("builtins __builtins__ f_builtins __self__");
  if (uses_any(module, ways_to_builtins) || quotes_any(module, ways_to_builtins))
    return mentions_any(module, scope_builtins()) || quotes_any(module, scope_builtins());
  return module.words.contains("locals") || looks_up_any(module, scope_builtins());
}

bool inspects_functions(const Module& module) {
  return reaches_any(module, function_inspectors()) || uses(module, "help") ||
         (uses(module, "inspect") && (uses(module, "stack") || uses(module, "trace"))) ||
         module.words_in_strings.contains("funcName");
}

/// Inside class `C`, `__a` and `_C__a` are one name, which the model takes for two.
bool spells_a_name_both_ways(const Module& module) {
  std::unordered_set<std::string_view> private_names;
  for (const Mention& mention : module.mentions) {
    if (is_private(mention.name)) private_names.insert(mention.name);
  }
  const auto is_mangled = [&](std::string_view name) {
    if (!looks_mangled(name)) return false;
    for (std::size_t start = 2; start < name.size(); ++start) {
      if (private_names.contains(name.substr(start))) return true;
    }
    return false;
  };
  return std::ranges::any_of(module.mentions, is_mangled, &Mention::name) ||
         std::ranges::any_of(module.keyword_arguments, is_mangled);
}

bool any_node(const Module& module, auto fits) {
  for (const Node node : module.tree.root().descendants()) {
    if (fits(node)) return true;
  }
  return false;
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
  if (mention.role != Mention::Role::reads || mention.node.field() != "function"_f) return false;
  const Node first = mention.node.parent().child("arguments"_f).first_child();
  const bool has_arguments = first && !first.is("list_splat"_k, "dictionary_splat"_k);
  if (has_arguments && (mention.name == "vars" || mention.name == "dir")) return true;
  mark_around(module, mention.scope);
  if (mention.name == "eval" || mention.name == "exec") module.reflected[NameTable::file] = true;
  return true;
}

/// Whether a context manager reads the exception that ends its block, and not only its type.
bool exit_reads_exception(const Module& module, const Callable& callable) {
  const std::string_view name = callable.node.child("name"_f).text();
  if (name != "__exit__" && name != "__aexit__") return false;
  // A decorator may read it, or pass it in another place.
  if (callable.node.parent().is("decorated_definition"_k)) return true;
  std::vector<Node> parameters = callable.node.child("parameters"_f).children().to_vector();
  std::erase_if(parameters, [](Node parameter) { return parameter.is("positional_separator"_k); });
  if (parameters.empty()) return false;
  parameters.resize(std::min<std::size_t>(3, parameters.size()));
  const auto starred =
      std::ranges::find_if(parameters, [](Node parameter) { return parameter.text().starts_with('*'); });
  const Node exception = starred != parameters.end() ? *starred : parameters.back();
  return std::ranges::any_of(module.names.uses_in(exception.span()), [&](const Use& use) {
    const Binding& binding = module.names.binding(use.binding);
    return binding.scope == callable.scope && binding.uses.size() > 1;
  });
}

/// A variable, a function, a member of one of the file's classes, or another name for a builtin.
bool may_give_any_class(const Module& module, const Use& use) {
  const Binding& binding = module.names.binding(use.binding);
  if (binding.kind == BindingKind::import) return module.imports.contains("builtins");
  if (binding.kind == BindingKind::type) return module.tree.text()[use.span.end] == '.';
  return binding.kind != BindingKind::external;
}

/// Whether an `except` clause keeps an exception that may be of this class.
bool may_keep(const Module& module, Node clause, std::string_view exception) {
  const Node caught = clause.first_child();
  const bool is_named =
      clause.child("alias"_f) || std::ranges::any_of(caught.descendants().to_vector(),
                                                     [](Node part) { return part.is("as_pattern"_k); });
  if (caught.is("block"_k) || !is_named) return false;
  const auto covers = [&](std::string_view word) {
    static const WordSet wide("Exception BaseException ExceptionGroup BaseExceptionGroup");
    return word == exception || wide.contains(word);
  };
  return std::ranges::any_of(words_in(caught.text()), covers) ||
         std::ranges::any_of(module.names.uses_in(caught.span()), [&](const Use& use) {
           return !use.declares && may_give_any_class(module, use);
         });
}

}  // namespace

void find_reflection(Module& module) {
  const NameTable& names = module.names;
  module.reflected.assign(names.scopes().size(), false);
  bool everywhere =
      inspects_functions(module) || spells_a_name_both_ways(module) || borrows_scope_builtin(module);
  for (const Mention& mention : module.mentions) {
    const ScopeId scope = names.binding(mention.binding).scope;
    if (scope > NameTable::file) continue;
    if (scope_builtins().contains(mention.name) && !mark_call_of_builtin(module, mention)) everywhere = true;
    if (mention.name == "globals" || mention.name == "__import__" || mention.name == "__annotations__")
      module.reflected[NameTable::file] = true;
    module.rebinds_globals |= writers_of_globals().contains(mention.name);
  }
  module.reads_own_code = opens_own_file(module) || reaches_any(module, text_readers());
  everywhere |= module.reads_own_code;
  module.reads_own_code |= reaches_any(module, code_readers());
  const bool borrows_globals = reaches_any(module, writers_of_globals());
  module.rebinds_globals |=
      borrows_globals || (uses(module, "modules") &&
                          (uses(module, "setattr") || uses(module, "delattr") || uses(module, "__dict__")));
  if (everywhere || borrows_globals || mentions_any(module, module_inspectors()) ||
      module.words.contains(module.name)) {
    module.reflected[NameTable::file] = true;
  }
  for (ScopeId id = NameTable::file + 1; id < names.scopes().size(); ++id) {
    const Scope& scope = names.scope(id);
    const bool inherits = scope.parent != NameTable::file || scope.kind == ScopeKind::block;
    if (everywhere || (inherits && module.reflected[scope.parent])) module.reflected[id] = true;
  }

  module.prints_name_errors = can_print(module, "NameError") || can_print(module, "UnboundLocalError");
}

bool can_print(const Module& module, std::string_view exception) {
  static const WordSet current_exception(
      "exc_info exception format_exc print_exc excepthook assertRaises assertRaisesRegex raises __context__ "
      "__cause__ unraisablehook set_exception_handler push_async_exit format_exception print_exception "
      "TracebackException");
  // The `repr` of a task that has failed shows its exception.
  static const WordSet task_results("create_task ensure_future _exception");
  static const WordSet exits("__exit__ __aexit__");
  const auto assigns_exit = [](const Mention& mention) {
    return mention.name.ends_with("exit__") && mention.kind == BindingKind::variable;
  };
  return reaches_any(module, current_exception) || mentions_any(module, task_results) ||
         reaches_any(module, exits) || module.keyword_arguments.contains("exc_info") ||
         module.keyword_arguments.contains("return_exceptions") ||
         module.keyword_arguments.contains("error_callback") ||
         (module.words.contains("contextlib") && module.words.contains("push")) ||
         std::ranges::any_of(module.mentions, assigns_exit) ||
         std::ranges::any_of(
             module.callables,
             [&](const Callable& callable) { return exit_reads_exception(module, callable); }) ||
         any_node(module,
                  [&](Node node) { return node.is("except_clause"_k) && may_keep(module, node, exception); });
}

}  // namespace metamorphic::python
