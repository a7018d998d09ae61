// Resolves variables and functions. Resources, policies and lifetimes are never renamed, and no variable can
// hide them, so they need no bindings.

#include <algorithm>
#include <set>
#include <string>

#include "kinds/own.hpp"
#include "languages/common/words.hpp"
#include "languages/own/unit.hpp"

namespace metamorphic::own {
namespace {

class Resolver {
 public:
  explicit Resolver(Unit& unit) : unit_(unit), names_(unit.names) {}

  void run(bool closed_world) {
    const std::vector<Node> definitions = unit_.tree.root().children().to_vector();
    for (const Node node : definitions) {
      if (node.is("resource_definition"_k)) resources_.insert(node.child("name"_f).text());
    }
    for (const Node node : definitions) {
      if (node.is("function"_k, "external_function"_k)) declare_function(node, closed_world);
    }
    for (const Node node : definitions) {
      if (node.is("function"_k)) read_function(node);
    }
    pin_mentioned_functions();
    unit_.holdings.resize(names_.bindings().size());
    names_.seal();
  }

 private:
  [[nodiscard]] Holding holding_of_parameter(Node parameter) const {
    const Node type = parameter.child("type"_f);
    if (parameter.is("external_parameter"_k)) {
      if (const Node effect = parameter.child("effect"_f))
        return effect.is("consume"_k) ? Holding::owner : Holding::view;
      return type.text() == "int" && !resources_.contains("int") ? Holding::number : Holding::unknown;
    }
    if (type.child_of_kind("&"_k)) return Holding::view;
    const std::string_view name = type.child("name"_f).text();
    if (resources_.contains(name)) return Holding::owner;
    return name == "int" ? Holding::number : Holding::unknown;
  }

  void declare_function(Node function, bool closed_world) {
    const Node name = function.child("name"_f);
    const BindingId id = names_.declare({.name = std::string(name.text()),
                                         .kind = BindingKind::function,
                                         .space = NameSpace::method,
                                         .scope = NameTable::file});
    names_.add_use({.span = name.span(), .binding = id, .scope = NameTable::file, .declares = true});
    if (!closed_world || function.is("external_function"_k)) names_.pin(id, guards::outward_name);
    if (name.text() == "main" || name.text() == "Main") names_.pin(id, guards::fixed_name);

    std::vector<Holding> parameters;
    for (const Node child : function.children()) {
      if (child.is("parameter"_k, "external_parameter"_k)) parameters.push_back(holding_of_parameter(child));
    }
    const auto [entry, is_first] = unit_.signatures.try_emplace(name.text(), parameters);
    if (!is_first) entry->second.reset();
  }

  void read_function(Node function) {
    unit_.functions.push_back({std::string(function.child("name"_f).text()), function.code_span()});
    ScopeId scope = names_.add_scope(ScopeKind::function, NameTable::file, function.span());
    for (const Node child : function.children()) {
      if (child.is("parameter"_k))
        declare(scope, child, BindingKind::parameter, holding_of_parameter(child), child.span().end);
    }
    read_statements(function.child("body"_f), scope);
  }

  /// To declare a visible name again is a defect of the seed, which a new name for either would mend. The
  /// later binding wins, so the rest of the block becomes a scope of its own.
  void declare(ScopeId& scope, Node declaring, BindingKind kind, Holding holding, Offset visible_from) {
    const Node name = declaring.child("name"_f);
    const auto earlier = names_.visible_at(scope, name.span().begin, name.text());
    if (earlier)
      scope = names_.add_scope(ScopeKind::block, scope, {name.span().begin, names_.scope(scope).span.end});
    const BindingId id =
        names_.declare({.name = std::string(name.text()),
                        .kind = kind,
                        .scope = scope,
                        .visible_from = visible_from,
                        .type = holding == Holding::number ? ValueType::integer : ValueType::unknown});
    names_.add_use({.span = name.span(), .binding = id, .scope = scope, .declares = true});
    unit_.holdings.resize(id + 1);
    unit_.holdings[id] = holding;
    if (!earlier) return;
    names_.pin(*earlier, guards::ambiguous_binding);
    names_.pin(id, guards::ambiguous_binding);
  }

  void refer(Node word, ScopeId scope, NameSpace space = NameSpace::ordinary) {
    const auto visible = names_.visible_at(scope, word.span().begin, word.text(), space);
    names_.add_use({word.span(), visible ? *visible : names_.external(word.text(), space), scope});
  }

  /// In a condition, any word but a member's name may mean a variable.
  void refer_in(Node node, ScopeId scope) {
    if (node.is("variable"_k)) return refer(node, scope);
    Node previous;
    for (const Node child : node.all_children()) {
      if (child.field() == "callee"_f) refer(child, scope, NameSpace::method);
      if (node.is("condition"_k) && child.is("identifier"_k) && !previous.is("."_k)) refer(child, scope);
      refer_in(child, scope);
      previous = child;
    }
  }

  [[nodiscard]] Holding holding_of_value(Node value, ScopeId scope) const {
    if (value.is("integer"_k)) return Holding::number;
    if (value.is("acquire_value"_k))
      return resources_.contains(value.child("type"_f).text()) ? Holding::owner : Holding::unknown;
    if (value.is("buffer_value"_k)) {
      static const WordSet modes("stack scratch pooled native inline");
      return value.child("family"_f).text() == "Buffer" && modes.contains(value.child("mode"_f).text())
                 ? Holding::owner
                 : Holding::unknown;
    }
    const Node source = value.is("move_value"_k) ? value.first_child() : value;
    const auto id = names_.visible_at(scope, source.span().begin, source.text());
    const Holding passed = value.is("move_value"_k) ? Holding::owner : Holding::number;
    return id && unit_.holdings[*id] == passed ? passed : Holding::unknown;
  }

  void read_statements(Node block, ScopeId scope) {
    for (const Node statement : block.children()) {
      for (const Node child : statement.children()) {
        if (child.is("block"_k)) {
          ScopeId inner = names_.add_scope(ScopeKind::block, scope, {inner_start(child), child.span().end});
          if (statement.is("borrow_statement"_k))
            declare(inner, statement, BindingKind::variable, Holding::view, child.span().begin);
          read_statements(child, inner);
          continue;
        }
        refer_in(child, scope);
        if (child.is("declarator"_k)) {
          declare(scope, child, BindingKind::variable, holding_of_value(child.child("value"_f), scope),
                  statement.span().end);
        }
      }
    }
  }

  /// The name after `as` belongs to the body.
  static Offset inner_start(Node block) {
    const Node name = block.parent().child("name"_f);
    return (name ? name : block).span().begin;
  }

  /// Conditions and templates are code of another language, which may call a function of this file.
  void pin_mentioned_functions() {
    for (const Node node : unit_.tree.root().descendants()) {
      if (!node.is("string"_k) && !(node.is("identifier"_k) && node.parent().is("condition"_k))) continue;
      for (const std::string_view word : words_in(node.text())) {
        if (const auto id = names_.declared_in(NameTable::file, word, NameSpace::method))
          names_.pin(*id, guards::hidden_use);
      }
    }
  }

  Unit& unit_;
  NameTable& names_;
  std::set<std::string_view> resources_;
};

}  // namespace

Holding Unit::taken_as(Node argument) const {
  const Node call = argument.parent();
  const auto signature = signatures.find(call.child("callee"_f).text());
  if (signature == signatures.end() || !signature->second) return Holding::unknown;
  // The first child is the callee.
  const std::vector<Node> words = call.children().to_vector();
  if (words.size() != signature->second->size() + 1) return Holding::unknown;
  return signature->second->at(std::ranges::find(words, argument) - words.begin() - 1);
}

bool Unit::gives_up(Node variable) const {
  const Node parent = variable.parent();
  if (holding_of(variable) == Holding::number) return false;
  if (parent.is("call"_k)) return taken_as(variable) != Holding::view;
  return parent.is("release_statement"_k, "move_value"_k, "return_statement"_k);
}

void find_names(Unit& unit, bool closed_world) {
  Resolver(unit).run(closed_world);
}

}  // namespace metamorphic::own
