#include "languages/common/unit_base.hpp"

#include <algorithm>
#include <utility>

namespace metamorphic {

Problem syntax_problem_in(Node node) {
  return node.has_error() ? Problem{"syntax-error", first_error_in(node)} : Problem{};
}

UnitBase::UnitBase(std::shared_ptr<const Tree> syntax, bool is_closed_world, Hiding rule)
    : parsed(std::move(syntax)),
      tree(*parsed),
      closed_world(is_closed_world),
      hiding(rule),
      names(static_cast<Offset>(tree.text().size())) {}

const Use* UnitBase::use_in(Node node) const {
  const std::span<const Use> uses = names.uses_in(node.span());
  return uses.empty() ? nullptr : &uses.front();
}

BindingId UnitBase::look_up(std::string_view name, Offset at, ScopeId scope, NameSpace space) {
  const auto found = names.visible_at(scope, at, name, space);
  return found ? *found : names.external(name, space);
}

ScopeId UnitBase::scope_around(ScopeKind kind, ScopeId scope) const {
  while (scope > NameTable::file && names.scope(scope).kind != kind) scope = names.scope(scope).parent;
  return scope;
}

Node UnitBase::first_declaration(BindingId id) const {
  return id < declarations_.size() ? declarations_[id].name : Node();
}

Node UnitBase::only_declaration(BindingId id) const {
  return id < declarations_.size() && !declarations_[id].is_repeated ? declarations_[id].name : Node();
}

void UnitBase::note_declaration(BindingId id, Node name) {
  if (declarations_.size() <= id) declarations_.resize(id + 1);
  Declaration& known = declarations_[id];
  known = known.name ? Declaration{known.name, true} : Declaration{name};
}

void UnitBase::doubt(BindingId id, const Guard& reason) {
  doubted.insert(id);
  names.binding(id).shared = true;
  names.pin(id, reason);
}

void UnitBase::add_function(std::string name, Span span, Problem problem) {
  const auto begin = [](const Function& function) { return function.span.begin; };
  functions.insert(std::ranges::upper_bound(functions, span.begin, {}, begin),
                   {std::move(name), span, problem.code, problem.at});
}

Model UnitBase::into_model(std::shared_ptr<const Speller> speller, std::shared_ptr<const Outline> outline) {
  return {parsed,
          std::move(names),
          std::move(functions),
          std::move(blocks),
          std::move(speller),
          std::move(outline)};
}

}  // namespace metamorphic
