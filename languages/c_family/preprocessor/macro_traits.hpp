#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "languages/c_family/preprocessor/lexer.hpp"

namespace metamorphic::c {

/// What the expansion of a macro may hold. Traits of several definitions add up.
struct MacroTraits {
  /// The words that may name a binding.
  std::vector<std::string_view> names;
  /// Those of them that stand outside attributes and strings.
  std::vector<std::string_view> operands;
  /// Those of them that follow `.` or `->`, in one definition alone.
  std::vector<std::string_view> members;
  /// The words of its other strings, which name things if the macro is used in `asm` or an attribute.
  std::vector<std::string_view> quoted;
  /// Every word and number, since `##` may build a name from any of them.
  std::vector<std::string_view> pieces;

  bool takes_arguments = false;
  /// An argument may become a string, part of a name, a member, a label, or the name in a declaration.
  bool hides_arguments = false;
  bool pastes = false;
  bool positional = false;
  bool takes_addresses = false;
  bool jumps = false;
  bool has_labels = false;
  bool has_compound_literal = false;
  /// It defines a tag, or enumerators, outside its own braces.
  bool defines_type = false;
  /// The code around it does not have the structure that it seems to have.
  bool breaks_syntax = false;
  /// It ends a statement and starts another.
  bool splits_statement = false;
  /// It may yield the name of a macro, for other code to call.
  bool ends_in_name = false;
  /// It may end in a cast or an operator, so that a `&` or `*` after it has one operand.
  bool wants_operand = false;

  /// It is more than literals and operators that cannot fault.
  bool computes = false;
  /// It is more than a type.
  bool has_statements = false;
  /// It is more than storage classes, `const` and harmless attributes.
  bool exceeds_annotation = false;
  /// It gives a declaration a storage class, or may make an object volatile.
  bool qualifies = false;

  void add(const MacroTraits& other);
};

/// Whether the spelling alone shows a type in the closing parentheses, as in `(long)` and `(T *)`.
bool ends_in_cast(Tokens tokens);

/// Whether a token is the brace that starts the definition of a tag, or of enumerators.
bool opens_named_type(Tokens tokens, std::size_t index);

/// The traits of one `#define`, without those of the macros that it uses.
MacroTraits traits_of(const Directive& definition);

}  // namespace metamorphic::c
