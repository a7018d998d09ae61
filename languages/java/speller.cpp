// The words of Java, and which new names are not free.

#include <utility>

#include "languages/common/speller_base.hpp"
#include "languages/java/unit.hpp"

namespace metamorphic::java {
namespace {

/// With the contextual ones.
const WordSet& keywords() {
  static const WordSet words(
      "_ abstract assert boolean break byte case catch char class const continue default do double else "
      "enum exports extends false final finally float for goto if implements import instanceof int "
      "interface long module native new null open opens package permits private protected provides "
      "public record requires return sealed short static strictfp super switch synchronized this throw "
      "throws to transient transitive true try uses var void volatile when while with yield");
  return words;
}

class JavaSpeller final : public SpellerBase {
 public:
  explicit JavaSpeller(Unit& unit)
      : SpellerBase(unit, keywords()),
        selected_(std::move(unit.selected)),
        stale_tags_(std::move(unit.stale_tags)),
        words_in_strings_(std::move(unit.words_in_strings)) {}

  [[nodiscard]] std::vector<WordList> vocabulary() const override {
    static const WordSet library(
        "String Object System Math Integer Thread List java out length size close equals toString hashCode "
        "serialVersionUID ignored expected unused");
    return {{"a name of the library, or one that analyzers know", library.list()},
            {"a method of another object", {selected_.begin(), selected_.end()}}};
  }

 private:
  [[nodiscard]] const Guard* own_objection(const NameTable& names, BindingId id,
                                           std::string_view name) const override {
    const BindingKind kind = names.binding(id).kind;
    if (is_telling(name) || (kind == BindingKind::function && is_special_method(name)))
      return &guards::reserved_name;
    const bool is_hidden = (kind == BindingKind::function && words_in_strings_.contains(name)) ||
                           (kind == BindingKind::parameter && stale_tags_.contains(name));
    return is_hidden ? &guards::hidden_use : nullptr;
  }

  std::set<std::string_view> selected_;
  Words stale_tags_;
  Words words_in_strings_;
};

}  // namespace

bool is_special_method(std::string_view name) {
  static const WordSet words(
      "clone equals finalize getClass hashCode notify notifyAll toString wait main premain agentmain "
      "readObject readObjectNoData readResolve writeObject writeReplace");
  return words.contains(name);
}

std::shared_ptr<const Speller> make_speller(Unit& unit) {
  return std::make_shared<const JavaSpeller>(unit);
}

}  // namespace metamorphic::java
