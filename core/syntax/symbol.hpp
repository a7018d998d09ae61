#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/support/digest.hpp"

namespace metamorphic {

/// A grammar's name for a kind of node or for a field, as a number that a `switch` can use.
struct Symbol {
  std::uint32_t hash = 0;

  static const Symbol none;

  constexpr operator std::uint32_t() const { return hash; }
  friend constexpr bool operator==(Symbol, Symbol) = default;
};
inline constexpr Symbol Symbol::none;

/// Many words name both a kind and a field. Code that takes one for the other does not compile.
struct NodeKind : Symbol {};
struct NodeField : Symbol {};
bool operator==(NodeKind, NodeField) = delete;
bool operator==(NodeField, NodeKind) = delete;

constexpr Symbol symbol(std::string_view name) {
  return {static_cast<std::uint32_t>(stable_hash(name))};
}

/// For a tree without a grammar. Nothing checks the name: with one, use the literals of `kinds/LANGUAGE.hpp`.
consteval Symbol operator""_s(const char* name, std::size_t size) {
  return symbol({name, size});
}

}  // namespace metamorphic
