#pragma once

#include <set>
#include <unordered_map>

#include "languages/common/unit_base.hpp"
#include "languages/common/words.hpp"
#include "languages/java/syntax.hpp"

namespace metamorphic::java {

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
struct Unit : UnitBase {
  explicit Unit(std::shared_ptr<const Tree> syntax)
      : UnitBase(std::move(syntax), false, Hiding::not_where_visible) {}

  /// Whether a class between a scope and an outer one may inherit members of this sort.
  [[nodiscard]] bool may_inherit(bool Class::* sort, ScopeId scope, ScopeId outer) const;
  /// Whether a simple name means the type of a package of the library. Without an import, it could mean any.
  [[nodiscard]] bool imports(std::string_view package, std::string_view type) const;
  /// The node that holds the name of a variable or a method where it is declared. None if there are several.
  [[nodiscard]] Node declarator_of(BindingId id) const { return only_declaration(id).parent(); }

  /// Its package has no other file.
  bool stands_alone = false;
  /// The outermost functions and initialisers that are understood.
  std::vector<Node> code;
  std::unordered_map<ScopeId, Class> classes;
  /// By the index of the body's node.
  std::unordered_map<std::uint32_t, ScopeId> class_scopes;
  std::unordered_map<BindingId, std::vector<Reach>> reaches;
  /// Locals whose names the compiler writes into the name of a field or of a lambda's method.
  std::unordered_set<BindingId> compiled_in;
  /// Names that are selected from an object whose class is not known.
  std::set<std::string_view> selected;
  /// Names that a `@param` tag gives and its method lacks.
  Words stale_tags;

  /// Where text begins that the compiler splits into other tokens than the grammar does.
  std::optional<Offset> disguise;
  /// Where the grammar chose a wrong reading.
  Marks misread;
  /// The types that the file declares, or imports from outside the library.
  Words own_types;
  bool imports_unknown_types = false;
  /// By name, the package of each type that the file imports from the library.
  std::unordered_map<std::string_view, std::string_view> packages;
  /// The packages of the library from which it imports all types.
  Words whole_packages;
  Words static_imports;
  Words local_classes;
  Words bounded_parameters;
  /// The methods whose result is a type parameter of their own.
  Words inferred_methods;
  /// Names of classes that have a subclass in the file.
  Words extended;
  Words words_in_strings;
  Words assigned_names;
  bool reflects_on_members = false;
  bool reflects_on_parameters = false;
  bool lists_members = false;
  bool watches_collector = false;
  bool redirects_output = false;
  /// Whether it may read the message of a `NullPointerException`, which names variables, slots and methods.
  bool reads_messages = false;
};

class Typing;

/// The passes, in their order. The first finds what holds for the whole file and needs no names.
void survey(Unit& unit);
/// Also lists the functions.
void find_names(Unit& unit);
void pin_bindings(Unit& unit);
void find_blocks(Unit& unit, Typing& typing);
std::shared_ptr<const Outline> make_outline(const Unit& unit, Typing& typing);
std::shared_ptr<const Speller> make_speller(Unit& unit);

/// Records what an identifier means, if it declares nothing. The declarations before it must be known.
void resolve_name(Unit& unit, Node name, ScopeId scope);
/// Where the variable that a pattern declares is in scope, by the rules of JLS 6.3.1 and 6.3.2.
std::vector<Reach> reach_of_pattern(Node name);

/// Whether the mere presence of a word makes the survey more careful.
bool is_telling(std::string_view word);
/// The methods of `Object`, and those that the platform looks up by name.
bool is_special_method(std::string_view name);

inline bool is_primitive(ValueType type) {
  return type == ValueType::integer || type == ValueType::floating;
}

}  // namespace metamorphic::java
