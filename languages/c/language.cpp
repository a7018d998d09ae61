#include "languages/c/language.hpp"

#include "kinds/c.hpp"
#include "languages/c/disguise.hpp"
#include "languages/c/unit.hpp"
#include "languages/c_family/language.hpp"

extern "C" const TSLanguage* tree_sitter_c();

namespace metamorphic::c {
namespace {

bool is_definition(Node node) {
  return node.is("function_definition"_k);
}

}  // namespace

const Grammar& grammar() {
  static const Grammar instance(tree_sitter_c());
  return instance;
}

std::unique_ptr<FrontEnd> make_language() {
  return make_front_end({.info = {"c", {".c", ".h"}},
                         .grammar = grammar,
                         .passes =
                             [](const Context& context) {
                               return passes_for<Unit, Headers>(context, Dialect::c, grammar(), disguise);
                             },
                         .list = list_functions<grammar, Dialect::c, is_definition>});
}

}  // namespace metamorphic::c
