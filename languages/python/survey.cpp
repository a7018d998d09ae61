// Reflection: the ways in which a seed can see its own names, code and error messages.

#include <algorithm>

#include "languages/python/unit.hpp"

namespace metamorphic::python {
namespace {

const WordSet& scope_builtins() {
  static const WordSet words("locals vars dir eval exec breakpoint");
  return words;
}

bool uses_any(const Unit& unit, const WordSet& words) {
  return std::ranges::any_of(words.list(), [&](std::string_view word) { return unit.uses(word); });
}

bool mentions_any(const Unit& unit, const WordSet& words) {
  return std::ranges::any_of(words.list(), [&](std::string_view word) {
    return unit.has_star_import ? unit.uses(word) : unit.words.contains(word);
  });
}

/// Whether a string is one of the words, or a path of names with one of them.
bool quotes_any(const Unit& unit, const WordSet& words) {
  return std::ranges::any_of(words.list(),
                             [&](std::string_view word) { return unit.quoted_names.contains(word); });
}

/// `getattr(frame, "f_locals")`. A word with an underscore is no prose, so in any string it may be looked up.
bool looks_up_any(const Unit& unit, const WordSet& words) {
  static const WordSet getters("getattr getattr_static attrgetter methodcaller __getattribute__ getmembers");
  const auto is_in_string = [&](std::string_view word) {
    return word.find('_') != std::string_view::npos && unit.words_in_strings.contains(word);
  };
  return (uses_any(unit, getters) && quotes_any(unit, words)) ||
         std::ranges::any_of(words.list(), is_in_string);
}

bool reaches_any(const Unit& unit, const WordSet& words) {
  return mentions_any(unit, words) || looks_up_any(unit, words);
}

/// Whether the seed may call `locals` or its kin through an object, which may be the module `builtins`.
/// Other objects often have an `eval` or a `dir`, so such an attribute counts only if that module is at hand.
bool borrows_scope_builtin(const Unit& unit) {
  static const WordSet ways_to_builtins("builtins __builtins__ f_builtins __self__");
  if (uses_any(unit, ways_to_builtins) || quotes_any(unit, ways_to_builtins))
    return mentions_any(unit, scope_builtins()) || quotes_any(unit, scope_builtins());
  return unit.words.contains("locals") || looks_up_any(unit, scope_builtins());
}

bool inspects_functions(const Unit& unit) {
  // Attributes and modules that reach into any function of the file.
  static const WordSet inspectors(
      "f_locals f_code gi_code cr_code ag_code co_varnames co_cellvars co_freevars __code__ __closure__ "
      "__kwdefaults__ __annotations__ get_type_hints get_annotations signature getfullargspec getargspec "
      "getcallargs getargvalues getclosurevars getgeneratorlocals getcoroutinelocals getasyncgenlocals "
      "getsource getsourcelines getframeinfo getouterframes getinnerframes extract_stack extract_tb "
      "format_stack StackSummary TracebackException findCaller funcName getrefcount get_referrers "
      "get_objects settrace setprofile dis pdb pydoc");
  return reaches_any(unit, inspectors) || unit.uses("help") ||
         (unit.uses("inspect") && (unit.uses("stack") || unit.uses("trace"))) ||
         unit.words_in_strings.contains("funcName");
}

/// Inside class `C`, `__a` and `_C__a` are one name, which the model takes for two.
bool spells_a_name_both_ways(const Unit& unit) {
  Words private_names;
  for (const Mention& mention : unit.mentions) {
    if (is_private(mention.name)) private_names.insert(mention.name);
  }
  const auto is_mangled = [&](std::string_view name) {
    if (!looks_mangled(name)) return false;
    for (std::size_t start = 2; start < name.size(); ++start) {
      if (private_names.contains(name.substr(start))) return true;
    }
    return false;
  };
  return std::ranges::any_of(unit.mentions, is_mangled, &Mention::name) ||
         std::ranges::any_of(unit.keyword_arguments, is_mangled);
}

/// Marks the outermost function around a scope, or the file.
void mark_around(Unit& unit, ScopeId scope) {
  ScopeId outermost = NameTable::file;
  unit.reflected[scope] = true;
  for (; scope != NameTable::file; scope = unit.names.scope(scope).parent) {
    if (unit.names.scope(scope).kind == ScopeKind::function) outermost = scope;
  }
  unit.reflected[outermost] = true;
}

/// Returns false if the builtin is taken as a value, after which any call may be a call of it.
bool mark_call_of_builtin(Unit& unit, const Mention& mention) {
  if (mention.role != Mention::Role::reads || mention.node.field() != "function"_f) return false;
  const Node first = mention.node.parent().child("arguments"_f).first_child();
  const bool has_arguments = first && !first.is("list_splat"_k, "dictionary_splat"_k);
  if (has_arguments && (mention.name == "vars" || mention.name == "dir")) return true;
  mark_around(unit, mention.scope);
  if (mention.name == "eval" || mention.name == "exec") unit.reflected[NameTable::file] = true;
  return true;
}

/// Whether a context manager reads the exception that ends its block, and not only its type.
bool exit_reads_exception(const Unit& unit, const Callable& callable) {
  const std::string_view name = callable.node.child("name"_f).text();
  if (name != "__exit__" && name != "__aexit__") return false;
  // A decorator may read it, or pass it in another place.
  if (is_decorated(callable.node)) return true;
  std::vector<Node> parameters = callable.node.child("parameters"_f).children().to_vector();
  std::erase_if(parameters, [](Node parameter) { return parameter.is("positional_separator"_k); });
  if (parameters.empty()) return false;
  parameters.resize(std::min<std::size_t>(3, parameters.size()));
  const auto starred =
      std::ranges::find_if(parameters, [](Node parameter) { return parameter.text().starts_with('*'); });
  const Node exception = starred != parameters.end() ? *starred : parameters.back();
  return std::ranges::any_of(unit.names.uses_in(exception.span()), [&](const Use& use) {
    const Binding& binding = unit.names.binding(use.binding);
    return binding.scope == callable.scope && binding.uses.size() > 1;
  });
}

/// A variable, a function, a member of one of the file's classes, or another name for a builtin.
bool may_give_any_class(const Unit& unit, const Use& use) {
  const Binding& binding = unit.names.binding(use.binding);
  if (binding.kind == BindingKind::import) return unit.imports.contains("builtins");
  if (binding.kind == BindingKind::type) return unit.tree.text()[use.span.end] == '.';
  return binding.kind != BindingKind::external;
}

/// Whether an `except` clause keeps an exception that may be of this class.
bool may_keep(const Unit& unit, Node clause, std::string_view exception) {
  const Node caught = clause.first_child();
  const bool is_named = clause.child("alias"_f) || holds_kind(caught, "as_pattern"_k);
  if (caught.is("block"_k) || !is_named) return false;
  const auto covers = [&](std::string_view word) {
    static const WordSet wide("Exception BaseException ExceptionGroup BaseExceptionGroup");
    return word == exception || wide.contains(word);
  };
  return std::ranges::any_of(words_in(caught.text()), covers) ||
         std::ranges::any_of(unit.names.uses_in(caught.span()),
                             [&](const Use& use) { return !use.declares && may_give_any_class(unit, use); });
}

/// Whether a handler of the seed can get hold of an exception of this built-in class, and so of its message.
bool can_print(const Unit& unit, std::string_view exception) {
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
  return reaches_any(unit, current_exception) || mentions_any(unit, task_results) ||
         reaches_any(unit, exits) || unit.keyword_arguments.contains("exc_info") ||
         unit.keyword_arguments.contains("return_exceptions") ||
         unit.keyword_arguments.contains("error_callback") ||
         (unit.words.contains("contextlib") && unit.words.contains("push")) ||
         std::ranges::any_of(unit.mentions, assigns_exit) ||
         std::ranges::any_of(
             unit.callables,
             [&](const Callable& callable) { return exit_reads_exception(unit, callable); }) ||
         std::ranges::any_of(unit.tree.root().descendants(), [&](Node node) {
           return node.is("except_clause"_k) && may_keep(unit, node, exception);
         });
}

}  // namespace

void survey(Unit& unit) {
  static const WordSet code_readers("getsource getsourcelines dis co_code co_consts co_names co_positions");
  static const WordSet text_readers("linecache get_source findsource getcomments code_context");
  static const WordSet writers_of_globals("globals locals vars exec eval f_globals f_locals __globals__");
  // Attributes and modules that look up the names of the module.
  static const WordSet module_inspectors(
      "f_globals __globals__ modules __main__ import_module getmodule unittest doctest pytest pickle timeit "
      "cProfile");
  find_strings(unit);
  const NameTable& names = unit.names;
  unit.reflected.assign(names.scopes().size(), false);
  bool everywhere = inspects_functions(unit) || spells_a_name_both_ways(unit) || borrows_scope_builtin(unit);
  for (const Mention& mention : unit.mentions) {
    const ScopeId scope = names.binding(mention.binding).scope;
    if (scope > NameTable::file) continue;
    if (scope_builtins().contains(mention.name) && !mark_call_of_builtin(unit, mention)) everywhere = true;
    if (mention.name == "globals" || mention.name == "__import__" || mention.name == "__annotations__")
      unit.reflected[NameTable::file] = true;
    unit.rebinds_globals |= writers_of_globals.contains(mention.name);
  }
  unit.reads_own_code = opens_own_file(unit) || reaches_any(unit, text_readers);
  everywhere |= unit.reads_own_code;
  unit.reads_own_code |= reaches_any(unit, code_readers);
  const bool borrows_globals = reaches_any(unit, writers_of_globals);
  unit.rebinds_globals |=
      borrows_globals ||
      (unit.uses("modules") && (unit.uses("setattr") || unit.uses("delattr") || unit.uses("__dict__")));
  if (everywhere || borrows_globals || mentions_any(unit, module_inspectors) ||
      unit.words.contains(unit.name)) {
    unit.reflected[NameTable::file] = true;
  }
  for (ScopeId id = NameTable::file + 1; id < names.scopes().size(); ++id) {
    const Scope& scope = names.scope(id);
    const bool inherits = scope.parent != NameTable::file || scope.kind == ScopeKind::block;
    if (everywhere || (inherits && unit.reflected[scope.parent])) unit.reflected[id] = true;
  }

  unit.prints_name_errors = can_print(unit, "NameError") || can_print(unit, "UnboundLocalError");
  unit.prints_type_errors = can_print(unit, "TypeError");
}

}  // namespace metamorphic::python
