#pragma once

#include <string>

#include "tests/transforms/conformance_sample.hpp"

/// The questions that conformance_test.cpp asks of a front end. Each answer is a few words, which mean the
/// same in every language.
namespace metamorphic::testing::of_conformance {

// A probe throws if the sample lacks a mark that it needs. Unless it is about such faults, it also throws if
// a part of the sample is not understood, since that would explain any refusal.

/// A letter for the binding of each mark, as in `A B A`. A `+` follows one that also has unmarked uses.
std::string bindings(const Sample& sample);
/// Of the first mark's binding: `parameter`, `external` or `other`.
std::string binding_kind(const Sample& sample);
/// Of the same: `shared` or `private`.
std::string sharing(const Sample& sample);
/// Gives it a fresh name: `allowed`, the guard, or `not-offered` for a kind of binding that is never renamed.
std::string renaming(const Sample& sample);
/// The same, and then the answer for the text of the second mark as its name: `allowed, name-taken`.
std::string renaming_to_second(const Sample& sample);

/// Whether the functions of the model, and those of `list_functions`, are the marks: `modelled, listed`.
std::string functions(const Sample& sample);
/// Of the marked function: `understood` or `not understood`, then `steps` or `no steps`. For a file that is
/// refused as a whole, the reason.
std::string treatment(const Sample& sample);

/// What `reorder` says of two marked neighbours: `allowed`, or the guard.
std::string swapping(const Sample& sample);
/// Whether the statement around the marked expression is `opaque` or `plain`, then its effect in the outline:
/// `harmless`, `faults`, `calls` or `writes`.
std::string effects(const Sample& sample);

/// The form of the first mark, and the part that each child is, in the order of the other marks:
/// `while: condition body`. A `?` stands for a mark that is no child, or an unmarked child other than a
/// callee.
std::string shape(const Sample& sample);
/// For each marked pair of parentheses, whether by precedence it is `needed` or `needless`.
std::string parentheses(const Sample& sample);
/// For each marked operand: `eager` or `lazy`.
std::string eagerness(const Sample& sample);
/// Of the first mark: `verbatim` or `free`.
std::string lines(const Sample& sample);
/// Writes each phrase in the place of the last mark, a statement on its own line: `all parse`, or one that
/// does not. If the language has aliases for imports, the first mark is an imported name.
std::string phrases(const Sample& sample);

/// Saves it with CRLF and a BOM, and a name that is not ASCII at each mark: `same model`, or what differs.
std::string saved_differently(const Sample& sample);
/// Reads it with Detail::without_outline. The answer is as before.
std::string without_outline(const Sample& sample);
/// Repeats each mark, an opening and a closing, past the limit on depth: `read`, or why it is refused.
std::string nested_deeply(const Sample& sample);

}  // namespace metamorphic::testing::of_conformance
