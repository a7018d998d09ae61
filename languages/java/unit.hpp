#pragma once

#include <optional>
#include <set>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "core/model/model.hpp"
#include "kinds/java.hpp"

namespace metamorphic::java {

using Words = std::unordered_set<std::string_view>;

/// The body of a class, an interface, an enum or a record.
struct Class {
  std::string_view name;
  /// Whether it may have members that its body does not declare, besides those of `Object`.
  bool inherits_fields = false;
  bool inherits_methods = false;
};

/// Where a pattern variable is in scope. The name table has it in the whole rest of its block.
struct Reach {
  Span span;
  bool is_certain = true;
};

/// What the passes over one file know of it.
struct Unit {
  explicit Unit(const Tree& parsed) : tree(&parsed), names(static_cast<Offset>(parsed.text().size())) {}

  const Tree* tree;
  NameTable names;
  std::vector<Function> functions;
  /// The outermost functions and initialisers that are understood.
  std::vector<Node> code;

  std::unordered_map<ScopeId, Class> classes;
  /// By the index of the body's node.
  std::unordered_map<std::uint32_t, ScopeId> class_scopes;
  std::unordered_map<BindingId, std::vector<Reach>> reaches;
  /// Final variables with an initialiser, which may be constants.
  std::unordered_set<BindingId> finals;
  /// Variables whose plain reads and writes may do more: volatile, or perhaps not what the name means.
  std::unordered_set<BindingId> unsafe;
  /// Locals that are named in a class which may inherit a field of that name.
  std::unordered_set<BindingId> maybe_inherited;
  /// Locals whose names the compiler writes into the name of a field or of a lambda's method.
  std::unordered_set<BindingId> compiled_in;
  /// Names that are selected from an object whose class is not known.
  std::set<std::string_view> selected;
  /// Names that a `@param` tag gives and its method lacks.
  Words stale_tags;

  /// Where text begins that the compiler splits into other tokens than the grammar does.
  std::optional<Offset> disguise;
  /// Where the grammar chose a wrong reading.
  std::set<Offset> misread;
  /// The types that the file declares, or imports from outside the library.
  Words own_types;
  bool imports_unknown_types = false;
  /// The library's types without fields that it imports. With no import, such a name could mean any type.
  Words fieldless_imports;
  /// Names of classes that have a subclass in the file.
  Words extended;
  Words words_in_strings;
  bool reflects_on_members = false;
  bool reflects_on_parameters = false;
  bool watches_collector = false;
  /// Whether it may read the message of a `NullPointerException`, which names variables, slots and methods.
  bool reads_messages = false;

  /// The scope of the innermost class, or the file's.
  [[nodiscard]] ScopeId class_around(ScopeId scope) const {
    while (scope > NameTable::file && names.scope(scope).kind != ScopeKind::type)
      scope = names.scope(scope).parent;
    return scope;
  }
};

inline bool has_modifier(Node declaration, Symbol modifier) {
  return static_cast<bool>(declaration.child_of_kind("modifiers"_k).child_of_kind(modifier));
}

inline bool declares_type(Node node) {
  return node.is("class_declaration"_k, "interface_declaration"_k, "enum_declaration"_k,
                 "record_declaration"_k, "annotation_type_declaration"_k);
}

inline bool is_class_body(Node node) {
  return node.is("class_body"_k, "interface_body"_k, "enum_body"_k, "annotation_type_body"_k);
}

inline bool holds_statements(Node node) {
  return node.is("block"_k, "constructor_body"_k, "switch_block_statement_group"_k);
}

inline bool is_primitive(ValueType type) {
  return type == ValueType::integer || type == ValueType::floating;
}

inline Node last_child(Node node) {
  Node last;
  for (const Node child : node.children()) last = child;
  return last;
}

inline Node without_parentheses(Node node) {
  while (node.is("parenthesized_expression"_k)) node = node.first_child();
  return node;
}

/// Whether the grammar took `(a) - b` for a cast.
inline bool is_false_cast(Node node) {
  if (!node.is("cast_expression"_k)) return false;
  const std::string_view value = node.child("value"_f).text();
  return node.child("type"_f).is("type_identifier"_k, "scoped_type_identifier"_k) &&
         (value.starts_with('+') || value.starts_with('-'));
}

}  // namespace metamorphic::java
