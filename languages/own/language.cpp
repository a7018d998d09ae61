#include "languages/own/language.hpp"

#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "core/support/errors.hpp"
#include "kinds/own.hpp"
#include "languages/common/listing.hpp"
#include "languages/own/unit.hpp"

extern "C" const TSLanguage* tree_sitter_own();

namespace metamorphic::own {
namespace {

class OwnReader final : public Reader {
 public:
  explicit OwnReader(bool closed_world) : closed_world_(closed_world) {}

  [[nodiscard]] Model read(std::string text, Detail detail) const override {
    std::shared_ptr<const Tree> tree = grammar().parse(std::move(text));
    // A checker of this language reads no part of a file with a syntax error.
    if (tree->root().has_error()) {
      throw Unverifiable("syntax-error",
                         fmt::format("it does not parse; the first error is on line {}",
                                     tree->lines().place_of(first_error_in(tree->root())).line));
    }
    Unit unit{*tree, NameTable(static_cast<Offset>(tree->text().size()))};
    find_names(unit, closed_world_);
    std::vector<Block> blocks = find_blocks(unit);
    std::shared_ptr<const Outline> outline =
        detail == Detail::with_outline ? make_outline(unit, blocks) : nullptr;
    std::shared_ptr<const Speller> speller = make_speller(tree);
    return {std::move(tree),   std::move(unit.names), std::move(unit.functions),
            std::move(blocks), std::move(speller),    std::move(outline)};
  }

 private:
  bool closed_world_;
};

class OwnLanguage final : public Language {
 public:
  [[nodiscard]] const LanguageInfo& info() const override { return info_; }
  [[nodiscard]] std::unique_ptr<Reader> reader(const Context& context) const override {
    return std::make_unique<OwnReader>(context.closed_world);
  }
  [[nodiscard]] Listing list_functions(const std::string& /*file_name*/,
                                       const std::string& text) const override {
    return list_nodes(*grammar().parse(text),
                      [](Node node, bool /*in_function*/) { return node.is("function"_k); });
  }

 private:
  LanguageInfo info_{"own", {".own"}};
};

}  // namespace

const Grammar& grammar() {
  static const Grammar instance(tree_sitter_own());
  return instance;
}

std::unique_ptr<Language> make_language() {
  return std::make_unique<OwnLanguage>();
}

}  // namespace metamorphic::own
