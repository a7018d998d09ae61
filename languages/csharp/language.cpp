#include "languages/csharp/language.hpp"

#include <utility>

#include "kinds/csharp.hpp"
#include "languages/common/grammar.hpp"
#include "languages/common/listing.hpp"
#include "languages/csharp/outline.hpp"
#include "languages/csharp/siblings.hpp"

extern "C" const TSLanguage* tree_sitter_c_sharp();

namespace metamorphic::csharp {
namespace {

const Grammar& grammar() {
  static const Grammar instance(tree_sitter_c_sharp());
  return instance;
}

class CSharpReader final : public Reader {
 public:
  explicit CSharpReader(const Context& context)
      : closed_world_(context.closed_world),
        siblings_(std::make_shared<const Siblings>(context.prelude, grammar())) {}

  [[nodiscard]] Model read(std::string text, Detail detail) const override {
    std::shared_ptr<const Tree> tree = grammar().parse(std::move(text));

    Unit unit(*tree, closed_world_);
    unit.siblings = siblings_;
    survey(unit);
    find_names(unit);
    pin_bindings(unit);
    Typing typing(unit);
    std::vector<Block> blocks = find_blocks(unit, typing);
    std::shared_ptr<const Outline> outline =
        detail == Detail::with_outline ? CSharpOutliner(unit, typing, blocks).build() : nullptr;
    std::shared_ptr<const Speller> speller = make_speller(unit, tree);
    return {std::move(tree),   std::move(unit.names), std::move(unit.functions),
            std::move(blocks), std::move(speller),    std::move(outline)};
  }

 private:
  bool closed_world_;
  std::shared_ptr<const Siblings> siblings_;
};

class CSharpLanguage final : public Language {
 public:
  [[nodiscard]] const LanguageInfo& info() const override { return info_; }
  [[nodiscard]] std::unique_ptr<Reader> reader(const Context& context) const override {
    return std::make_unique<CSharpReader>(context);
  }
  [[nodiscard]] Listing list_functions(const std::string& /*file_name*/,
                                       const std::string& text) const override {
    const std::shared_ptr<const Tree> tree = grammar().parse(text);
    Listing listing = list_nodes(*tree, [](Node node, bool in_function) {
      return is_function(node) ||
             (is_closure(node) && !in_function && !member_around(node).is("global_statement"_k));
    });
    if (const auto span = top_level_span(*tree)) listing.functions.insert(listing.functions.begin(), *span);
    return listing;
  }

 private:
  LanguageInfo info_{"csharp", {".cs"}};
};

}  // namespace

std::unique_ptr<Language> make_language() {
  return std::make_unique<CSharpLanguage>();
}

}  // namespace metamorphic::csharp
