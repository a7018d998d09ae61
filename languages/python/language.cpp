#include "languages/python/language.hpp"

#include <utility>

#include "languages/python/typing.hpp"

extern "C" const TSLanguage* tree_sitter_python();

namespace metamorphic::python {
namespace {

const Grammar& grammar() {
  static const Grammar instance(tree_sitter_python());
  return instance;
}

Model read(std::string text, Detail detail, const Context& context) {
  const std::string& file_name = context.file_name;
  Unit unit(parse(std::move(text)), context.closed_world);
  unit.is_for_old_version = context.prelude.preprocessed == "before 3.10";
  unit.name = file_name.substr(0, file_name.rfind('.'));
  unit.is_stub_file = file_name.ends_with(".pyi");
  // A stub is only there for other files, and text that did not parse may use any name of the file.
  unit.closed_world &= !unit.is_stub_file && !unit.tree.root().has_error();
  find_names(unit);
  survey(unit);
  find_finalizers(unit);
  pin_bindings(unit);
  Typing typing(unit);
  const DropOrder drops(unit, typing);
  find_blocks(unit, typing, drops);
  auto outline = detail == Detail::with_outline ? make_outline(unit, typing, drops) : nullptr;
  return unit.into_model(make_speller(unit), std::move(outline));
}

FrontEnd::Passes passes_for(const Context& context) {
  return [context](std::string text, Detail detail) { return read(std::move(text), detail, context); };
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
