#include "languages/c/grammar.hpp"

extern "C" const TSLanguage* tree_sitter_c();

namespace metamorphic::c {

const Grammar& grammar() {
  static const Grammar instance(tree_sitter_c());
  return instance;
}

}  // namespace metamorphic::c
