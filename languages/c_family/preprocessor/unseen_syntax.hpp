#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "languages/c_family/preprocessor/macros.hpp"

// What the tokens alone say about a word whose meaning is not known.
namespace metamorphic::c {

/// As the `T` and the `x` of `ns::T(x);`, and the `M` and the `x` of `int M(x) = 1;`.
struct PossibleDeclarator {
  std::size_t type = 0;
  std::size_t name = 0;
  /// The second form, which only a macro makes valid.
  bool is_initialised = false;
};

/// Whether a word follows `.`, `->` or `::`, or stands before `::`.
bool is_member_or_qualified(Tokens code, std::size_t index);
/// Whether what follows a keyword is used there, and not declared.
bool precedes_operand(std::string_view keyword);

std::vector<PossibleDeclarator> possible_declarators(Tokens code, Span body);
/// Those of a lambda or a statement expression in the call of a word, which a macro may quote.
std::vector<Offset> ends_of_statements_in_arguments(Tokens code, std::size_t callee);
/// The words outside the bodies that may be more than a type or a new name: those in initialisers, bounds and
/// trailing result types, and those before a parenthesis. The arguments of known macros are left out.
std::vector<std::size_t> operands_outside(Tokens code, std::vector<Span> bodies, const Macros& macros);

}  // namespace metamorphic::c
