#pragma once

#include <set>
#include <unordered_map>

#include "kinds/csharp.hpp"
#include "languages/common/nodes.hpp"
#include "languages/common/unit_base.hpp"
#include "languages/common/words.hpp"
#include "languages/csharp/syntax.hpp"

namespace metamorphic::csharp {

class Siblings;
class Typing;

/// What the passes over one file know of it.
struct Unit : UnitBase {
  Unit(std::shared_ptr<const Tree> syntax, bool is_closed_world)
      : UnitBase(std::move(syntax), is_closed_world, Hiding::nowhere) {}

  /// The other files of its project. Some words here point into them.
  std::shared_ptr<const Siblings> siblings;
  /// The members and top-level statements that are understood, by the index of their nodes.
  std::set<std::uint32_t> understood;
  /// Whether the compiler may split the text into other tokens than the grammar does.
  bool is_disguised = false;
  /// The first and the last byte of each `#pragma`, `#region` and the like.
  Marks directives;
  /// Code for which the compiler makes up a name that the program may print. That name holds the name and the
  /// rank of the function.
  Marks made_names;
  /// Those of them that make anonymous types, which are numbered through the whole file.
  Marks anonymous_types;

  /// By the index of its node, the scope of each `this`.
  std::unordered_map<std::uint32_t, ScopeId> scopes_of_this;

  /// How often the file declares a type, a type parameter or an alias of each name.
  std::unordered_map<std::string_view, int> type_names;
  /// By name, the classes that have no operators, of their own or inherited.
  std::unordered_map<std::string_view, Node> plain_classes;
  /// By alias, the last name of what it stands for.
  std::unordered_map<std::string_view, std::string_view> aliases;
  /// The partial types, whose other parts may lie in other files.
  Words partial_types;
  /// The aliases that hold in all files.
  Words global_aliases;
  Words interfaces;
  Words extension_methods;
  /// Methods and constructors that take a reference without a `ref` at the call. The empty name stands for
  /// what is called without its name.
  Words referring_methods;
  /// The fields and properties of all types of the file.
  Words member_names;
  /// What stands before the colon of a named argument, or of a positional pattern.
  Words argument_names;
  /// Words that are a whole string, or stand between quotes in a comment.
  Words quoted_words;
  std::set<std::string_view> selected;
  /// Methods that learn the text of their arguments. The empty name stands for every callee.
  Words quoting_methods;
  /// Methods whose calls the compiler may leave out, arguments and all.
  Words omitted_methods;

  bool has_operators = false;
  /// Whether a condition may have another type than `bool`.
  bool has_odd_truth = false;
  bool has_dynamic = false;
  bool has_checked = false;
  /// Whether a reference to a variable may be taken where the code does not say so, as for an `in` parameter.
  bool has_hidden_references = false;
  /// Whether a value may be a `ref struct`, which can hold a reference to a local.
  bool has_spans = false;
  bool sees_expression_trees = false;
  bool reflects = false;
  /// Whether a serializer may match the parameters of a constructor with its properties.
  bool deserializes = false;
  bool observes_lines = false;
  bool watches_collector = false;

  [[nodiscard]] bool understands(Node node) const { return understood.contains(member_around(node).index()); }
  [[nodiscard]] std::string_view without_alias(std::string_view name) const;
  /// Whether the program can learn the text of this call's parts.
  [[nodiscard]] bool quotes(Node node) const;
  /// Whether it is a call of the library that may keep or compare a reference to an argument without a `ref`.
  [[nodiscard]] bool keeps_arguments(Node call) const;
  /// Whether a directive lies in a span, or directly before or after it.
  [[nodiscard]] bool touches_directive(Span span) const;
};

/// The passes, in their order. The first finds the functions, and what holds of the whole file.
void survey(Unit& unit);
void find_names(Unit& unit);
void pin_bindings(Unit& unit);
void find_blocks(Unit& unit, Typing& typing);
std::shared_ptr<const Outline> make_outline(const Unit& unit, Typing& typing);
std::shared_ptr<const Speller> make_speller(Unit& unit);

/// The last step of the survey.
void find_functions(Unit& unit);

/// Whether the mere presence of a word makes the survey more careful.
bool is_telling(std::string_view word);
/// Whether a word is a keyword in some place where a variable may stand.
bool is_contextual_keyword(std::string_view word);

}  // namespace metamorphic::csharp
