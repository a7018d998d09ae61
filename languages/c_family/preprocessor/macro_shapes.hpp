#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "languages/c_family/preprocessor/macros.hpp"

namespace metamorphic::c {

/// What every expansion of a macro is to the code around it.
struct MacroShape {
  enum class Kind : std::uint8_t {
    /// A postfix expression.
    tight,
    /// A unary expression or a cast.
    prefixed,
    /// `do ... while (0)`, which a semicolon makes one statement.
    statement,
    /// Keywords of a type.
    type,
    /// Anything else. The tree may be wrong about the code around it.
    loose,
  };

  Kind kind = Kind::loose;
  /// Whether it expands only before a parenthesis.
  bool is_called = false;

  [[nodiscard]] bool is_operand() const { return kind <= Kind::prefixed; }
};

class MacroShapes {
 public:
  MacroShapes(const Macros& macros, std::function<bool(std::string_view)> may_be_type)
      : macros_(macros), may_be_type_(std::move(may_be_type)) {}

  /// The word must be a macro.
  MacroShape of(std::string_view word);

 private:
  MacroShape of_definition(const Directive& definition);
  MacroShape::Kind of_operand(Tokens body, Tokens parameters);
  bool may_be_cast(Tokens group, Tokens parameters);

  const Macros& macros_;
  std::function<bool(std::string_view)> may_be_type_;
  std::unordered_map<std::string_view, MacroShape> known_;
};

}  // namespace metamorphic::c
