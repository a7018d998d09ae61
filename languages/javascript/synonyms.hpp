#pragma once

// Other ways to write a construct. Each `synonyms_` file vouches for one kind, and opens with its argument.

#include "core/model/guard_switch.hpp"
#include "core/model/synonym_kinds.hpp"
#include "languages/javascript/outline.hpp"

namespace metamorphic::javascript {

/// What all kinds of synonym ask of a file.
struct Voucher {
  Voucher(const Unit& of_file, const Primitives& values, const CheckerLimits& checker, Outline& result);

  /// Whether a name means the global of its spelling wherever it stands in the file.
  [[nodiscard]] bool is_free(std::string_view name) const;
  /// Whether the message of an error may quote it, and the seed may read that.
  [[nodiscard]] bool may_be_shown(Node node) const { return unit.reads_messages && may_be_quoted(node); }
  /// Whether the checker may work out from its form the value of a template, or of the member of an enum.
  [[nodiscard]] bool may_be_folded(Node node) const;
  [[nodiscard]] bool is_es5() const { return unit.file_name.ends_with(".es5.js"); }

  const Unit& unit;
  const Primitives& primitives;
  const DeclaredTypes& types;
  const References& references;
  Outline& outline;
  /// The names of all variables, functions and types that the file declares or assigns.
  Words declared;
  /// It has an enum or a template, for which the checker looks into constants.
  bool folds_constants = false;
};

void add_casts(const Voucher& file);
void add_global_names(const Voucher& file);
void add_import_forms(const Voucher& file);
void add_function_forms(const Voucher& file);
void add_templates(const Voucher& file);
void add_annotations(const Voucher& file);
void add_array_types(const Voucher& file);
void add_undefined_forms(const Voucher& file);

/// Whether it is the first thing in an expression statement.
bool starts_statement(Node expression);

}  // namespace metamorphic::javascript
