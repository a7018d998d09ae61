#include "languages/python/frame.hpp"

#include <algorithm>

namespace metamorphic::python {

Frame::Frame(Module& module, const Values& values, const std::vector<bool>& deleted, ScopeId scope)
    : module_(module), values_(values), deleted_(deleted), scope_(scope) {
  for (const BindingId id : module.names.scope(scope).bindings) {
    if (module.names.binding(id).kind != BindingKind::parameter) flow.unassigned.insert(id);
  }
}

void Frame::evaluate(Node expression, Effects& effects) {
  if (!expression) return;
  add_reads(expression, effects);
  effects.opaque = effects.opaque || !is_quiet(expression);
  for (const Node part : expression.descendants()) {
    effects.leaves |=
        part.is("yield"_k, "await"_k) || (part.is("for_in_clause"_k) && part.child_of_kind("async"_k));
    const auto target =
        part.is("named_expression"_k) ? module_.binding_of(part.child("name"_f)) : std::nullopt;
    if (target) effects.writes.push_back(*target);
  }
}

void Frame::test(Node condition, Effects& effects) {
  evaluate(condition, effects);
  effects.opaque = effects.opaque || values_.of(condition) == Value::anything;
}

void Frame::store(Node target, Effects& effects) {
  if (const auto id = module_.binding_of(target)) {
    // A store drops the old value, whose finalizer may do anything.
    const bool is_own = module_.names.binding(*id).scope == scope_;
    effects.opaque |= values_.of(*id) == Value::anything &&
                      (in_loop || !is_own || values_.may_hold_object_at(*id, target.span().begin));
    effects.writes.push_back(*id);
    flow.unassigned.erase(*id);
    return;
  }
  effects.opaque = true;
  if (target.is("attribute"_k, "subscript"_k)) return evaluate(target, effects);
  for (const Node part : target.children()) store(part, effects);
}

void Frame::assume_anything(Node node, Effects& effects) {
  evaluate(node, effects);
  effects.opaque = true;
  for (const Use& use : module_.names.uses_in(node.span())) effects.writes.push_back(use.binding);
}

void Frame::add_reads(Node node, Effects& effects) {
  for (const Use& use : module_.names.uses_in(node.span())) {
    const Binding& binding = module_.names.binding(use.binding);
    if (binding.scope == NameTable::outside) continue;
    effects.reads.push_back(use.binding);
    if (use.scope == scope_ && is_assigned(use.binding)) module_.safe_reads.insert(use.span.begin);
    // The message of a NameError names the variable. Comprehensions and lambdas assign their own before use.
    const bool is_inner = binding.scope != scope_ && module_.names.encloses(scope_, binding.scope);
    const bool is_argument = binding.kind == BindingKind::parameter && !deleted_[use.binding];
    if (module_.prints_name_errors && !is_inner && !is_argument && !is_assigned(use.binding)) {
      module_.names.pin(use.binding, guards::spelling_observed);
    }
  }
}

bool Frame::is_assigned(BindingId id) const {
  return module_.names.binding(id).scope == scope_ && !deleted_[id] && !flow.unassigned.contains(id);
}

/// Whether an expression runs no code of the user's and cannot fail.
bool Frame::is_quiet(Node expression) const {
  const auto parts_are_quiet = [&](Node node) {
    return std::ranges::all_of(node.children().to_vector(), [&](Node part) { return is_quiet(part); });
  };
  switch (expression.kind()) {
    case "identifier"_k: {
      const auto id = module_.binding_of(expression);
      return id && is_assigned(*id);
    }
    case "list"_k:
    case "tuple"_k:
    case "expression_list"_k:
    case "parenthesized_expression"_k:
    case "concatenated_string"_k:
    case "dictionary"_k:
      return parts_are_quiet(expression);
    case "pair"_k:
      return values_.of(expression.child("key"_f)) != Value::anything && parts_are_quiet(expression);
    case "call"_k:
      return values_.is_range_of_integers(expression) && parts_are_quiet(expression.child("arguments"_f));
    case "string"_k:
      return values_.of(expression) != Value::anything;
    default:
      return values_.of(expression) != Value::anything && parts_are_quiet(expression);
  }
}

}  // namespace metamorphic::python
