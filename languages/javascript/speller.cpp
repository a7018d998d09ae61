// Which new names are not free.

#include "languages/common/speller_base.hpp"
#include "languages/javascript/unit.hpp"
#include "languages/javascript/words.hpp"

namespace metamorphic::javascript {
namespace {

bool is_identifier(std::string_view name) {
  const std::vector<std::string_view> words = names_in(name);
  return words.size() == 1 && words[0] == name && !is_digit(name[0]);
}

bool is_tag(Node mention) {
  return mention.parent().is("jsx_opening_element"_k, "jsx_self_closing_element"_k);
}

bool is_in_field(Node mention) {
  return static_cast<bool>(enclosing(mention, "public_field_definition"_k));
}

class ScriptSpeller final : public SpellerBase {
 public:
  explicit ScriptSpeller(const Unit& unit)
      : SpellerBase(unit, reserved_words()),
        spellings_(unit.spellings),
        contested_(unit.contested),
        implied_(unit.implied),
        documented_parameters_(unit.documented_parameters),
        properties_(unit.properties.begin(), unit.properties.end()),
        words_in_strings_(unit.words_in_strings),
        roles_(unit.bindings.size()),
        is_typescript_(unit.is_typescript),
        is_global_script_(unit.is_global_script),
        has_power_(std::ranges::any_of(
            tree().records(),
            [](const Tree::Record& record) { return record.kind == "**"_k || record.kind == "**="_k; })),
        has_enum_(holds_kind(tree().root(), "enum_body"_k)),
        has_static_block_(holds_kind(tree().root(), "class_static_block"_k)) {
    std::ranges::sort(properties_);
    for (BindingId id = 0; id < roles_.size(); ++id) note(unit, id);
  }

  [[nodiscard]] Undeclared meaning_if_undeclared(std::string_view name) const override {
    if (standard_globals().contains(name)) return Undeclared::built_in;
    // The types of TypeScript's library are too many to list, and its compiler misses none.
    const bool may_be_type =
        is_typescript_ && ((name[0] >= 'A' && name[0] <= 'Z') || typescript_words().contains(name));
    return may_be_type || may_be_of_host(name) ? Undeclared::perhaps_provided : Undeclared::nothing;
  }

  [[nodiscard]] std::vector<WordList> vocabulary() const override {
    std::vector<WordList> lists{{"a global of the library", library_names().list()},
                                {"a property", properties_}};
    if (!is_typescript_)
      lists.push_back({"a TypeScript keyword", {"type", "namespace", "declare", "any"}, true});
    return lists;
  }

 private:
  struct Role {
    bool is_tag = false;
    bool in_field = false;
    bool of_constructor = false;
  };

  [[nodiscard]] const Guard* own_objection(const NameTable& names, BindingId id,
                                           std::string_view name) const override {
    const Binding& binding = names.binding(id);
    if (!is_identifier(name) || (is_typescript_ && is_kept_by_typescript(name)))
      return &guards::reserved_name;
    if (binding.space == NameSpace::label)
      return taken_labels_.contains(name) ? &guards::reserved_name : nullptr;
    if (contested_.contains(name)) return &guards::ambiguous_binding;
    if (implied_.contains(name) ||
        (binding.kind == BindingKind::parameter && documented_parameters_.contains(name)))
      return &guards::hidden_use;
    const bool reserved = (roles_[id].is_tag && (name[0] < 'A' || name[0] > 'Z')) ||
                          (binding.scope == NameTable::file && is_taken_at_top(names, name)) ||
                          (is_typescript_ && would_capture_moved_code(names, id, name));
    return reserved ? &guards::reserved_name : nullptr;
  }

  void note(const Unit& unit, BindingId id) {
    const NameTable& names = unit.names;
    const Binding& binding = names.binding(id);
    const std::vector<Node>& mentions = unit.bindings[id].mentions;
    const std::string_view name = mentions.front().text();
    // TypeScript lets no label in a static block have the name of one around its class.
    if (binding.kind == BindingKind::label && is_typescript_ && has_static_block_) taken_labels_.insert(name);
    Role& role = roles_[id];
    role.is_tag = std::ranges::any_of(mentions, is_tag);
    if (!is_typescript_ || binding.space != NameSpace::ordinary) return;
    const Node owner = unit.scopes[binding.scope].owner;
    role.in_field = std::ranges::any_of(mentions, is_in_field);
    role.of_constructor = owner.is("method_definition"_k) && owner.child("name"_f).text() == "constructor";
    if (role.in_field) names_in_fields_.insert(name);
    if (role.of_constructor) names_of_constructors_.insert(name);
  }

  [[nodiscard]] bool is_kept_by_typescript(std::string_view name) const {
    return typescript_words().contains(name) || emitted_names().contains(name) || name.starts_with("__") ||
           (has_power_ && name == "Math") || (has_enum_ && (name == "NaN" || name == "Infinity"));
  }

  [[nodiscard]] bool is_taken_at_top(const NameTable& names, std::string_view name) const {
    if (commonjs_names().contains(name) || names.declared_in(NameTable::outside, name, NameSpace::tag))
      return true;
    return is_global_script_ &&
           (library_names().contains(name) || host_names().contains(name) ||
            words_in_strings_.contains(name) || std::ranges::binary_search(properties_, name));
  }

  /// TypeScript may move the initializers of fields into the constructor, and defaults into a function's
  /// body. It rejects a name that would mean something else there.
  [[nodiscard]] bool would_capture_moved_code(const NameTable& names, BindingId id,
                                              std::string_view name) const {
    if ((roles_[id].of_constructor && names_in_fields_.contains(name)) ||
        (roles_[id].in_field && names_of_constructors_.contains(name)))
      return true;
    const Binding& binding = names.binding(id);
    const Offset head = names.scope(binding.scope).span.begin;
    for (const Use& use : names.uses_in({head, std::max(head, binding.visible_from)})) {
      const Binding& other = names.binding(use.binding);
      if (other.name == name && other.space == NameSpace::ordinary && other.scope < binding.scope)
        return true;
    }
    return std::ranges::any_of(binding.uses, [&](std::uint32_t index) {
      const ScopeId scope = names.uses()[index].scope;
      const auto inner = names.declared_in(scope, name);
      return scope != binding.scope && inner &&
             names.binding(*inner).visible_from > names.uses()[index].span.begin;
    });
  }

  /// Some of the words point into these.
  std::shared_ptr<const std::deque<std::string>> spellings_;
  Words contested_;
  Words implied_;
  Words documented_parameters_;
  /// Sorted.
  std::vector<std::string_view> properties_;
  Words words_in_strings_;
  Words names_in_fields_;
  Words names_of_constructors_;
  std::vector<Role> roles_;
  Words taken_labels_;
  bool is_typescript_;
  bool is_global_script_;
  bool has_power_;
  bool has_enum_;
  bool has_static_block_;
};

}  // namespace

std::shared_ptr<const Speller> make_speller(const Unit& unit) {
  return std::make_shared<const ScriptSpeller>(unit);
}

}  // namespace metamorphic::javascript
