#include "languages/python/lifetimes.hpp"

#include <algorithm>
#include <limits>

#include "languages/python/effects.hpp"
#include "languages/python/words.hpp"

namespace metamorphic::python {
namespace {

bool has_generator_with_cleanup(const Module& module) {
  // An event loop finishes its coroutines. One that is driven by hand can be dropped half way.
  const bool is_driven_by_hand =
      std::ranges::any_of(words_in("send asend __await__ __anext__ coroutine"),
                          [&](std::string_view word) { return module.words.contains(word); });
  for (const Node node : module.tree.root().descendants()) {
    if (!node.is("yield"_k) && !(is_driven_by_hand && node.is("await"_k))) continue;
    for (Node outer = node; outer && !outer.is("function_definition"_k); outer = outer.parent()) {
      if (outer.is("try_statement"_k, "with_statement"_k)) return true;
    }
  }
  return false;
}

bool names_finalizer(const Module& module) {
  return std::ranges::count(module.mentions, "__del__", &Mention::name) > 0 ||
         module.keyword_arguments.contains("__del__") ||
         std::ranges::any_of(words_in("__del__ weakref _weakref"), [&](std::string_view word) {
           return module.words.contains(word) || module.words_in_strings.contains(word);
         });
}

/// Files, sockets, temporary folders and their like close, flush or vanish when they are dropped. A
/// view lets its buffer be resized again.
bool may_make_resources(const Module& module) {
  // Only what has `open` in its name gives such an object in these.
  static const WordSet harmless(
      "abc array ast base64 binascii bisect builtins calendar cmath collections contextlib copy csv "
      "dataclasses datetime decimal enum errno fnmatch fractions functools getpass hashlib heapq hmac html "
      "itertools json keyword marshal math numbers operator os pathlib pickle pprint random re secrets shlex "
      "shutil stat statistics string struct sys textwrap time types typing unicodedata uuid warnings zlib");
  const auto opens = [](std::string_view name) {
    return name.find("open") != std::string_view::npos || name == "__import__" || name == "memoryview";
  };
  const auto is_opener = [&](const Mention& mention) {
    return opens(mention.name) && module.names.binding(mention.binding).scope <= NameTable::file;
  };
  return !std::ranges::all_of(module.imports,
                              [](std::string_view name) { return harmless.contains(name); }) ||
         std::ranges::any_of(module.words, opens) || std::ranges::any_of(module.quoted_names, opens) ||
         std::ranges::any_of(module.mentions, is_opener);
}

/// Whether a use of a caught exception cannot keep it beyond its handler.
bool only_looks_at(Node exception) {
  static const WordSet lookers("print str repr type isinstance");
  const Node parent = exception.parent();
  return parent.is("interpolation"_k, "attribute"_k, "raise_statement"_k) ||
         lookers.contains(parent.parent().child("function"_f).text());
}

bool may_keep_frames(const Module& module) {
  static const WordSet frame_holders("exc_info __traceback__ _getframe currentframe");
  std::vector<bool> is_caught(module.names.bindings().size());
  for (const Mention& mention : module.mentions) {
    if (mention.role == Mention::Role::binds && is_name_of_exception(mention.node))
      is_caught[mention.binding] = true;
  }
  return std::ranges::any_of(frame_holders.list(),
                             [&](std::string_view word) { return module.words.contains(word); }) ||
         std::ranges::any_of(module.mentions, [&](const Mention& mention) {
           return mention.role == Mention::Role::reads && is_caught[mention.binding] &&
                  !only_looks_at(mention.node);
         });
}

/// The compiler takes the clauses of a `try` in another order than the text has them.
Node outermost_try(Node node) {
  Node found;
  for (; node && !node.is("function_definition"_k); node = node.parent()) {
    if (node.is("try_statement"_k)) found = node;
  }
  return found;
}

}  // namespace

void find_finalizers(Module& module) {
  module.has_finalizers = names_finalizer(module) || has_generator_with_cleanup(module);
  module.sees_drops = module.has_finalizers || may_make_resources(module);
  module.keeps_frames = may_keep_frames(module);
}

DropOrder::DropOrder(const Module& module, const Values& values)
    : module_(module),
      stores_(values.stores()),
      first_named_(module.names.bindings().size(), std::numeric_limits<Offset>::max()),
      turns_(module.names.scopes().size()) {
  for (const Mention& mention : module.mentions) {
    // An annotation without a value gives no turn.
    const Node parent = mention.node.parent();
    if (!parent.is("assignment"_k) || parent.child("right"_f))
      first_named_[mention.binding] = std::min(first_named_[mention.binding], mention.node.span().begin);
  }
  if (!module.sees_drops) return;
  for (BindingId id = 0; id < first_named_.size(); ++id) {
    const Binding& binding = module.names.binding(id);
    if (module.names.scope(binding.scope).kind == ScopeKind::function &&
        binding.kind != BindingKind::import && values.of(id) == Value::anything)
      turns_[binding.scope].emplace_back(first_named_[id], id);
  }
  for (std::vector<Turn>& turns : turns_) std::ranges::sort(turns);
}

long DropOrder::count_in(ScopeId scope, Span code) const {
  return std::ranges::lower_bound(turns_[scope], code.end, {}, &Turn::first) -
         std::ranges::lower_bound(turns_[scope], code.begin, {}, &Turn::first);
}

std::optional<BindingId> DropOrder::next_after(ScopeId scope, Span code) const {
  const auto next = std::ranges::lower_bound(turns_[scope], code.end, {}, &Turn::first);
  return next != turns_[scope].end() && takes_turn(scope, code) ? std::optional(next->second) : std::nullopt;
}

bool DropOrder::allows_copy_of(Node name) const {
  const BindingId id = *module_.binding_of(name);
  const Binding& binding = module_.names.binding(id);
  const Node binder = stores_.only_binder(id);
  const Offset own_turn = first_named_[id];
  Node statement = name;
  while (statement.parent() && !statement.parent().is("block"_k)) statement = statement.parent();

  Span passed{own_turn, std::max(own_turn, statement.span().begin)};
  // The value of `:=` is named before what it is assigned to, and a keyword-only parameter before `*rest`.
  Node list = binder.parent();
  if (!list.is("parameters"_k)) list = list.parent();
  if (binder.parent().is("named_expression"_k) ||
      (list.is("parameters"_k) && list.text().find('*') != std::string_view::npos))
    passed.begin = 0;
  if (const Node around = outermost_try(binder)) passed.begin = std::min(passed.begin, around.span().begin);
  if (const Node around = outermost_try(name)) passed.end = std::max(passed.end, around.span().end);
  return count_in(binding.scope, passed) <= (passed.end > own_turn ? 1 : 0);
}

}  // namespace metamorphic::python
