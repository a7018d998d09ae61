#include "languages/registry.hpp"

#include <algorithm>
#include <iterator>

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

namespace metamorphic {
namespace {

std::vector<std::unique_ptr<FrontEnd>> front_ends() {
  std::vector<std::unique_ptr<FrontEnd>> languages;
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

}  // namespace

std::vector<std::unique_ptr<Language>> built_in_languages() {
  std::vector<std::unique_ptr<FrontEnd>> all = front_ends();
  return {std::make_move_iterator(all.begin()), std::make_move_iterator(all.end())};
}

Query compile_query(std::string_view language, std::string_view source) {
  std::vector<std::string> names;
  for (const std::unique_ptr<FrontEnd>& front_end : front_ends()) {
    const FrontEnd::Description& description = front_end->description();
    if (description.grammar == nullptr) continue;
    if (description.info.name == language) return compile_query(description.grammar().language(), source);
    names.push_back(description.info.name);
  }
  std::ranges::sort(names);
  throw UsageError(unknown_name("language", language, names));
}

}  // namespace metamorphic
