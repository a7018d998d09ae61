#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "languages/python/typing.hpp"

namespace metamorphic::python {

/// What a part of an annotation gives, if it is evaluated.
enum class Sort : std::uint8_t {
  /// It may fail, or it is no type.
  doubtful,
  /// `ClassVar[T]` or `Final[T]`, which nothing may hold.
  qualifier,
  /// Some object, which may lack `|`.
  object,
  string,
  none,
  type,
};

/// An annotation, or a type in it.
struct TypePart {
  Node node;
  Sort sort = Sort::doubtful;
  /// The name, or the one before the brackets.
  Node head;
  /// What that stands for, such as `typing.Optional`. It is `|` for a union.
  std::string origin;
  /// The types in the brackets, or those of the union.
  std::vector<Node> members;
  /// Whether those could be joined by `|`.
  bool members_join = false;
  bool is_in_union = false;
};

/// Reads types as they would be understood at one place of a file. They may come from another tree.
class TypeReader {
 public:
  TypeReader(const Unit& unit, const Stores& stores, ScopeId scope, Offset offset)
      : unit_(unit), stores_(stores), scope_(scope), offset_(offset) {}

  /// What a builtin or an imported name surely stands for there, such as `builtins.int`. Empty if in doubt.
  [[nodiscard]] std::string origin_of(Node name) const;
  [[nodiscard]] bool is_builtin(std::string_view name) const;
  /// The statement that has made a class of this name, if nothing else binds it.
  [[nodiscard]] Node class_named(std::string_view name) const;
  /// Each comes before its parts. Empty if the whole is doubtful.
  [[nodiscard]] std::vector<TypePart> parts_of(Node type, bool is_evaluated) const;

 private:
  struct Reading {
    bool is_evaluated = true;
    std::vector<TypePart> parts;
  };

  [[nodiscard]] Node settled_binder(std::string_view name) const;
  Sort read(Node type, Reading& reading, bool is_in_union = false) const;
  [[nodiscard]] Sort sort_of_name(const TypePart& name) const;
  Sort read_members(TypePart& part, Reading& reading) const;
  Sort read_subscript(TypePart& part, Reading& reading) const;

  const Unit& unit_;
  const Stores& stores_;
  ScopeId scope_;
  Offset offset_;
};

struct Annotation {
  /// Of the kind `type`.
  Node node;
  ScopeId scope = 0;
  bool is_evaluated = true;
  /// Whether something may tell one spelling of it from another when the program runs.
  bool is_read = true;
  std::vector<TypePart> parts;
};

// In annotations_read.cpp.
std::vector<Annotation> find_annotations(const Unit& unit, const Stores& stores);
bool postpones_annotations(const Unit& unit);
/// Whether the seed names a way to read any of its annotations.
bool reads_annotations(const Unit& unit);

}  // namespace metamorphic::python
