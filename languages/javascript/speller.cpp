#include "languages/javascript/speller.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "kinds/javascript.hpp"
#include "languages/javascript/syntax.hpp"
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
  while (mention && !mention.is("public_field_definition"_k)) mention = mention.parent();
  return static_cast<bool>(mention);
}

class ScriptSpeller final : public Speller {
 public:
  ScriptSpeller(const Program& program, std::shared_ptr<const Tree> tree)
      : tree_(std::move(tree)),
        spellings_(program.spellings),
        contested_(program.contested),
        implied_(program.implied),
        documented_parameters_(program.documented_parameters),
        properties_(program.properties.begin(), program.properties.end()),
        words_in_strings_(program.words_in_strings),
        roles_(program.bindings.size()),
        is_typescript_(program.is_typescript),
        is_global_script_(program.is_global_script),
        has_power_(std::ranges::any_of(
            tree_->records(),
            [](const Tree::Record& record) { return record.kind == "**"_k || record.kind == "**="_k; })),
        has_enum_(std::ranges::count(tree_->records(), "enum_body"_k, &Tree::Record::kind) > 0) {
    std::ranges::sort(properties_);
    for (BindingId id = 0; id < roles_.size(); ++id) note(program, id);
  }

  [[nodiscard]] const Guard* objection_to_name(const NameTable& names, BindingId id,
                                               std::string_view name) const override {
    const Binding& binding = names.binding(id);
    if (!is_identifier(name) || reserved_words().contains(name) ||
        (is_typescript_ && is_kept_by_typescript(name)))
      return &guards::reserved_name;
    if (binding.space == NameSpace::label) {
      const bool nests = names.visible_at(names.scope(binding.scope).parent, 0, name, NameSpace::label) ||
                         inner_labels_.contains({id, name});
      return nests ? &guards::reserved_name : nullptr;
    }
    if (contested_.contains(name)) return &guards::ambiguous_binding;
    if (implied_.contains(name) ||
        (binding.kind == BindingKind::parameter && documented_parameters_.contains(name)))
      return &guards::hidden_use;
    const bool reserved = (roles_[id].is_tag && (name[0] < 'A' || name[0] > 'Z')) ||
                          (binding.scope == NameTable::file && is_taken_at_top(names, name)) ||
                          (is_typescript_ && would_capture_moved_code(names, id, name));
    return reserved ? &guards::reserved_name : nullptr;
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

  void note(const Program& program, BindingId id) {
    const NameTable& names = program.names;
    const Binding& binding = names.binding(id);
    const std::vector<Node>& mentions = program.bindings[id].mentions;
    const std::string_view name = mentions.front().text();
    if (binding.kind == BindingKind::label) {
      for (ScopeId scope = names.scope(binding.scope).parent; scope > NameTable::file;
           scope = names.scope(scope).parent) {
        const Node owner = program.scopes[scope].owner;
        if (const auto outer = program.binding_of(owner.child("label"_f)))
          inner_labels_.emplace(*outer, name);
      }
    }
    Role& role = roles_[id];
    role.is_tag = std::ranges::any_of(mentions, is_tag);
    if (!is_typescript_ || binding.space != NameSpace::ordinary) return;
    const Node owner = program.scopes[binding.scope].owner;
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

  /// These two keep alive the text that the names point into.
  std::shared_ptr<const Tree> tree_;
  std::shared_ptr<const std::deque<std::string>> spellings_;
  Names contested_;
  Names implied_;
  Names documented_parameters_;
  /// Sorted.
  std::vector<std::string_view> properties_;
  Names words_in_strings_;
  Names names_in_fields_;
  Names names_of_constructors_;
  std::vector<Role> roles_;
  /// The names of the labels inside each label.
  std::set<std::pair<BindingId, std::string_view>> inner_labels_;
  bool is_typescript_;
  bool is_global_script_;
  bool has_power_;
  bool has_enum_;
};

}  // namespace

std::shared_ptr<const Speller> make_speller(const Program& program, std::shared_ptr<const Tree> tree) {
  return std::make_shared<const ScriptSpeller>(program, std::move(tree));
}

}  // namespace metamorphic::javascript
