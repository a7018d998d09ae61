// Resolves variables and functions. Resources, policies and lifetimes are never renamed, and no variable can
// hide them, so they need no bindings.

#include "languages/common/name_finder.hpp"
#include "languages/own/unit.hpp"

namespace metamorphic::own {
namespace {

class OwnNames final : public NameFinder {
 public:
  explicit OwnNames(Unit& unit) : NameFinder(unit), unit_(unit), names_(unit.names) {}

 private:
  void visit(Node node) override {
    switch (node.kind()) {
      case "source_file"_k:
        return visit_file(node);
      case "function"_k: {
        unit_.add_function(std::string(node.child("name"_f).text()), node.code_span());
        const auto inner = enter(ScopeKind::function, node.span());
        for (const Node parameter : node.children_of_kind("parameter"_k))
          declare_variable(parameter, BindingKind::parameter, holding_of_parameter(parameter),
                           parameter.span().end);
        return visit_children(node.child("body"_f));
      }
      case "block"_k: {
        // The name after `as` belongs to the body.
        const Node view = node.parent().child("name"_f);
        const auto inner = enter(ScopeKind::block, {(view ? view : node).span().begin, node.span().end});
        if (view) declare_variable(node.parent(), BindingKind::variable, Holding::view, node.span().begin);
        return visit_children(node);
      }
      case "declarator"_k:
        visit_children(node);
        return declare_variable(node, BindingKind::variable, holding_of_value(node.child("value"_f)),
                                node.parent().span().end);
      case "condition"_k:
        return visit_condition(node);
      default:
        if (node.is("variable"_k)) refer(node);
        if (node.field() == "callee"_f) refer(node, NameSpace::method);
        return visit_children(node);
    }
  }

  void visit_file(Node file) {
    for (const Node node : file.descendants()) {
      if (node.is("resource_definition"_k)) resources_.insert(node.child("name"_f).text());
      if (node.is("string"_k, "condition"_k)) add_words(unit_.foreign_words, node.text());
    }
    for (const Node node : file.children()) {
      if (node.is("function"_k, "external_function"_k)) declare_function(node);
    }
    for (const Node function : file.children_of_kind("function"_k)) visit(function);
    unit_.holdings.resize(names_.bindings().size());
  }

  /// Any word but a member's name may mean a variable.
  void visit_condition(Node condition) {
    Node previous;
    for (const Node token : condition.all_children()) {
      if (token.is("identifier"_k) && !previous.is("."_k)) refer(token);
      visit(token);
      previous = token;
    }
  }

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

  void declare_function(Node function) {
    const Node name = function.child("name"_f);
    const BindingId id = declare(name, {.kind = BindingKind::function, .space = NameSpace::method});
    if (!unit_.closed_world || function.is("external_function"_k)) names_.pin(id, guards::outward_name);
    if (name.text() == "main" || name.text() == "Main") names_.pin(id, guards::fixed_name);
    if (unit_.foreign_words.contains(name.text())) names_.pin(id, guards::hidden_use);

    std::vector<Holding> parameters;
    for (const Node child : function.children()) {
      if (child.is("parameter"_k, "external_parameter"_k)) parameters.push_back(holding_of_parameter(child));
    }
    const auto [entry, is_first] = unit_.signatures.try_emplace(name.text(), parameters);
    if (!is_first) entry->second.reset();
  }

  /// To declare a visible name again is a defect of the seed, which a new name for either would mend. The
  /// later binding wins, so the rest of the block becomes a scope of its own.
  void declare_variable(Node declaring, BindingKind kind, Holding holding, Offset visible_from) {
    const Node name = declaring.child("name"_f);
    const auto earlier = names_.visible_at(scope(), name.span().begin, name.text());
    if (earlier) split_scope(name.span().begin);
    const ValueType type = holding == Holding::number ? ValueType::integer : ValueType::unknown;
    const BindingId id = declare(name, {.kind = kind, .visible_from = visible_from, .type = type});
    unit_.holdings.resize(id + 1);
    unit_.holdings[id] = holding;
    if (!earlier) return;
    names_.pin(*earlier, guards::ambiguous_binding);
    names_.pin(id, guards::ambiguous_binding);
  }

  [[nodiscard]] Holding holding_of_value(Node value) const {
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
    const auto id = names_.visible_at(scope(), source.span().begin, source.text());
    const Holding passed = value.is("move_value"_k) ? Holding::owner : Holding::number;
    return id && unit_.holdings[*id] == passed ? passed : Holding::unknown;
  }

  Unit& unit_;
  NameTable& names_;
  Words resources_;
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

void find_names(Unit& unit) {
  OwnNames(unit).run();
}

}  // namespace metamorphic::own
