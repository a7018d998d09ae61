#include "languages/java/language.hpp"

#include <utility>

#include "languages/common/grammar.hpp"
#include "languages/common/listing.hpp"
#include "languages/java/outline.hpp"
#include "languages/java/pins.hpp"
#include "languages/java/scopes.hpp"
#include "languages/java/speller.hpp"
#include "languages/java/statements.hpp"
#include "languages/java/survey.hpp"

extern "C" const TSLanguage* tree_sitter_java();

namespace metamorphic::java {
namespace {

const Grammar& grammar() {
  static const Grammar instance(tree_sitter_java());
  return instance;
}

class JavaReader final : public Reader {
 public:
  [[nodiscard]] Model read(std::string text, Detail detail) const override {
    std::shared_ptr<const Tree> tree = grammar().parse(std::move(text));

    Unit unit(*tree);
    survey(unit);
    find_names(unit);
    pin_bindings(unit);
    std::vector<Block> blocks = find_blocks(unit);
    std::shared_ptr<const Outline> outline =
        detail == Detail::with_outline ? JavaOutliner(unit, blocks).build() : nullptr;
    std::shared_ptr<const Speller> speller = make_speller(unit, tree);
    return {std::move(tree),   std::move(unit.names), std::move(unit.functions),
            std::move(blocks), std::move(speller),    std::move(outline)};
  }
};

class JavaLanguage final : public Language {
 public:
  [[nodiscard]] const LanguageInfo& info() const override { return info_; }
  [[nodiscard]] std::unique_ptr<Reader> reader(const Context& /*context*/) const override {
    return std::make_unique<JavaReader>();
  }
  [[nodiscard]] Listing list_functions(const std::string& /*file_name*/,
                                       const std::string& text) const override {
    return list_nodes(*grammar().parse(text), [](Node node, bool in_function) {
      if (node.is("lambda_expression"_k)) return !in_function;
      if (node.is("block"_k)) return node.parent().is("class_body"_k, "enum_body_declarations"_k);
      return node.is("static_initializer"_k) ||
             (node.child("body"_f) && node.is("method_declaration"_k, "constructor_declaration"_k,
                                              "compact_constructor_declaration"_k));
    });
  }

 private:
  LanguageInfo info_{"java", {".java"}};
};

}  // namespace

std::unique_ptr<Language> make_language() {
  return std::make_unique<JavaLanguage>();
}

}  // namespace metamorphic::java
