#include "languages/python/language.hpp"

#include <utility>

#include "languages/common/grammar.hpp"
#include "languages/common/listing.hpp"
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

class PythonReader final : public Reader {
 public:
  explicit PythonReader(const Context& context)
      : module_name_(context.file_name.substr(0, context.file_name.rfind('.'))),
        is_stub_file_(context.file_name.ends_with(".pyi")),
        // A stub is only there for other files.
        closed_world_(context.closed_world && !is_stub_file_) {}

  [[nodiscard]] Model read(std::string text, Detail detail) const override {
    std::shared_ptr<const Tree> tree = grammar().parse(std::move(text));

    Module module(*tree);
    module.name = module_name_;
    module.is_stub_file = is_stub_file_;
    // Text that did not parse may use any name of the file.
    module.closed_world = closed_world_ && !tree->root().has_error();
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

 private:
  std::string module_name_;
  bool is_stub_file_;
  bool closed_world_;
};

class PythonLanguage final : public Language {
 public:
  [[nodiscard]] const LanguageInfo& info() const override { return info_; }
  [[nodiscard]] std::unique_ptr<Reader> reader(const Context& context) const override {
    return std::make_unique<PythonReader>(context);
  }
  [[nodiscard]] Listing list_functions(const std::string& /*file_name*/,
                                       const std::string& text) const override {
    return list_nodes(*grammar().parse(text),
                      [](Node node, bool /*in_function*/) { return node.is("function_definition"_k); });
  }

 private:
  LanguageInfo info_{"python", {".py", ".pyi"}};
};

}  // namespace

std::unique_ptr<Language> make_language() {
  return std::make_unique<PythonLanguage>();
}

std::shared_ptr<const Tree> parse(std::string text) {
  return grammar().parse(std::move(text));
}

}  // namespace metamorphic::python
