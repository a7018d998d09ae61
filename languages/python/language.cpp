#include "languages/python/language.hpp"

#include <utility>

#include "languages/python/effects.hpp"
#include "languages/python/lifetimes.hpp"
#include "languages/python/mentions.hpp"
#include "languages/python/outline.hpp"
#include "languages/python/pins.hpp"
#include "languages/python/reflection.hpp"
#include "languages/python/resolution.hpp"
#include "languages/python/speller.hpp"
#include "languages/python/strings.hpp"

extern "C" const TSLanguage* tree_sitter_python();

namespace metamorphic::python {
namespace {

const Grammar& grammar() {
  static const Grammar instance(tree_sitter_python());
  return instance;
}

Model read(std::string text, Detail detail, const std::string& file_name, bool closed_world) {
  std::shared_ptr<const Tree> tree = grammar().parse(std::move(text));

  Module module(*tree);
  module.name = file_name.substr(0, file_name.rfind('.'));
  module.is_stub_file = file_name.ends_with(".pyi");
  // A stub is only there for other files, and text that did not parse may use any name of the file.
  module.closed_world = closed_world && !module.is_stub_file && !tree->root().has_error();
  find_mentions(module);
  find_strings(module);
  resolve_names(module);
  find_reflection(module);
  find_finalizers(module);
  pin_bindings(module);
  const Values values(module);
  std::vector<Block> blocks = find_blocks(module, values);
  std::shared_ptr<const Outline> outline =
      detail == Detail::with_outline ? make_outline(module, values, blocks) : nullptr;
  std::shared_ptr<const Speller> speller = make_speller(module, tree);
  return {std::move(tree),   std::move(module.names), std::move(module.functions),
          std::move(blocks), std::move(speller),      std::move(outline)};
}

FrontEnd::Passes passes_for(const Context& context) {
  return
      [file_name = context.file_name, closed_world = context.closed_world](std::string text, Detail detail) {
        return read(std::move(text), detail, file_name, closed_world);
      };
}

bool is_listed_function(Node node, bool /*in_function*/) {
  return node.is("function_definition"_k);
}

}  // namespace

std::unique_ptr<FrontEnd> make_language() {
  return make_front_end(
      {{"python", {".py", ".pyi"}}, grammar, passes_for, list_parsed<grammar, is_listed_function>});
}

std::shared_ptr<const Tree> parse(std::string text) {
  return grammar().parse(std::move(text));
}

}  // namespace metamorphic::python
