#include "languages/javascript/language.hpp"

#include <utility>

#include "languages/javascript/unit.hpp"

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

Model read(std::string text, Detail detail, const std::string& file_name, bool closed_world,
           bool is_typescript) {
  Unit unit(grammar_for(is_typescript, file_name).parse(std::move(text)), closed_world);
  unit.file_name = file_name;
  unit.is_typescript = is_typescript;
  survey(unit);
  find_names(unit);
  find_observers(unit);
  find_printed_source(unit);
  pin_bindings(unit);
  pin_observed_spellings(unit);
  infer_values(unit);
  find_blocks(unit);
  auto outline = detail == Detail::with_outline ? make_outline(unit) : nullptr;
  return unit.into_model(make_speller(unit), std::move(outline));
}

template <bool IsTypescript>
std::unique_ptr<FrontEnd> make_dialect(LanguageInfo info) {
  const auto grammar = []() -> const Grammar& { return grammar_for(IsTypescript, ""); };
  const auto passes_for = [](const Context& context) {
    return [file_name = context.file_name, closed_world = context.closed_world](std::string text,
                                                                                Detail detail) {
      return read(std::move(text), detail, file_name, closed_world, IsTypescript);
    };
  };
  const auto list_functions = [](const std::string& file_name, const std::string& text) {
    return list_nodes(*grammar_for(IsTypescript, file_name).parse(text), [](Node node, bool /*in_function*/) {
      return node.child("body"_f) && (node.child("parameters"_f) || node.is("arrow_function"_k));
    });
  };
  return make_front_end({std::move(info), grammar, passes_for, list_functions});
}

}  // namespace

std::shared_ptr<const Tree> parse(std::string_view file_name, std::string text) {
  return grammar_for(file_name.ends_with("ts") || file_name.ends_with(".tsx"), file_name)
      .parse(std::move(text));
}

std::unique_ptr<FrontEnd> make_language() {
  return make_dialect<false>({"javascript", {".js", ".mjs", ".cjs", ".jsx"}});
}

std::unique_ptr<FrontEnd> make_typescript_language() {
  return make_dialect<true>({"typescript", {".ts", ".mts", ".cts", ".tsx"}});
}

}  // namespace metamorphic::javascript
