#include "languages/cpp/language.hpp"

#include "languages/c_family/language.hpp"
#include "languages/cpp/disguise.hpp"
#include "languages/cpp/unit.hpp"

extern "C" const TSLanguage* tree_sitter_cpp();

namespace metamorphic::cpp {
namespace {

const Grammar& grammar() {
  static const Grammar instance(tree_sitter_cpp());
  return instance;
}

}  // namespace

std::unique_ptr<FrontEnd> make_language() {
  return make_front_end({.info = {"cpp", {".cpp", ".cc", ".cxx", ".hpp", ".hh", ".hxx", ".h"}},
                         .grammar = grammar,
                         .passes =
                             [](const Context& context) {
                               return c::passes_for<Unit, Headers>(context, c::Dialect::cpp, grammar(),
                                                                   disguise);
                             },
                         .list = c::list_functions<grammar, c::Dialect::cpp, is_function_with_code>});
}

}  // namespace metamorphic::cpp
