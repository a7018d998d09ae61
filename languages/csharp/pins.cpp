// Says which names must stay, which new names are not free, and which locals other code can reach.

#include <algorithm>
#include <string>
#include <utility>

#include "kinds/csharp.hpp"
#include "languages/common/words.hpp"
#include "languages/csharp/siblings.hpp"
#include "languages/csharp/unit.hpp"

namespace metamorphic::csharp {
namespace {

const WordSet& keywords() {
  static const WordSet words(
      "abstract as base bool break byte case catch char checked class const continue decimal default "
      "delegate do "
      "double else enum event explicit extern false finally fixed float for foreach goto if implicit in int "
      "interface internal is lock long namespace new null object operator out override params private "
      "protected "
      "public readonly ref return sbyte sealed short sizeof stackalloc static string struct switch this "
      "throw true "
      "try typeof uint ulong unchecked unsafe ushort using virtual void volatile while __arglist __makeref "
      "__reftype __refvalue "
      // These are keywords only in queries, accessors or declarations, or are declared by the language.
      "args value field from where select group into orderby join let on equals by ascending descending "
      "global "
      "file scoped partial required record extension alias notnull unmanaged");
  return words;
}

const WordSet& library_names() {
  static const WordSet words(
      "Console Dispose Close Length Count Equals ToString Task Result Math String Object Exception disposing "
      "cancellationToken sender password result get set init add remove");
  return words;
}

bool is_local(const Binding& binding) {
  return binding.kind != BindingKind::member && binding.kind != BindingKind::external;
}

bool is_capitalised(std::string_view name) {
  // The grammar makes up an empty name where one is missing.
  return !name.empty() && name.front() >= 'A' && name.front() <= 'Z';
}

/// Whether a pattern in it names an element of what it matches, or gives the whole a name.
bool may_name_elements(Node choice) {
  for (const Node pattern : choice.descendants()) {
    if (pattern.is("subpattern"_k) && pattern.child_of_kind(":"_k)) return true;
    if (pattern.is("argument"_k) && pattern.child("name"_f)) return true;
    if (pattern.is("declaration_pattern"_k, "var_pattern"_k, "recursive_pattern"_k) &&
        pattern.child("name"_f) && !pattern.parent().is("subpattern"_k))
      return true;
  }
  return false;
}

/// Whether an anonymous object or a tuple takes the name for that of a member.
bool lends_name(Node use) {
  while (use.parent().is("postfix_unary_expression"_k)) use = use.parent();
  const Node parent = use.parent();
  if (parent.is("anonymous_object_creation_expression"_k)) {
    Node previous;
    for (const Node part : parent.all_children()) {
      if (part == use) break;
      previous = part;
    }
    return !previous.is("="_k);
  }
  if (!parent.parent().is("tuple_expression"_k) || parent.child("name"_f)) return false;
  const Node owner = parent.parent().parent();
  const bool is_taken_apart = owner.is("assignment_expression"_k) &&
                              owner.child("left"_f).is("tuple_expression"_k) &&
                              owner.parent().is("expression_statement"_k);
  if (owner.is("switch_statement"_k, "switch_expression"_k)) return may_name_elements(owner);
  return !is_taken_apart && !(owner.is("foreach_statement"_k) && parent.parent().field() == "left"_f);
}

/// Whether a reference to any variable in it may outlive it.
bool takes_reference(Node node) {
  if (node.is("argument"_k)) return node.child_of_kind("ref"_k) || node.child_of_kind("in"_k);
  return node.is("ref_expression"_k, "makeref_expression"_k) ||
         (node.is("prefix_unary_expression"_k) && sign_of(node).is("&"_k));
}

void pin_by_uses(Unit& unit) {
  NameTable& names = unit.names;
  for (const Node node : unit.tree->root().descendants()) {
    const bool may_be_tree = node.is("query_expression"_k) ||
                             (node.is("lambda_expression"_k) && !node.child("body"_f).is("block"_k));
    const bool is_observed = unit.quotes(node) || (may_be_tree && unit.sees_expression_trees);
    const bool escapes = takes_reference(node) || unit.keeps_arguments(node) ||
                         (unit.has_hidden_references && node.is("argument"_k, "member_access_expression"_k));
    if (is_observed || escapes) {
      for (const Use& use : names.uses_in(node.span())) {
        if (is_observed) names.pin(use.binding, guards::spelling_observed);
        if (escapes) names.binding(use.binding).shared = true;
      }
    }
    const bool is_declaration = node.is("declaration_expression"_k);
    const Node name = is_declaration ? node.child("name"_f) : node;
    const auto id = name.is("identifier"_k) ? names.spelled_at(name.span().begin) : std::nullopt;
    if (!id) continue;
    if (lends_name(node)) names.pin(*id, guards::spelling_observed);
    // In `Color Color`, the name before a dot may be the type.
    const bool may_be_type = is_capitalised(name_of(name)) || unit.type_names.contains(name_of(name));
    if (may_be_type && node.field() == "expression"_f && node.parent().is("member_access_expression"_k) &&
        names.binding(*id).holds_value()) {
      names.pin(*id, guards::ambiguous_binding);
      names.binding(*id).shared = true;
      unit.doubted.insert(*id);
    }
  }
}

bool is_private(Node member) {
  const Node owner = member.parent().parent();
  return !owner.is("interface_declaration"_k) && !has_modifier(owner, "partial") &&
         std::ranges::none_of(std::initializer_list<std::string_view>{"public", "protected", "internal"},
                              [&](std::string_view access) { return has_modifier(member, access); });
}

const Guard* pin_of_parameter(const Unit& unit, Node name) {
  const Node owner = (name.parent().is("parameter"_k) ? name.parent() : name).parent().parent();
  if (unit.quoted_words.contains(name_of(name))) return &guards::hidden_use;
  if (name.is("implicit_parameter"_k) || is_closure(owner)) return nullptr;
  if (has_modifier(owner, "partial") || has_modifier(owner, "extern")) return &guards::fixed_name;
  if (owner.is("constructor_declaration"_k) && unit.deserializes) return &guards::reflection;
  const bool is_hidden = unit.closed_world || owner.is("local_function_statement"_k) || is_private(owner);
  return is_hidden && !unit.argument_names.contains(name_of(name)) ? nullptr : &guards::named_by_caller;
}

const Guard* pin_of(const Unit& unit, const Binding& binding, Node name) {
  // The grammar keeps a token inside a name such as `on`, so under another name the tree would differ.
  if (!name.all_children().to_vector().empty()) return &guards::fixed_name;
  // Even a local's name reaches the assembly, in a closure, an iterator or an async method.
  if (unit.reflects && binding.kind != BindingKind::label) return &guards::reflection;
  if (binding.kind == BindingKind::function && unit.made_names.any_in(name.parent().span()))
    return &guards::spelling_observed;
  return binding.kind == BindingKind::parameter ? pin_of_parameter(unit, name) : nullptr;
}

class CSharpSpeller final : public Speller {
 public:
  CSharpSpeller(Unit& unit, std::shared_ptr<const Tree> tree)
      : tree_(std::move(tree)),
        siblings_(unit.siblings),
        selected_(std::move(unit.selected)),
        argument_names_(std::move(unit.argument_names)),
        quoted_words_(std::move(unit.quoted_words)),
        type_names_(std::move(unit.type_names)),
        has_top_level_(top_level_span(*tree_)) {
    for (const Binding& binding : unit.names.bindings()) {
      if (is_local(binding)) local_scopes_[binding.name].push_back(binding.scope);
    }
  }

  [[nodiscard]] const Guard* objection_to_name(const NameTable& names, BindingId id,
                                               std::string_view name) const override {
    const Binding& binding = names.binding(id);
    if (keywords().contains(name) || is_contextual_keyword(name) || is_telling(name))
      return &guards::reserved_name;
    if (binding.kind == BindingKind::parameter && argument_names_.contains(name))
      return &guards::named_by_caller;
    if (binding.kind == BindingKind::parameter && quoted_words_.contains(name)) return &guards::hidden_use;
    // A top-level local hides its namesakes from every file of the program.
    const bool is_top_level = has_top_level_ && names.scope(binding.scope).parent == NameTable::file;
    if (is_top_level && (is_capitalised(name) || type_names_.contains(name) || siblings_->mention(name)))
      return &guards::reserved_name;
    return would_nest(names, binding, name) ? &guards::reserved_name : nullptr;
  }

  [[nodiscard]] std::vector<WordList> vocabulary() const override {
    return {{"a name of the library, or one that analyzers know", library_names().list()},
            {"a member of another object", {selected_.begin(), selected_.end()}}};
  }

 private:
  /// No local may hide another, wherever in its block that one is declared. Newer editions let a lambda do
  /// so.
  [[nodiscard]] bool would_nest(const NameTable& names, const Binding& binding, std::string_view name) const {
    const auto found = local_scopes_.find(std::string(name));
    return found != local_scopes_.end() && std::ranges::any_of(found->second, [&](ScopeId other) {
             return other != binding.scope &&
                    (names.encloses(other, binding.scope) || names.encloses(binding.scope, other));
           });
  }

  std::shared_ptr<const Tree> tree_;
  std::shared_ptr<const Siblings> siblings_;
  std::set<std::string_view> selected_;
  Words argument_names_;
  Words quoted_words_;
  std::unordered_map<std::string_view, int> type_names_;
  bool has_top_level_;
  std::unordered_map<std::string, std::vector<ScopeId>> local_scopes_;
};

}  // namespace

bool is_contextual_keyword(std::string_view word) {
  static const WordSet words("_ await async var nameof dynamic with and or not when yield nint nuint");
  return words.contains(word);
}

void pin_bindings(Unit& unit) {
  for (const auto& [id, name] : unit.declarations) {
    if (!unit.understands(name)) unit.names.pin(id, guards::not_understood);
  }
  pin_by_uses(unit);
  for (const auto& [id, name] : unit.declarations) {
    if (const Guard* pin = pin_of(unit, unit.names.binding(id), name)) unit.names.pin(id, *pin);
  }
}

std::shared_ptr<const Speller> make_speller(Unit& unit, std::shared_ptr<const Tree> tree) {
  return std::make_shared<const CSharpSpeller>(unit, std::move(tree));
}

}  // namespace metamorphic::csharp
