// Statements, blocks and variables. `block_finder_control.cpp` has branches, loops and jumps.

#include "languages/common/block_finder.hpp"

#include <algorithm>

namespace metamorphic {

void BlockFinder::walk(Node node) {
  if (!node) return;
  // The question is not free, and one opaque part settles it.
  if (!effects().opaque && own_effect(node) >= Effect::faults) effects().opaque = true;
  visit(node);
}

void BlockFinder::walk_children(Node node) {
  for (const Node child : node.children()) walk(child);
}

void BlockFinder::walk_block(Node holder, bool (*is_statement)(Node)) {
  Block block;
  for (const Node child : holder.children()) {
    if (is_statement == nullptr || is_statement(child)) add_statement(child, block);
  }
  add_block(std::move(block));
}

void BlockFinder::walk_statements(std::span<const Node> statements) {
  Block block;
  for (const Node statement : statements) add_statement(statement, block);
  add_block(std::move(block));
}

Effects BlockFinder::walk_and_tell(Node node) {
  return summarise(node).effects;
}

BlockFinder::Summary BlockFinder::summarise(Node node) {
  Summary& whole = frame_.summary;
  Summary part = std::exchange(whole, {});
  walk(node);
  std::swap(whole, part);
  part.effects.compact();
  whole.effects.add(part.effects);
  whole.stuck |= part.stuck;
  whole.outermost_label = std::min(whole.outermost_label, part.outermost_label);
  return part;
}

void BlockFinder::add_statement(Node node, Block& block) {
  const bool is_reached = flow().reachable;
  Summary summary = summarise(node);
  Statement& statement = block.statements.emplace_back(
      Statement{.node = node, .span = node.code_span(), .effects = std::move(summary.effects)});
  const bool halts = is_reached && !flow().reachable && !statement.effects.jumps();
  statement.effects.leaves |= halts || summary.stuck || summary.outermost_label < frame_.targets.size();
  statement.observed = is_handled() && std::ranges::any_of(statement.effects.writes, [&](BindingId id) {
                         return is_seen_by_handler(id);
                       });
  find_declarations(statement);
  finish_statement(statement);
}

void BlockFinder::add_block(Block block) {
  if (!block.statements.empty()) finish_block(block);
  if (!block.statements.empty()) base_.blocks.push_back(std::move(block));
}

/// If no local may hide a visible one, a local deeper inside counts too where the block has a namesake.
void BlockFinder::find_declarations(Statement& statement) const {
  const NameTable& names = base_.names;
  for (const Use& use : names.uses_in(statement.span)) {
    if (!use.declares) continue;
    const Binding& binding = names.binding(use.binding);
    ScopeId scope = binding.scope;
    while (is_inside(scope, statement.span)) scope = names.scope(scope).parent;
    if (scope == binding.scope ||
        (base_.hiding == Hiding::not_where_visible && names.declared_in(scope, binding.name, binding.space)))
      statement.declares.push_back(use.binding);
  }
}

bool BlockFinder::is_seen_by_handler(BindingId id) const {
  return !is_inside(base_.names.binding(id).scope, frame_.handler.span());
}

/// A statement may fill the whole file, and still lies in the file's scopes.
bool BlockFinder::is_inside(ScopeId scope, Span span) const {
  const Span extent = base_.names.scope(scope).span;
  return span.contains(extent) && extent != base_.names.scope(NameTable::file).span;
}

bool BlockFinder::is_outer_variable(BindingId id, Span span) const {
  const Binding& binding = base_.names.binding(id);
  return (binding.holds_value() || binding.kind == BindingKind::member) && !is_inside(binding.scope, span);
}

bool BlockFinder::read(BindingId id) {
  effects().reads.push_back(id);
  const bool has_value = !flow().unassigned.contains(id);
  effects().opaque |= !has_value;
  return has_value;
}

void BlockFinder::assign(BindingId id) {
  write(id);
  flow().unassigned.erase(id);
}

void BlockFinder::walk_initialiser(BindingId id, Node value, bool may_be_skipped) {
  flow().unassigned.insert(id);
  walk(value);
  value ? assign(id) : write(id);
  if (!value) frame_.uninitialised.insert(id);
  if (may_be_skipped) frame_.skipped.insert(id);
}

void BlockFinder::read_all(Span span) {
  for (const Use& use : base_.names.uses_in(span)) {
    if (is_outer_variable(use.binding, span)) effects().reads.push_back(use.binding);
  }
}

void BlockFinder::write_all(Span span) {
  for (const Use& use : base_.names.uses_in(span)) {
    if (is_outer_variable(use.binding, span)) write(use.binding);
  }
}

void BlockFinder::assume_anything(Span span, bool may_escape) {
  effects().opaque = true;
  const std::size_t known = effects().writes.size();
  write_all(span);
  for (const BindingId id : std::span(effects().writes).subspan(known))
    base_.names.binding(id).shared |= may_escape;
}

}  // namespace metamorphic
