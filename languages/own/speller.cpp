#include "languages/common/speller_base.hpp"
#include "languages/own/unit.hpp"

namespace metamorphic::own {
namespace {

const WordSet& keywords() {
  static const WordSet words(
      "module resource extern fn policy lifetime acquire release let move borrow borrow_mut consume as use "
      "overspan if else while return mut subscribe emit_type emit_acquire emit_release emit_borrow for loop "
      "async await yield spawn");
  return words;
}

class OwnSpeller final : public SpellerBase {
 public:
  explicit OwnSpeller(Unit& unit)
      : SpellerBase(unit, keywords()), foreign_words_(std::move(unit.foreign_words)) {}

  [[nodiscard]] std::vector<WordList> vocabulary() const override {
    static const WordSet contextual("kind self to Buffer int true false");
    static const WordSet of_buffers(
        "stack scratch pooled native inline inline_bytes max max_bytes fallback clear trace counters "
        "sensitive pool forbidden debug on off none");
    WordList of_file{"another word of the file"};
    for (const Node node : tree().root().descendants()) {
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

  [[nodiscard]] const Guard* own_objection(const NameTable& names, BindingId id,
                                           std::string_view name) const override {
    const bool may_be_called = name == "main" || name == "Main" || foreign_words_.contains(name);
    return may_be_called && !names.binding(id).holds_value() ? &guards::reserved_name : nullptr;
  }

  Words foreign_words_;
};

}  // namespace

std::shared_ptr<const Speller> make_speller(Unit& unit) {
  return std::make_shared<OwnSpeller>(unit);
}

}  // namespace metamorphic::own
