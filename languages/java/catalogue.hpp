#pragma once

#include <map>

#include "languages/java/typing.hpp"

namespace metamorphic::java {

/// The methods of one name in one class.
struct Overloads {
  std::vector<Node> all;
  bool has_static = false;
  bool has_instance = false;
};

/// The types, imports and methods of a file, by name.
class Catalogue {
 public:
  explicit Catalogue(const Unit& unit);

  /// The name with its package, if the file imports the type or it is a well-known one of the library.
  [[nodiscard]] std::string full_name_of(std::string_view type) const;
  /// The same for a type as it is written, if it is of the library and nothing can give it another meaning.
  [[nodiscard]] std::string library_name_of(std::string_view type) const;
  /// Whether another file may declare what a simple name means in a scope, in spite of its full name.
  [[nodiscard]] bool may_be_hidden(std::string_view full_name, ScopeId scope) const;
  /// Whether two imports on demand may give this name.
  [[nodiscard]] bool may_be_ambiguous(std::string_view type) const {
    return has_unknown_packages_ && !type_imports.contains(type);
  }
  /// Whether the file has a variable or a type of this name, which would obscure a package.
  [[nodiscard]] bool is_taken(std::string_view name) const;
  /// The declaration of the file's only type of this name.
  [[nodiscard]] Node only_type(std::string_view name) const;
  /// Whether it is a simple name that no variable has, so that it may be a type's.
  [[nodiscard]] bool is_no_variable(Node name) const;
  /// Those that the class of this body declares.
  [[nodiscard]] const Overloads& methods_in(Node body, std::string_view name) const;
  /// Those that a call without a receiver, or on `this`, surely means, besides what their class inherits.
  [[nodiscard]] const Overloads& methods_called_by(Node call) const;

  /// Declarations and type parameters.
  std::multimap<std::string_view, Node> types;
  Words variables;
  /// By the last name, which is `*` for an import on demand.
  std::multimap<std::string_view, Node> type_imports;
  std::multimap<std::string_view, Node> static_imports;

 private:
  void note(Node node);

  const Unit& unit_;
  std::map<std::pair<std::uint32_t, std::string_view>, Overloads> methods_;
  Overloads none_;
  bool has_unknown_packages_ = false;
};

/// `List` for `List<String>`.
std::string_view without_arguments(std::string_view type);
/// `List` for `java.util.List`.
std::string_view last_name_in(std::string_view name);
std::vector<std::string> arguments_of_type(std::string_view type);
bool is_same_type(std::string_view left, std::string_view right);
/// Whether `this` may be written there.
bool has_this(Node place);

}  // namespace metamorphic::java
