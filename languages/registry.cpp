#include "languages/registry.hpp"

#include <map>

#include "core/support/errors.hpp"
#include "languages/c/language.hpp"
#include "languages/common/query.hpp"
#include "languages/cpp/language.hpp"
#include "languages/csharp/language.hpp"
#include "languages/facts/language.hpp"
#include "languages/java/language.hpp"
#include "languages/javascript/language.hpp"
#include "languages/own/language.hpp"
#include "languages/python/language.hpp"

extern "C" {
const TSLanguage* tree_sitter_c();
const TSLanguage* tree_sitter_c_sharp();
const TSLanguage* tree_sitter_cpp();
const TSLanguage* tree_sitter_java();
const TSLanguage* tree_sitter_javascript();
const TSLanguage* tree_sitter_own();
const TSLanguage* tree_sitter_python();
const TSLanguage* tree_sitter_typescript();
}

namespace metamorphic {

std::vector<std::unique_ptr<Language>> built_in_languages() {
  std::vector<std::unique_ptr<Language>> languages;
  languages.push_back(c::make_language());
  languages.push_back(cpp::make_language());
  languages.push_back(python::make_language());
  languages.push_back(javascript::make_language());
  languages.push_back(javascript::make_typescript_language());
  languages.push_back(java::make_language());
  languages.push_back(csharp::make_language());
  languages.push_back(own::make_language());
  languages.push_back(facts::make_language(facts::describe_ownir()));
  return languages;
}

Query compile_query(std::string_view language, std::string_view source) {
  const std::map<std::string, const TSLanguage* (*)()> grammars{{"c", tree_sitter_c},
                                                                {"cpp", tree_sitter_cpp},
                                                                {"csharp", tree_sitter_c_sharp},
                                                                {"java", tree_sitter_java},
                                                                {"javascript", tree_sitter_javascript},
                                                                {"own", tree_sitter_own},
                                                                {"python", tree_sitter_python},
                                                                {"typescript", tree_sitter_typescript}};
  std::vector<std::string> names;
  for (const auto& [name, grammar] : grammars) {
    if (name == language) return compile_query(grammar(), source);
    names.push_back(name);
  }
  throw UsageError(unknown_name("language", language, names));
}

}  // namespace metamorphic
