// When objects end, and whether the seed can tell.

#include <algorithm>
#include <limits>

#include "languages/python/typing.hpp"

namespace metamorphic::python {
namespace {

bool has_generator_with_cleanup(const Unit& unit) {
  // An event loop finishes its coroutines. One that is driven by hand can be dropped half way.
  const bool is_driven_by_hand =
      std::ranges::any_of(words_in("send asend __await__ __anext__ coroutine"),
                          [&](std::string_view word) { return unit.words.contains(word); });
  return std::ranges::any_of(unit.tree.root().descendants(), [&](Node node) {
    return (node.is("yield"_k) || (is_driven_by_hand && node.is("await"_k))) && lies_in_try_or_with(node);
  });
}

bool names_finalizer(const Unit& unit) {
  return std::ranges::count(unit.mentions, "__del__", &Mention::name) > 0 ||
         unit.keyword_arguments.contains("__del__") ||
         std::ranges::any_of(words_in("__del__ weakref _weakref"), [&](std::string_view word) {
           return unit.words.contains(word) || unit.words_in_strings.contains(word);
         });
}

/// Files, sockets, temporary folders and their like close, flush or vanish when they are dropped. A
/// view lets its buffer be resized again.
bool may_make_resources(const Unit& unit) {
  // Only what has `open` in its name gives such an object in these.
  static const WordSet harmless(
      "abc array ast base64 binascii bisect builtins calendar cmath collections contextlib copy csv "
      "dataclasses datetime decimal enum errno fnmatch fractions functools getpass hashlib heapq hmac html "
      "itertools json keyword marshal math numbers operator os pathlib pickle pprint random re secrets shlex "
      "shutil stat statistics string struct sys textwrap time types typing unicodedata uuid warnings zlib");
  const auto opens = [](std::string_view name) {
    return has_part(name, "open") || name == "__import__" || name == "memoryview";
  };
  const auto is_opener = [&](const Mention& mention) {
    return opens(mention.name) && unit.names.binding(mention.binding).scope <= NameTable::file;
  };
  return !std::ranges::all_of(unit.imports, [](std::string_view name) { return harmless.contains(name); }) ||
         std::ranges::any_of(unit.words, opens) || std::ranges::any_of(unit.quoted_names, opens) ||
         std::ranges::any_of(unit.mentions, is_opener);
}

/// Whether a use of a caught exception cannot keep it beyond its handler.
bool only_looks_at(Node exception) {
  static const WordSet lookers("print str repr type isinstance");
  const Node parent = exception.parent();
  return parent.is("interpolation"_k, "attribute"_k, "raise_statement"_k) ||
         lookers.contains(parent.parent().child("function"_f).text());
}

bool may_keep_frames(const Unit& unit) {
  static const WordSet frame_holders("exc_info __traceback__ _getframe currentframe");
  std::vector<bool> is_caught(unit.names.bindings().size());
  for (const Mention& mention : unit.mentions) {
    if (mention.handler()) is_caught[mention.binding] = true;
  }
  return std::ranges::any_of(frame_holders.list(),
                             [&](std::string_view word) { return unit.words.contains(word); }) ||
         std::ranges::any_of(unit.mentions, [&](const Mention& mention) {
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

void find_finalizers(Unit& unit) {
  unit.has_finalizers = names_finalizer(unit) || has_generator_with_cleanup(unit);
  unit.sees_drops = unit.has_finalizers || may_make_resources(unit);
  unit.keeps_frames = may_keep_frames(unit);
}

DropOrder::DropOrder(const Unit& unit, const Typing& typing)
    : unit_(unit),
      stores_(typing.stores()),
      first_named_(unit.names.bindings().size(), std::numeric_limits<Offset>::max()),
      turns_(unit.names.scopes().size()) {
  for (const Mention& mention : unit.mentions) {
    // An annotation without a value gives no turn.
    const Node parent = mention.node.parent();
    if (!parent.is("assignment"_k) || parent.child("right"_f))
      first_named_[mention.binding] = std::min(first_named_[mention.binding], mention.node.span().begin);
  }
  if (!unit.sees_drops) return;
  for (BindingId id = 0; id < first_named_.size(); ++id) {
    const Binding& binding = unit.names.binding(id);
    if (unit.names.scope(binding.scope).kind == ScopeKind::function && binding.kind != BindingKind::import &&
        typing.of(id) == Value::anything)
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
  const BindingId id = *unit_.binding_of(name);
  const Binding& binding = unit_.names.binding(id);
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
