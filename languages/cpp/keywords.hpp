#pragma once

#include <string_view>

#include "languages/c_family/keywords.hpp"
#include "languages/common/words.hpp"

namespace metamorphic::cpp {

/// The keywords of every edition up to C++23, GNU's, and the words that are keywords in some places.
inline const WordSet& keywords() {
  static const WordSet words(
      "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t "
      "class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit "
      "continue decltype default delete do double dynamic_cast else enum explicit export extern false final "
      "float for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator "
      "or or_eq override private protected public register reinterpret_cast requires return short signed "
      "sizeof static static_assert static_cast struct switch template this thread_local throw true try "
      "typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq "
      "__asm __asm__ __attribute __attribute__ __declspec __extension__ __restrict __restrict__ __thread "
      "__typeof __typeof__ __volatile__");
  return words;
}

inline const WordSet& integer_keywords() {
  static const WordSet words("bool char char8_t char16_t char32_t wchar_t short int long signed unsigned");
  return words;
}

inline const WordSet& integer_aliases() {
  static const WordSet words(
      "size_t ssize_t ptrdiff_t intptr_t uintptr_t intmax_t uintmax_t int8_t int16_t int32_t int64_t uint8_t "
      "uint16_t uint32_t uint64_t");
  return words;
}

using c::is_any_of;

inline bool is_class_key(std::string_view word) {
  return is_any_of(word, {"class", "struct", "union", "enum"});
}

/// The language looks these up where no token names them.
inline bool is_called_implicitly(std::string_view name) {
  return is_any_of(name, {"main", "begin", "end", "get"}) || name.starts_with('_');
}

}  // namespace metamorphic::cpp
