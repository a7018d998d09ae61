#pragma once

#include <set>
#include <string>
#include <unordered_map>

#include "core/model/guard_switch.hpp"
#include "core/model/outline.hpp"
#include "core/model/synonym_kinds.hpp"
#include "languages/csharp/typing.hpp"

namespace metamorphic::csharp {

/// Shows each node of a file to the finders of synonyms below. Unlike the outline, it also reaches types,
/// initialisers and the bodies of all lambdas.
class Voucher {
 public:
  Voucher(const Unit& of_file, Typing& types, Outline& outline);

  void run();

  /// For the node that is being shown. What holds against any change there comes before its own objection.
  void vouch(Synonym synonym);
  /// Null if the outline has none.
  [[nodiscard]] const Construct* construct_of(Node node) const;
  /// Whether the node that is being shown may be part of an expression tree.
  [[nodiscard]] bool is_in_tree() const { return node_.span().begin < tree_until_; }
  /// True once for each scope and key. It keeps steps that can only find the same thing few.
  bool is_first(Node scope, std::string key) { return seen_.emplace(scope.index(), std::move(key)).second; }

  /// How often the file declares a name, as anything.
  [[nodiscard]] int declarations_of(std::string_view name) const;
  /// Whether the file, or its project, gives a name a meaning of its own.
  [[nodiscard]] bool is_taken(std::string_view name) const;
  /// `System.` and the like, after `global::` where something may hide that namespace.
  [[nodiscard]] std::string rooted(std::string_view name) const;

  const Unit& unit;
  Typing& typing;
  /// The namespaces that the whole file imports, and the last directive at its top.
  Words imports;
  Node last_import;
  /// Whether there is a using directive, also in a namespace.
  bool imports_anything = false;
  /// Whether only namespaces of the library are imported, and none that has namesakes of its well-known
  /// types.
  bool imports_only_library;
  /// The structs and enums of the file.
  Words value_types;
  /// Whether the compiler may track `null`.
  bool tracks_null;
  /// Whether a parameter or a variable may tell an interpolated string from a plain one.
  bool sees_interpolation = false;

 private:
  void note(Node node);
  void enter(Node node);
  const Construct& site();

  Outline& outline_;
  std::unordered_map<std::uint32_t, Construct*> constructs_;
  std::unordered_map<std::string_view, int> declarations_;
  std::set<std::pair<std::uint32_t, std::string>> seen_;
  Marks doubts_;

  Node node_;
  const Guard* bar_ = nullptr;
  Offset bar_until_ = 0;
  Offset tree_until_ = 0;
};

void find_body_forms(Node node, Voucher& voucher);
void find_creation_forms(Node node, Voucher& voucher);
void find_inert_casts(Node node, Voucher& voucher);
void find_inferred_types(Node node, Voucher& voucher);
void find_null_tests(Node node, Voucher& voucher);
void find_nullable_forms(Node node, Voucher& voucher);
void find_own_calls(Node node, Voucher& voucher);
void find_qualified_types(Node node, Voucher& voucher);
void find_string_forms(Node node, Voucher& voucher);
void find_using_forms(Node node, Voucher& voucher);

// synonyms_targets.cpp: what the code around a value asks for.

/// Writes new text in the place of a span.
std::function<void(Pen&)> replacing(Span span, std::string text);
/// Whether the text of a type may be written at another place of its member, and means the same there.
bool is_portable(const Unit& unit, std::string_view type);
/// The `T` of `T?`, or the type itself.
Node without_question_mark(Node type);
/// The written type of the variable, parameter or property that a name surely means. None for `var`.
Node written_type_of(const Typing& typing, Node name);
/// The written type to which a value is converted where it stands. None if the file does not show it.
Node target_type_of(const Voucher& voucher, Node value);
/// Whether a function that is no lambda gives its caller a value by `return`.
bool returns_value(Node function);
/// Whether an expression is all of an argument, of an initial, assigned or returned value, or of a body.
bool stands_alone(Node expression);
/// Whether a type is that of a cast which only a keyword or a `?` makes one: `(Int32)-x` is a difference.
bool is_cast_by_spelling(Node type);
/// Objects to `global::` in the hole of an interpolated string, where a colon starts the format.
const Guard* objection_to_root(Node place, std::string_view text);
/// Whether a value surely has a type of the library that is a class or an array.
bool is_library_object(const Voucher& voucher, Node value);

/// What a lambda or an anonymous method is converted to.
enum class Conversion : std::uint8_t { maybe_tree, some_delegate, function, action };
Conversion conversion_of(const Voucher& voucher, Node closure);

}  // namespace metamorphic::csharp
