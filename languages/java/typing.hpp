#pragma once

#include "core/model/construct.hpp"
#include "languages/common/node_cache.hpp"
#include "languages/java/unit.hpp"

namespace metamorphic::java {

/// The primitive type that a box holds. Any other type stays as it is.
std::string_view unboxed(std::string_view type);
bool is_integral(std::string_view type);
bool is_numeric(std::string_view type);
bool is_primitive(std::string_view type);
/// The type in which the language computes with two operands. Empty unless both are numbers, boxed or not.
std::string_view promoted(std::string_view left, std::string_view right);

/// Finds the exact types of expressions, as far as one file shows them. A type is spelled as a declaration
/// at that place would spell it, and is empty if it is not known or depends on the code around.
class Typing {
 public:
  explicit Typing(const Unit& unit) : unit_(unit) {}

  const std::string& type_of(Node expression) {
    return types_.get(expression, [&] { return work_out(expression); });
  }
  /// The type of the variable or the result that takes the value. Empty if anything else takes it.
  std::string target_of(Node value);
  /// The text of a type, if it means the same at `place`.
  [[nodiscard]] std::string spelled(Node type, Node place) const;
  /// The local or the field that a name or `this.name` surely means.
  [[nodiscard]] std::optional<BindingId> variable_of(Node node) const;
  /// Whether a value of this type may be a box, so that it may fault where it is used.
  [[nodiscard]] bool may_be_box(std::string_view type) const;
  /// Whether it is a call of a method in this file whose result may be of any type.
  [[nodiscard]] bool is_inferred(Node expression) const;
  /// Whether a whole condition may be a `Boolean` only because one is asked for, as a call of `<T> T get()`
  /// is.
  bool may_infer_truth(Node condition);

  /// What a node does besides evaluating its parts, and storing into a variable that it names. That includes
  /// the conversion of its value for the code around. In `effects.cpp`.
  Effect own_effect(Node node);

 private:
  Effect effect_of_operation(Node node);
  Effect effect_of_conversion(Node expression);
  Effect effect_of_reading(Node variable);
  bool is_plain(Node expression);
  bool is_unboxed(Node operand);
  ValueType declared_type_of(Node target);

  bool is_no_variable(Node name);
  bool asks_library(Node call);
  [[nodiscard]] const Class* class_called_by(Node call) const;
  std::string work_out(Node expression);
  std::string of_variable(Node declarator, Node use);
  std::string of_operation(Node operation);
  std::string of_call(Node call);
  [[nodiscard]] std::string of_own_call(Node call) const;
  [[nodiscard]] std::string library(std::string_view type) const;

  const Unit& unit_;
  NodeCache<std::string> types_;
  /// Filled when it is first needed.
  Words variable_names_;
};

/// Tells where the compiler may see a constant expression, and where that changes what code means.
class Constants {
 public:
  /// A local that keeps a constant value may count as one, since a rewrite may put the value in its place.
  enum class Locals : std::uint8_t { vary, may_be_inlined };

  Constants(const Unit& unit, Typing& typing, Locals locals);

  bool may_be_constant(Node expression);
  /// Whether the code around may mean something else, or not compile, once this is or is not a constant.
  bool is_needed(Node expression);
  /// Whether a constant may decide a part of a condition, so that any variable counts as assigned there.
  bool may_be_decided(Node condition);

 private:
  bool is_constant_form(Node expression);
  bool may_be_narrowed(Node value);

  const Unit& unit_;
  Typing& typing_;
  Locals locals_;
  std::unordered_set<BindingId> assigned_;
  NodeCache<bool> known_{true};
};

}  // namespace metamorphic::java
