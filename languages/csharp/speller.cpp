// The words of C#, and which new names are not free.

#include "languages/common/speller_base.hpp"
#include "languages/csharp/siblings.hpp"

namespace metamorphic::csharp {
namespace {

const WordSet& keywords() {
  static const WordSet words(
      "abstract as base bool break byte case catch char checked class const continue decimal default "
      "delegate do double else enum event explicit extern false finally fixed float for foreach goto if "
      "implicit in int interface internal is lock long namespace new null object operator out override "
      "params private protected public readonly ref return sbyte sealed short sizeof stackalloc static "
      "string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using virtual void "
      "volatile while __arglist __makeref __reftype __refvalue "
      // These are keywords only in queries, accessors or declarations, or are declared by the language.
      "args value field from where select group into orderby join let on equals by ascending descending "
      "global file scoped partial required record extension alias notnull unmanaged");
  return words;
}

class CSharpSpeller final : public SpellerBase {
 public:
  explicit CSharpSpeller(Unit& unit)
      : SpellerBase(unit, keywords()),
        siblings_(unit.siblings),
        selected_(std::move(unit.selected)),
        argument_names_(std::move(unit.argument_names)),
        quoted_words_(std::move(unit.quoted_words)),
        type_names_(std::move(unit.type_names)),
        has_top_level_(top_level_span(unit.tree)) {}

  [[nodiscard]] std::vector<WordList> vocabulary() const override {
    static const WordSet library(
        "Console Dispose Close Length Count Equals ToString Task Result Math String Object Exception "
        "disposing cancellationToken sender password result get set init add remove");
    return {{"a name of the library, or one that analyzers know", library.list()},
            {"a member of another object", {selected_.begin(), selected_.end()}}};
  }

 private:
  [[nodiscard]] const Guard* own_objection(const NameTable& names, BindingId id,
                                           std::string_view name) const override {
    const Binding& binding = names.binding(id);
    if (is_contextual_keyword(name) || is_telling(name)) return &guards::reserved_name;
    if (binding.kind == BindingKind::parameter && argument_names_.contains(name))
      return &guards::named_by_caller;
    if (binding.kind == BindingKind::parameter && quoted_words_.contains(name)) return &guards::hidden_use;
    // A top-level local hides its namesakes from every file of the program.
    const bool is_top_level = has_top_level_ && names.scope(binding.scope).parent == NameTable::file;
    const bool may_hide = is_capitalised(name) || type_names_.contains(name) || siblings_->mention(name);
    return is_top_level && may_hide ? &guards::reserved_name : nullptr;
  }

  std::shared_ptr<const Siblings> siblings_;
  std::set<std::string_view> selected_;
  Words argument_names_;
  Words quoted_words_;
  std::unordered_map<std::string_view, int> type_names_;
  bool has_top_level_;
};

}  // namespace

bool is_contextual_keyword(std::string_view word) {
  static const WordSet words("_ await async var nameof dynamic with and or not when yield nint nuint");
  return words.contains(word);
}

std::shared_ptr<const Speller> make_speller(Unit& unit) {
  return std::make_shared<const CSharpSpeller>(unit);
}

}  // namespace metamorphic::csharp
