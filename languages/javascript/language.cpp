#include "languages/javascript/language.hpp"

#include <utility>

#include "kinds/javascript.hpp"
#include "languages/common/grammar.hpp"
#include "languages/common/listing.hpp"
#include "languages/javascript/comments.hpp"
#include "languages/javascript/effects.hpp"
#include "languages/javascript/outline.hpp"
#include "languages/javascript/pins.hpp"
#include "languages/javascript/resolution.hpp"
#include "languages/javascript/scopes.hpp"
#include "languages/javascript/source_text.hpp"
#include "languages/javascript/speller.hpp"
#include "languages/javascript/spellings.hpp"
#include "languages/javascript/values.hpp"

extern "C" const TSLanguage* tree_sitter_javascript();
extern "C" const TSLanguage* tree_sitter_typescript();
extern "C" const TSLanguage* tree_sitter_tsx();

namespace metamorphic::javascript {
namespace {

const Grammar& grammar_for(bool is_typescript, std::string_view file_name) {
  static const Grammar javascript(tree_sitter_javascript());
  static const Grammar typescript(tree_sitter_typescript());
  static const Grammar tsx(tree_sitter_tsx());
  if (!is_typescript) return javascript;
  return file_name.ends_with(".tsx") ? tsx : typescript;
}

class ScriptReader final : public Reader {
 public:
  ScriptReader(const Context& context, bool is_typescript)
      : file_name_(context.file_name), closed_world_(context.closed_world), is_typescript_(is_typescript) {}

  [[nodiscard]] Model read(std::string text, Detail detail) const override {
    std::shared_ptr<const Tree> tree = grammar_for(is_typescript_, file_name_).parse(std::move(text));

    Program program(*tree);
    program.file_name = file_name_;
    program.closed_world = closed_world_;
    program.is_typescript = is_typescript_;
    find_scopes(program);
    resolve_names(program);
    read_comments(program);
    find_printed_source(program);
    pin_bindings(program);
    pin_observed_spellings(program);
    infer_values(program);
    std::vector<Block> blocks = find_blocks(program);
    std::shared_ptr<const Speller> speller = make_speller(program, tree);
    std::shared_ptr<const Outline> outline =
        detail == Detail::with_outline ? make_outline(program, blocks) : nullptr;
    return {std::move(tree),   std::move(program.names), std::move(program.functions),
            std::move(blocks), std::move(speller),       std::move(outline)};
  }

 private:
  std::string file_name_;
  bool closed_world_;
  bool is_typescript_;
};

class ScriptLanguage final : public Language {
 public:
  ScriptLanguage(LanguageInfo info, bool is_typescript)
      : info_(std::move(info)), is_typescript_(is_typescript) {}

  [[nodiscard]] const LanguageInfo& info() const override { return info_; }
  [[nodiscard]] std::unique_ptr<Reader> reader(const Context& context) const override {
    return std::make_unique<ScriptReader>(context, is_typescript_);
  }
  [[nodiscard]] Listing list_functions(const std::string& file_name, const std::string& text) const override {
    return list_nodes(
        *grammar_for(is_typescript_, file_name).parse(text), [](Node node, bool /*in_function*/) {
          return node.child("body"_f) && (node.child("parameters"_f) || node.is("arrow_function"_k));
        });
  }

 private:
  LanguageInfo info_;
  bool is_typescript_;
};

}  // namespace

std::shared_ptr<const Tree> parse(std::string_view file_name, std::string text) {
  return grammar_for(file_name.ends_with("ts") || file_name.ends_with(".tsx"), file_name)
      .parse(std::move(text));
}

std::unique_ptr<Language> make_language() {
  return std::make_unique<ScriptLanguage>(LanguageInfo{"javascript", {".js", ".mjs", ".cjs", ".jsx"}}, false);
}

std::unique_ptr<Language> make_typescript_language() {
  return std::make_unique<ScriptLanguage>(LanguageInfo{"typescript", {".ts", ".mts", ".cts", ".tsx"}}, true);
}

}  // namespace metamorphic::javascript
