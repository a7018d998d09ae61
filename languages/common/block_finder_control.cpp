// How control flows through branches, loops, jumps and handlers.

#include <algorithm>

#include "languages/common/block_finder.hpp"

namespace metamorphic {

void BlockFinder::walk_maybe(Node node) {
  const Flow before = flow();
  const Temporarily stuck(frame_.summary.stuck, false);
  walk(node);
  flow().join(before);
}

void BlockFinder::walk_branches(Node first, Node second, bool may_be_decided) {
  Ways ways;
  walk_way(ways, first);
  walk_way(ways, second);
  join(ways, may_be_decided);
}

void BlockFinder::join(const Ways& ways, bool may_be_decided) {
  if (ways.count > 0) flow() = ways.after;
  if (ways.stuck > 0 && (may_be_decided || ways.stuck == ways.count)) may_be_stuck();
}

void BlockFinder::walk_loop(Node loop, Node body, LoopEnd end, Symbol step) {
  const auto is_late = [&](Node part) {
    return part.index() > body.index() || (step != Symbol::none && part.field() == step);
  };
  for (const Node part : loop.children()) {
    if (part != body && !is_late(part)) walk(part);
  }
  walk_rounds(end, [&] {
    const Flow entry = flow();
    const bool surely_runs = loop.first_child().index() >= body.index();
    const auto walk_part = [&](Node part) { surely_runs ? walk(part) : walk_maybe(part); };
    walk_part(body);
    // A `continue` may have passed any assignment.
    flow().join(entry);
    for (const Node part : loop.children()) {
      if (is_late(part)) walk_part(part);
    }
  });
}

void BlockFinder::open(Target::Kind kind, std::string_view label) {
  const Effects& found = effects();
  frame_.targets.push_back(
      {kind,
       label,
       flow(),
       {.breaks = found.breaks, .continues = found.continues, .has_case = found.has_case}});
}

/// The jumps that aim at the statement, and its cases, are nothing to the code around it.
BlockFinder::Target BlockFinder::pop_target() {
  Target target = std::move(frame_.targets.back());
  frame_.targets.pop_back();
  if (target.kind != Target::Kind::label) effects().breaks = target.outer.breaks;
  if (target.kind == Target::Kind::loop) effects().continues = target.outer.continues;
  if (target.kind == Target::Kind::choice) effects().has_case = target.outer.has_case;
  return target;
}

void BlockFinder::close() {
  const Target target = pop_target();
  if (target.kind == Target::Kind::choice && !target.has_default) flow().join(target.entry);
  flow().join(target.at_break);
}

void BlockFinder::close_loop(LoopEnd end, Node otherwise) {
  const Target loop = pop_target();
  effects().opaque |= end != LoopEnd::assumed;
  if (end == LoopEnd::may_be_decided) may_be_stuck();
  flow() = end == LoopEnd::never ? Flow::unreachable() : loop.entry;
  walk(otherwise);
  flow().join(loop.at_break);
}

void BlockFinder::enter_case(bool is_default) {
  effects().has_case = true;
  flow().unassigned.join(frame_.skipped);
  const auto choice =
      std::ranges::find(frame_.targets.rbegin(), frame_.targets.rend(), Target::Kind::choice, &Target::kind);
  if (choice == frame_.targets.rend()) return;
  flow().join(choice->entry);
  choice->has_default |= is_default;
}

void BlockFinder::enter_label() {
  effects().has_label = true;
  flow().join({true, frame_.uninitialised});
  flow().unassigned.join(frame_.skipped);
}

void BlockFinder::jump_out(std::string_view label) {
  jump(true, label);
}

void BlockFinder::jump_to_next_round(std::string_view label) {
  jump(false, label);
}

void BlockFinder::jump(bool is_break, std::string_view label) {
  std::vector<Target>& targets = frame_.targets;
  const auto target = std::find_if(targets.rbegin(), targets.rend(), [&](const Target& each) {
    if (!label.empty()) return each.label == label;
    return each.kind == Target::Kind::loop || (is_break && each.kind == Target::Kind::choice);
  });
  if (label.empty()) {
    (is_break ? effects().breaks : effects().continues) = true;
  } else if (target == targets.rend()) {
    effects().leaves = true;
  } else {
    const auto index = static_cast<std::size_t>(targets.rend() - target) - 1;
    frame_.summary.outermost_label = std::min(frame_.summary.outermost_label, index);
  }
  if (is_break && target != targets.rend()) target->at_break.join(flow());
  halt();
}

void BlockFinder::leave() {
  effects().leaves = true;
  halt();
}

void BlockFinder::walk_try(Node statement, const Clauses& clauses) {
  const Node finalizer = statement.child_of_kind(clauses.finalizer);
  const Flow entry = flow();
  Ways ways;
  {
    const auto finalized = handled_by(finalizer ? statement : frame_.handler);
    for (const Node part : statement.children()) {
      const auto handled = handled_by(statement);
      if (!part.is(clauses.handler, clauses.finalizer, clauses.otherwise)) walk(part);
    }
    // A handler may start before any assignment of the body. Whether it is stuck does not count, since the
    // compiler also takes it that the body may end.
    const Flow completed = std::exchange(flow(), entry);
    for (const Node part : statement.children()) {
      if (part.is(clauses.handler)) walk_way(ways, part);
    }
    flow() = completed;
    walk(statement.child_of_kind(clauses.otherwise));
    ways.after.join(flow());
  }
  flow() = entry;
  walk(finalizer);
  if (!finalizer || flow().reachable) flow() = ways.after;
}

}  // namespace metamorphic
