#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/model/names.hpp"
#include "core/syntax/tree.hpp"

namespace metamorphic::c {

/// Where a number's type stands in the usual arithmetic conversions. A `small` one is promoted to `int`.
enum class Rank : std::uint8_t { unknown, small, int_, long_, long_long, float_, double_, long_double };

/// A type of C or C++, as far as it is known. What is volatile or atomic is not known at all.
struct Type {
  ValueType kind = ValueType::unknown;
  Rank rank = Rank::unknown;
  /// Without its own `const`. Empty unless it means this type in every function of the file.
  std::string spelling;
  bool is_unsigned = false;
  bool is_const = false;
  bool is_reference = false;
  /// For a function: each parameter is a number or a pointer.
  bool takes_values = false;
  /// For a member that a plain pointer may not reach, as in a union or a packed record.
  bool needs_path = false;
  /// What it points to, holds or returns.
  std::shared_ptr<const Type> target;
  /// The list of a record's members.
  Node members;

  [[nodiscard]] bool is_whole() const { return kind == ValueType::integer || kind == ValueType::boolean; }
  [[nodiscard]] bool is_number() const { return is_whole() || kind == ValueType::floating; }
  [[nodiscard]] bool is_scalar() const { return is_number() || kind == ValueType::pointer; }
  /// Whether its value is an address.
  [[nodiscard]] bool points() const {
    return kind == ValueType::pointer || kind == ValueType::array || kind == ValueType::text;
  }
  [[nodiscard]] bool is_built_in() const { return is_scalar() || points() || kind == ValueType::null; }
  [[nodiscard]] Type pointee() const { return target != nullptr ? *target : Type{}; }
};

/// Whether all that is known of two types agrees.
bool agree(const Type& first, const Type& second);
/// Whether two types are known to be the same, apart from their own `const`.
bool are_same(const Type& first, const Type& second);

Type int_type();
/// A pointer, an array or a function.
Type derived_from(Type target, ValueType kind);
Type made_const(Type type);
/// The type that an array or a function has as a value.
Type decayed(Type type);
/// What the usual arithmetic conversions give.
Type common_type(const Type& first, const Type& second);

/// The type that keywords such as `unsigned long` spell.
Type type_of_keywords(std::span<const std::string_view> words);
Type type_of_number(std::string_view literal);
/// The value of a plain integer literal, or -1.
long value_of_number(std::string_view literal);

}  // namespace metamorphic::c
