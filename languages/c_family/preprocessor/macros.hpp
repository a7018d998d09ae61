#pragma once

#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "languages/c_family/preprocessor/lexer.hpp"
#include "languages/c_family/preprocessor/macro_traits.hpp"

namespace metamorphic::c {

/// Every definition of every macro in some text, active or not: `#undef` removes nothing.
class MacroDefinitions {
 public:
  /// The directives must outlive this object.
  void add(const std::vector<Directive>& directives);

  [[nodiscard]] const std::unordered_multimap<std::string_view, const Directive*>& all() const {
    return by_name_;
  }
  /// The words that are defined, or that an `#if` tests, so that some configuration defines them.
  [[nodiscard]] const std::unordered_set<std::string_view>& possible_names() const { return possible_names_; }

 private:
  std::unordered_multimap<std::string_view, const Directive*> by_name_;
  std::unordered_set<std::string_view> possible_names_;
};

/// The macros of a seed and of its headers.
class Macros {
 public:
  Macros(const MacroDefinitions& of_headers, const std::vector<Directive>& of_seed);

  [[nodiscard]] bool defines(std::string_view word) const;
  /// Whether a definition makes anything of a word but itself, or `_Bool` of `bool`.
  [[nodiscard]] bool changes(std::string_view word) const;
  [[nodiscard]] std::vector<const Directive*> definitions(std::string_view word) const;
  [[nodiscard]] std::vector<std::string_view> all_names() const;
  [[nodiscard]] const MacroDefinitions& of_seed() const { return of_seed_; }

  /// The traits of all definitions of a word, and of all macros that they use. Null if it is no macro.
  [[nodiscard]] const MacroTraits* traits(std::string_view word) const;
  [[nodiscard]] const MacroTraits* traits(const Token& token) const {
    return token.is_word() ? traits(token.text) : nullptr;
  }

 private:
  const MacroDefinitions& of_headers_;
  MacroDefinitions of_seed_;
  mutable std::unordered_map<std::string_view, MacroTraits> known_traits_;
};

/// Whether a macro only annotates a declaration, and is therefore missing from the tree.
bool is_annotation(std::string_view word, const Macros& macros);

}  // namespace metamorphic::c
