#include "languages/registry.hpp"

#include "languages/c/language.hpp"
#include "languages/cpp/language.hpp"
#include "languages/java/language.hpp"
#include "languages/javascript/language.hpp"
#include "languages/python/language.hpp"

namespace metamorphic {

std::vector<std::unique_ptr<Language>> built_in_languages() {
  std::vector<std::unique_ptr<Language>> languages;
  languages.push_back(c::make_language());
  languages.push_back(cpp::make_language());
  languages.push_back(python::make_language());
  languages.push_back(javascript::make_language());
  languages.push_back(javascript::make_typescript_language());
  languages.push_back(java::make_language());
  return languages;
}

}  // namespace metamorphic
