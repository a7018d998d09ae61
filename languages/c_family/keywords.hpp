#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "languages/common/words.hpp"

namespace metamorphic::c {

inline bool is_any_of(std::string_view text, std::initializer_list<std::string_view> options) {
  return std::ranges::find(options, text) != options.end();
}

/// The keywords of every edition of C up to C23, and GNU's.
inline const WordSet& keywords() {
  static const WordSet words(
      "alignas alignof asm auto bool break case char const constexpr continue default do double else enum "
      "extern "
      "false float for goto if inline int long nullptr register restrict return short signed sizeof static "
      "static_assert struct switch thread_local true typedef typeof typeof_unqual union unsigned void "
      "volatile while "
      "_Alignas _Alignof _Atomic _BitInt _Bool _Complex _Generic _Imaginary _Noreturn _Static_assert "
      "_Thread_local "
      "__asm __asm__ __attribute __attribute__ __const __extension__ __inline __inline__ __restrict "
      "__restrict__ "
      "__signed__ __thread __typeof __typeof__ __volatile__");
  return words;
}

inline const WordSet& statement_keywords() {
  static const WordSet words("break case continue default do else for goto if return switch while");
  return words;
}

inline const WordSet& arithmetic_keywords() {
  static const WordSet words("bool _Bool char short int long signed unsigned float double");
  return words;
}

/// Words whose parenthesised arguments are not expressions, and may name things in strings.
inline const WordSet& argument_hiding_words() {
  static const WordSet words(
      "asm __asm __asm__ __attribute __attribute__ __declspec _Pragma __builtin_offsetof offsetof");
  return words;
}

/// Words that stand for their own place in the file.
inline const WordSet& position_words() {
  static const WordSet words("__LINE__ __COUNTER__ __builtin_LINE __builtin_COLUMN _Pragma");
  return words;
}

inline const WordSet& function_name_words() {
  static const WordSet words("__func__ __FUNCTION__ __PRETTY_FUNCTION__ __builtin_FUNCTION");
  return words;
}

/// After its second return, a function shows what ran before a call that failed.
inline bool returns_twice(std::string_view name) {
  return has_part(name, "setjmp") || is_any_of(name, {"vfork", "getcontext", "swapcontext"});
}

/// In a file with one of these, any call may change how arithmetic rounds, or see the flags that it raised.
inline const WordSet& floating_state_words() {
  static const WordSet words(
      "fetestexcept feclearexcept feenableexcept fegetexceptflag fesetexceptflag fesetround fegetenv "
      "fesetenv feholdexcept feupdateenv");
  return words;
}

/// Whether a word says that plain reads and writes of an object do more than they seem to.
inline bool is_volatile_word(std::string_view word) {
  return word == "volatile" || word == "__volatile__" || word == "__volatile" || word == "_Atomic";
}

/// A compiler may emit calls to these on its own, and the library calls back into some.
inline bool is_known_to_the_implementation(std::string_view name) {
  static const WordSet names(
      "main memcpy memmove memset memcmp mempcpy bcmp bzero strlen strcpy stpcpy strchr strcmp puts putchar "
      "fputc "
      "fputs fwrite malloc calloc realloc free abort sincos sincosf exp2 sqrt");
  return names.contains(name) || name.starts_with("__") || name == "_start";
}

}  // namespace metamorphic::c
