#include "languages/cpp/macro_roles.hpp"

#include <algorithm>

#include "languages/cpp/keywords.hpp"
#include "languages/cpp/macros.hpp"

namespace metamorphic::cpp {
namespace {

/// Without `friend`, `typedef`, `mutable` or `thread_local`, a declaration would be taken for something else.
bool is_plain_specifier(std::string_view word) {
  static const WordSet words(
      "const consteval constexpr constinit export extern final inline override static virtual");
  return words.contains(word);
}

/// The index of the last token of the attribute that starts at `[[`, or the size if it does not end.
std::size_t end_of_attribute(Tokens body, std::size_t index) {
  for (int depth = 0; index < body.size(); ++index) {
    depth += static_cast<int>(body[index].text == "[") - static_cast<int>(body[index].text == "]");
    if (depth == 0) break;
  }
  return index;
}

/// Whether what follows the last brace or semicolon starts a scope that holds declarations and is no class.
bool ends_in_head_of(Tokens body, std::initializer_list<std::string_view> keys) {
  for (std::size_t index = body.size(); index-- > 0 && !is_any_of(body[index].text, {";", "{", "}", "="});) {
    if (is_any_of(body[index].text, keys)) return text_at(body, index - 1) != "using";
  }
  return false;
}

}  // namespace

bool MacroRoles::only_specifies(std::string_view word, int depth) {
  if (!macros_.defines(word) || keywords().contains(word) || depth > deepest_macro) return false;
  // The first entry ends a circle of macros.
  if (const auto [known, is_new] = specifying_.try_emplace(word, false); !is_new) return known->second;
  const bool holds = std::ranges::all_of(macros_.definitions(word), [&](const c::Directive* definition) {
    return is_specifiers(body_of(*definition), depth);
  });
  return specifying_[word] = holds;
}

bool MacroRoles::is_specifiers(Tokens body, int depth) {
  static const WordSet called("_Pragma __pragma __attribute__ __declspec explicit noexcept");
  for (std::size_t index = 0; index < body.size(); ++index) {
    const std::string_view text = body[index].text;
    const bool has_arguments = text_at(body, index + 1) == "(";
    if (text == "[" && text_at(body, index + 1) == "[") {
      index = end_of_attribute(body, index);
      if (index == body.size()) return false;
    } else if (called.contains(text) || only_specifies(text, depth + 1) ||
               (text == "throw" && has_arguments && text_at(body, index + 2) == ")")) {
      if (has_arguments) index = c::closing_parenthesis(body, index + 1);
    } else if (!is_plain_specifier(text)) {
      return false;
    }
  }
  return true;
}

bool MacroRoles::ends_declaration(std::string_view word, int depth) {
  if (!macros_.defines(word) || keywords().contains(word) || depth > deepest_macro) return false;
  if (const auto [known, is_new] = ending_.try_emplace(word, false); !is_new) return known->second;
  const bool holds = std::ranges::all_of(macros_.definitions(word), [&](const c::Directive* definition) {
    return is_declarations(body_of(*definition), depth);
  });
  return ending_[word] = holds;
}

bool MacroRoles::is_declarations(Tokens body, int depth) {
  bool is_whole = true;
  for (std::size_t index = 0; index < body.size(); ++index) {
    const std::string_view text = body[index].text;
    if (text == "{") {
      is_whole =
          ends_in_head_of(body.first(index), {"namespace", "export"}) || text_at(body, index - 2) == "extern";
    } else if (only_specifies(text, depth + 1)) {
      // A specifier at the end belongs to the next declaration, which would not show it.
      if (std::ranges::any_of(macros_.traits(text)->pieces, is_plain_specifier)) is_whole = false;
    } else if (text != "_Pragma") {
      is_whole = text == ";" || text == "}" || ends_declaration(text, depth + 1);
    }
    if (body[index].is_word() && text_at(body, index + 1) == "(")
      index = c::closing_parenthesis(body, index + 1);
  }
  return is_whole;
}

bool MacroRoles::ends_in_namespace_head(std::string_view word) const {
  return std::ranges::all_of(macros_.definitions(word), [](const c::Directive* definition) {
    return ends_in_head_of(body_of(*definition), {"namespace"});
  });
}

}  // namespace metamorphic::cpp
