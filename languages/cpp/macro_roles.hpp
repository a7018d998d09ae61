#pragma once

#include <string_view>
#include <unordered_map>

#include "languages/c_family/preprocessor/macros.hpp"
#include "languages/cpp/lexicon.hpp"

namespace metamorphic::cpp {

/// What a macro does in a declaration. Each answer holds for all of its definitions.
class MacroRoles {
 public:
  explicit MacroRoles(const c::Macros& macros) : macros_(macros) {}

  /// It is nothing but attributes, pragmas, and specifiers such as `constexpr` that leave a declaration
  /// whole.
  bool only_specifies(std::string_view word) { return only_specifies(word, 0); }
  /// It ends in `;`, in `}`, or in the brace of a namespace, so that a declaration may start after it.
  bool ends_declaration(std::string_view word) { return ends_declaration(word, 0); }
  /// The brace of a namespace follows it.
  [[nodiscard]] bool ends_in_namespace_head(std::string_view word) const;

 private:
  using Answers = std::unordered_map<std::string_view, bool>;

  bool only_specifies(std::string_view word, int depth);
  bool ends_declaration(std::string_view word, int depth);
  bool is_specifiers(Tokens body, int depth);
  bool is_declarations(Tokens body, int depth);

  const c::Macros& macros_;
  Answers specifying_;
  Answers ending_;
};

}  // namespace metamorphic::cpp
