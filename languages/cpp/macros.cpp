#include "languages/cpp/macros.hpp"

#include <algorithm>

#include "languages/cpp/keywords.hpp"

namespace metamorphic::cpp {
namespace {

bool ends_in_function_head(std::string_view macro, const c::Macros& macros, int depth) {
  return depth <= deepest_macro &&
         std::ranges::all_of(macros.definitions(macro), [&](const c::Directive* definition) {
           Tokens body = body_of(*definition);
           while (!body.empty() && is_any_of(body.back().text, {"const", "override", "noexcept"}))
             body = body.first(body.size() - 1);
           if (body.empty() || body.back().text != ")") return false;
           std::size_t name = body.size() - 1;
           for (int open = 1; open > 0 && name > 0;) {
             --name;
             open += static_cast<int>(body[name].text == ")") - static_cast<int>(body[name].text == "(");
           }
           if (name-- == 0 || !body[name].is_word() || keywords().contains(body[name].text)) return false;
           if (macros.defines(body[name].text))
             return ends_in_function_head(body[name].text, macros, depth + 1);
           const std::string_view before = text_at(body, name - 1);
           return before == "void" || before == "##" || integer_keywords().contains(before) ||
                  is_scope_operator(body, name - 2);
         });
}

void add_first_words(std::string_view word, Tokens call, const c::Macros& macros, Words& found) {
  if (!found.insert(word).second) return;
  for (const c::Directive* definition : macros.definitions(word)) {
    const Tokens body = body_of(*definition);
    const std::string_view first = text_at(body, skip_qualifiers(body, 0));
    const Tokens parameters = c::parameters_of(*definition);
    if (first != "__VA_ARGS__" && std::ranges::count(parameters, first, &Token::text) == 0) {
      add_first_words(first, call, macros, found);
      continue;
    }
    for (const Token& argument : call) add_first_words(argument.text, call, macros, found);
  }
}

}  // namespace

Words first_words(Tokens call, const c::Macros& macros) {
  Words found;
  add_first_words(call.front().text, call, macros, found);
  return found;
}

bool introduces_function(std::string_view macro, const c::Macros& macros) {
  return ends_in_function_head(macro, macros, 0);
}

bool keeps_arguments_plain(const c::MacroTraits& call) {
  // The traits count the colons of `::` as those of labels.
  return !call.hides_arguments && !call.has_labels && !call.has_statements &&
         std::ranges::none_of(call.pieces, [](std::string_view piece) {
           return is_class_key(piece) || is_any_of(piece, {"auto", "template", "operator", "using"});
         });
}

bool is_number_macro(std::string_view word, const c::Macros& macros) {
  return macros.defines(word) &&
         std::ranges::all_of(macros.definitions(word), [](const c::Directive* definition) {
           return definition->tokens.size() == 3 && std::ranges::all_of(definition->tokens[2].text, is_digit);
         });
}

}  // namespace metamorphic::cpp
