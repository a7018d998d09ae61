#include "languages/common/name_finder.hpp"

#include <utility>

namespace metamorphic {

void NameFinder::run() {
  visit(base_.tree.root());
  for (const Deferred& deferred : mentions_) {
    scope_ = deferred.scope;
    resolve(deferred.word, deferred.space);
  }
  finish();
  base_.names.seal();
}

void NameFinder::visit_children(Node node, Node except) {
  for (const Node child : node.children()) {
    if (child != except) visit(child);
  }
}

void NameFinder::visit_in_scope(Node node, ScopeKind kind) {
  const auto inner = enter(kind, node.span());
  visit_children(node);
}

Temporarily<ScopeId> NameFinder::enter(ScopeKind kind, Span span) {
  return {scope_, base_.names.add_scope(kind, scope_, span)};
}

void NameFinder::split_scope(Offset from) {
  scope_ = base_.names.add_scope(ScopeKind::block, scope_, {from, base_.names.scope(scope_).span.end});
}

BindingId NameFinder::declare(Node word, Binding binding) {
  binding.name = spelling_of(word);
  if (binding.scope == NameTable::outside) binding.scope = scope_;
  const BindingId id = base_.names.declare(std::move(binding));
  base_.names.add_use({.span = word.span(), .binding = id, .scope = scope_, .declares = true});
  base_.note_declaration(id, word);
  return id;
}

BindingId NameFinder::refer(Node word, NameSpace space) {
  const BindingId id = base_.look_up(spelling_of(word), word.span().begin, scope_, space);
  base_.names.add_use({word.span(), id, scope_});
  return id;
}

void NameFinder::share_if_captured(BindingId id) {
  base_.names.binding(id).shared |= base_.crosses(ScopeKind::function, scope_, id);
}

}  // namespace metamorphic
