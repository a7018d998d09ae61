#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "languages/python/typing.hpp"

namespace metamorphic::python {

/// One name of an import statement.
struct Import {
  /// With its alias.
  Node item;
  Node binder;
  /// What it imports, such as `os.path`. Empty if it is relative.
  std::string path;
  /// How the file then spells that: by the alias, the name, or all of `os.path`.
  std::string_view spelling;
  /// The identifiers that use its name.
  std::vector<Node> uses;
  /// Of those uses, the expressions with that spelling.
  std::vector<Node> references;
  /// Why its name must stay, if it must.
  const Guard* objection = nullptr;

  [[nodiscard]] Node statement() const { return item.parent(); }
};

/// The imports of a file, and the names that a new one may bind.
class Imports {
 public:
  Imports(const Unit& unit, const Stores& stores);

  /// By the offset of their items.
  [[nodiscard]] const std::map<Offset, Import>& all() const { return imports_; }
  /// The import whose name an expression begins with, if nothing else binds that.
  [[nodiscard]] const Import* used_by(Node expression) const;
  /// A statement of the module that imports this path above an offset, under a name that nothing hides.
  [[nodiscard]] const Import* find(const std::string& path, Offset offset) const;
  /// Whether an import may bind the name, in place of `leaving` if that is given.
  [[nodiscard]] bool is_free(std::string_view name, const Import* leaving = nullptr) const;
  [[nodiscard]] bool is_bound(std::string_view name) const { return bindings_.contains(name); }
  /// Whether the seed can list the names of its module, or look them up by a string.
  [[nodiscard]] bool are_seen() const { return are_seen_; }

 private:
  void find_words();
  void add(Node item, std::vector<Node> uses);
  [[nodiscard]] const Guard* objection_to(const Import& import) const;
  [[nodiscard]] bool may_be_exported(const Import& import) const;
  [[nodiscard]] bool may_be_printed(BindingId id) const;

  const Unit& unit_;
  const Stores& stores_;
  bool are_seen_;
  bool shows_annotations_;
  std::map<Offset, Import> imports_;
  std::unordered_map<std::string, const Import*> by_path_;
  /// How many scopes bind each name.
  std::unordered_map<std::string_view, int> bindings_;
  Words unbound_;
  /// The words of strings and comments that may be code.
  Words quoted_;
  /// The identifiers whose text the program can see, such as that of `f"{os=}"`.
  std::unordered_set<BindingId> printed_;
};

}  // namespace metamorphic::python
