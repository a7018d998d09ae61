#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "core/model/guard_switch.hpp"
#include "core/model/outline.hpp"
#include "core/model/synonym_kinds.hpp"
#include "languages/python/annotations.hpp"
#include "languages/python/imports.hpp"

namespace metamorphic::python {

/// What a step does to the imports, so that it may write a name of a library.
struct ImportChange {
  /// How the step then spells the name.
  std::string spelling;
  /// The statement to add, if one is needed, and the one that it goes above.
  std::string added;
  const Construct* anchor = nullptr;
  /// The name by which an import of the seed serves the step, and whether a step of its kind could drop that.
  Node borrowed;
  bool is_contested = true;
  /// An item that the step leaves unused, and its statement.
  Node dropped;
  const Construct* statement = nullptr;
  const Guard* objection = nullptr;

  void write(Pen& pen) const;
};

/// What the finders of synonyms share.
class SynonymFinder {
 public:
  SynonymFinder(const Unit& of_seed, Typing& types, const Imports& its_imports, Outline& outline);

  /// The construct of a node. Annotations, decorators and the like get one here, outside the children of the
  /// construct around them, so that no other rewrite meets it.
  Construct& site_of(Node node);
  void vouch(Node site, Synonym synonym) { outline_.vouch(site_of(site), std::move(synonym)); }

  /// How to write a member of a module at an offset. A new import is of the member, or else of the module.
  ImportChange reach(const std::string& module, const std::string& member, Offset offset,
                     bool by_module = false);
  void drop(const Import& import, ImportChange& change);
  /// Counts a step that must have a name to itself, and so a variant. False once there are enough.
  bool admits_another_with(std::string_view name);
  [[nodiscard]] TypeReader reader_at(ScopeId scope, Node node) const {
    return {unit, stores, scope, node.span().begin};
  }

  const Unit& unit;
  Typing& typing;
  const Stores& stores;
  const Imports& imports;
  const std::vector<Annotation> annotations;
  /// Whether the seed shows that it is also for old versions of Python.
  const bool minds_versions;

 private:
  Outline& outline_;
  /// By the index of a node.
  std::vector<Construct*> sites_;
  std::unordered_map<std::string_view, int> claims_;
};

void find_qualified_names(SynonymFinder& finder);
void find_quoted_annotations(SynonymFinder& finder);
void find_type_spellings(SynonymFinder& finder);
void find_local_annotations(SynonymFinder& finder);
void find_templates(SynonymFinder& finder);
void find_function_forms(SynonymFinder& finder);
void find_null_tests(SynonymFinder& finder);

}  // namespace metamorphic::python
