// What the statements of a test file do to its constants.

#include <algorithm>
#include <utility>

#include "harvest/eslint/constant_folder.hpp"
#include "kinds/javascript.hpp"

namespace metamorphic::eslint {

using namespace javascript::kinds;

ConstantFolder::Flow ConstantFolder::follow_block(Node block, Scope& scope) {
  for (const Node statement : block.children()) {
    const Node declared = statement.is("export_statement"_k) ? statement.child("declaration"_f) : statement;
    if (declared.is("function_declaration"_k, "generator_function_declaration"_k))
      scope.names[declared.child("name"_f).text()] = fold(declared, scope);
  }
  for (const Node statement : block.children()) {
    if (const Flow flow = follow(statement, scope); flow != Flow::goes_on) return flow;
  }
  return Flow::goes_on;
}

ConstantFolder::Flow ConstantFolder::follow(Node statement, Scope& scope) {
  const Raised depth(depth_);
  spend(1);
  if (depth_ > max_folding_depth) return Flow::goes_on;
  const bool is_certain = doubt_ == frame_.doubt_at_entry;
  switch (statement.kind()) {
    case "statement_block"_k:
    case "else_clause"_k:
    case "try_statement"_k:
      return follow_block(statement, scope_in(scope));
    case "import_statement"_k:
      follow_import(statement, scope);
      break;
    case "export_statement"_k:
      follow_export(statement, scope);
      break;
    case "expression_statement"_k:
      fold(statement.first_child(), scope);
      break;
    case "lexical_declaration"_k:
    case "variable_declaration"_k:
      for (const Node declarator : statement.children()) {
        const Node value = declarator.child("value"_f);
        bind(declarator.child("name"_f), value ? fold(value, scope) : Value{Undefined()}, scope);
      }
      break;
    case "return_statement"_k:
      frame_.result = statement.first_child() ? fold(statement.first_child(), scope) : Value{Undefined()};
      frame_.may_have_returned |= !is_certain;
      return is_certain ? Flow::returns : Flow::goes_on;
    case "break_statement"_k:
      return is_certain ? Flow::breaks : Flow::goes_on;
    case "continue_statement"_k:
      return is_certain ? Flow::continues : Flow::goes_on;
    case "if_statement"_k: {
      const std::optional<bool> holds = truth_of(fold(statement.child("condition"_f), scope));
      if (holds) return follow(statement.child(*holds ? "consequence"_f : "alternative"_f), scope);
      const Raised doubt(doubt_);
      follow(statement.child("consequence"_f), scope);
      follow(statement.child("alternative"_f), scope);
      break;
    }
    case "for_in_statement"_k:
      return follow_loop(statement, scope);
    case "for_statement"_k:
    case "while_statement"_k:
    case "do_statement"_k:
    case "labeled_statement"_k:
    case "switch_statement"_k:
    case "switch_body"_k:
    case "switch_case"_k:
    case "switch_default"_k: {
      const Raised doubt(doubt_);
      Scope& inner = scope_in(scope);
      for (const Node part : statement.children())
        part.field() == "increment"_f ? void(fold(part, inner)) : void(follow(part, inner));
      break;
    }
    default:
      break;
  }
  return Flow::goes_on;
}

ConstantFolder::Flow ConstantFolder::follow_loop(Node loop, Scope& scope) {
  const Value source = fold(loop.child("right"_f), scope);
  List elements;
  spread(loop.child("operator"_f).is("of"_k) ? source : call_global("Object.keys", {source}), elements);
  for (const Value& element : elements) {
    // An unknown element may stand for any number of them.
    const Raised doubt(doubt_, element.is<Unknown>());
    Scope& inner = scope_in(scope);
    bind(loop.child("left"_f), element, inner);
    const Flow flow = follow(loop.child("body"_f), inner);
    if (flow == Flow::returns) return flow;
    if (flow == Flow::breaks) break;
  }
  return Flow::goes_on;
}

void ConstantFolder::bind(Node pattern, const Value& value, Scope& scope) {
  const auto bind_or_default = [&](Node target, Node fallback) {
    bind(target, value.is<Undefined>() && fallback ? fold(fallback, scope) : value, scope);
  };
  spend(1);
  switch (pattern.kind()) {
    case "identifier"_k:
    case "shorthand_property_identifier_pattern"_k:
      scope.names[pattern.text()] = value;
      return;
    case "assignment_pattern"_k:
    case "object_assignment_pattern"_k:
      return bind_or_default(pattern.child("left"_f), pattern.child("right"_f));
    case "required_parameter"_k:
    case "optional_parameter"_k:
      return bind_or_default(pattern.child("pattern"_f), pattern.child("value"_f));
    case "rest_pattern"_k:
      return bind(pattern.first_child(), value, scope);
    case "array_pattern"_k:
      return bind_each(pattern, resolved(value).as<List>(), scope);
    case "object_pattern"_k:
      return bind_members(pattern, value, scope);
    default:
      return;
  }
}

void ConstantFolder::bind_each(Node patterns, const List* values, Scope& scope) {
  std::size_t index = 0;
  for (const Node pattern : patterns.all_children()) {
    if (pattern.is(","_k)) ++index;
    if (values == nullptr) {
      bind(pattern, {}, scope);
    } else if (pattern.is("rest_pattern"_k) || pattern.child("pattern"_f).is("rest_pattern"_k)) {
      const auto first = static_cast<std::ptrdiff_t>(std::min(index, values->size()));
      bind(pattern, make(List(values->begin() + first, values->end())), scope);
    } else {
      bind(pattern, index < values->size() ? Value((*values)[index]) : Value{Undefined()}, scope);
    }
  }
}

void ConstantFolder::bind_members(Node pattern, const Value& value, Scope& scope) {
  std::vector<std::string> taken;
  for (const Node part : pattern.children()) {
    if (part.is("rest_pattern"_k)) {
      Object rest;
      spread(value, rest);
      for (const std::string& name : taken) rest.members.erase(name);
      bind(part, make(std::move(rest)), scope);
      continue;
    }
    const bool is_pair = part.is("pair_pattern"_k);
    const Node shorthand = part.is("object_assignment_pattern"_k) ? part.child("left"_f) : part;
    const std::optional<std::string> key = key_of(is_pair ? part.child("key"_f) : shorthand, scope);
    if (key) taken.push_back(*key);
    bind(is_pair ? part.child("value"_f) : part, key ? member(value, *key) : Value(), scope);
  }
}

void ConstantFolder::assign(Node target, const Value& value, Scope& scope) {
  const Value stored = doubt_ > 0 ? Value() : value;
  if (target.is("identifier"_k)) {
    Scope* owner = &scope;
    while (owner->outer != nullptr && !owner->names.contains(target.text())) owner = owner->outer;
    owner->names[target.text()] = stored;
    return;
  }
  const Value owner = fold(target.child("object"_f), scope);
  if (List* list = owner.as<List>()) list->emplace_back();
  Object* object = owner.as<Object>();
  if (object == nullptr) return;
  const Node index = target.child("index"_f);
  if (const auto key = index ? text_of(fold(index, scope)) : key_of(target.child("property"_f), scope)) {
    object->members[*key] = stored;
  } else {
    object->unknown_parts.emplace_back();
  }
}

}  // namespace metamorphic::eslint
