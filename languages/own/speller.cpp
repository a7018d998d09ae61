#include <algorithm>
#include <utility>

#include "kinds/own.hpp"
#include "languages/common/words.hpp"
#include "languages/own/unit.hpp"

namespace metamorphic::own {
namespace {

/// Whether an inner scope declares the name where the binding is visible. Inner scopes follow their parent.
bool is_declared_under(const NameTable& names, const Binding& binding, std::string_view name) {
  for (ScopeId inner = binding.scope + 1;
       inner < names.scopes().size() && names.encloses(binding.scope, inner); ++inner) {
    if (names.scope(inner).span.end > binding.visible_from && names.declared_in(inner, name)) return true;
  }
  return false;
}

class OwnSpeller final : public Speller {
 public:
  explicit OwnSpeller(std::shared_ptr<const Tree> tree) : tree_(std::move(tree)) {}

  [[nodiscard]] const Guard* objection_to_name(const NameTable& names, BindingId id,
                                               std::string_view name) const override {
    static const WordSet reserved(
        "module resource extern fn policy lifetime acquire release let move borrow borrow_mut consume as use "
        "overspan if else while return mut subscribe emit_type emit_acquire emit_release emit_borrow for "
        "loop "
        "async await yield spawn");
    if (reserved.contains(name)) return &guards::reserved_name;
    const Binding& binding = names.binding(id);
    if (!binding.holds_value())
      return name == "main" || name == "Main" || may_be_called(name) ? &guards::reserved_name : nullptr;
    // No variable may hide another, even one that is not used there.
    const Offset declared_at = names.uses()[binding.uses.front()].span.begin;
    const auto outer = names.visible_at(names.scope(binding.scope).parent, declared_at, name);
    return outer || is_declared_under(names, binding, name) ? &guards::reserved_name : nullptr;
  }

  [[nodiscard]] std::vector<WordList> vocabulary() const override {
    static const WordSet contextual("kind self to Buffer int true false");
    static const WordSet of_buffers(
        "stack scratch pooled native inline inline_bytes max max_bytes fallback clear trace counters "
        "sensitive pool forbidden debug on off none");
    WordList of_file{"another word of the file"};
    for (const Node node : tree_->root().descendants()) {
      if (node.is("identifier"_k) && !is_bound(node)) of_file.words.push_back(node.text());
    }
    return {{"a word with a meaning in one place", contextual.list()},
            {"a word of a buffer's options", of_buffers.list()},
            std::move(of_file)};
  }

 private:
  static bool is_bound(Node word) {
    return word.field() == "callee"_f ||
           (word.field() == "name"_f && word.parent().is("function"_k, "external_function"_k, "parameter"_k,
                                                         "declarator"_k, "borrow_statement"_k));
  }

  /// Whether a condition or a template holds the word.
  [[nodiscard]] bool may_be_called(std::string_view name) const {
    for (const Node node : tree_->root().descendants()) {
      if (node.is("string"_k, "condition"_k) && std::ranges::count(words_in(node.text()), name) > 0)
        return true;
    }
    return false;
  }

  std::shared_ptr<const Tree> tree_;
};

}  // namespace

std::shared_ptr<const Speller> make_speller(std::shared_ptr<const Tree> tree) {
  return std::make_shared<OwnSpeller>(std::move(tree));
}

}  // namespace metamorphic::own
