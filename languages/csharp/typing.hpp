#pragma once

#include "core/model/construct.hpp"
#include "languages/common/node_cache.hpp"
#include "languages/csharp/unit.hpp"

namespace metamorphic::csharp {

bool is_integral(std::string_view type);
bool is_numeric(std::string_view type);
/// The type in which an operator works on two numbers. Empty if constants might decide it.
std::string_view promoted(std::string_view left, std::string_view right);

/// What the file itself shows of its expressions. `typing.cpp` finds types, and `effects.cpp` constants and
/// effects.
class Typing {
 public:
  explicit Typing(const Unit& unit) : unit_(unit) {}

  /// The exact type if it is plain: a simple type, an array, or a class without operators. Otherwise empty.
  const std::string& type_of(Node expression);
  /// The plain type that a type's syntax means, or empty.
  [[nodiscard]] std::string plain_type(Node type) const;
  static bool is_reference(std::string_view type) {
    return !type.empty() && type != "bool" && !is_numeric(type);
  }
  /// The plain type to which the code around converts a value that it stores or returns, or empty.
  std::string target_of(Node value);

  /// The local, or the member of the innermost type, that `x` or `this.x` surely means.
  [[nodiscard]] std::optional<BindingId> binding_of(Node expression) const;
  /// The declarator, parameter, property or method that declares it.
  [[nodiscard]] Node declaration_of(Node expression) const;
  /// The only method or local function that a call can mean.
  [[nodiscard]] Node function_called_by(Node call) const;
  /// The local function that a call may mean, with or without type arguments.
  [[nodiscard]] Node local_function_called_by(Node call) const;
  /// Whether it names a class of the library that has only static methods, or a simple type.
  [[nodiscard]] bool is_library_class(Node name) const;

  /// Whether a unary or binary operator is the language's own.
  bool is_builtin(Node operation);
  /// Whether it is a `bool`, by its type or because it is tested.
  bool is_truth(Node expression);
  /// Whether storing the value in a variable of that type runs no code.
  bool converts_quietly(Node value, std::string_view target);
  /// What a node does besides evaluating its parts, and storing into a variable that it names.
  Effect own_effect(Node node);

  bool may_be_constant(Node expression);
  /// Whether the compiler may know the outcome of a condition, or of a part of it.
  bool may_be_decided(Node condition);

 private:
  std::string find_type(Node expression);
  std::string type_of_variable(Node expression);
  std::string type_of_member(Node access);
  std::string type_of_call(Node call);
  std::string type_of_binary(Node binary);
  std::string type_of_unary(Node unary);
  Effect effect_of_expression(Node expression);
  Effect effect_of_reading(Node variable);
  Effect effect_of_arithmetic(Node operation, std::string_view type);
  bool has_lazy_statics(Node body);
  bool is_constant_form(Node expression);

  const Unit& unit_;
  NodeCache<std::string> types_;
  NodeCache<bool> constants_{true};
  NodeCache<bool> lazy_statics_{true};
};

}  // namespace metamorphic::csharp
