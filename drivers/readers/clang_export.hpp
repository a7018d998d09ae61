#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/syntax/edit.hpp"

namespace metamorphic {

struct ExportedEdit {
  std::string file;
  /// In bytes.
  Edit edit;
};

/// One entry of the YAML that `clang-tidy --export-fixes` writes.
struct ExportedDiagnostic {
  std::string code;
  std::string file;
  Offset offset = 0;
  std::vector<ExportedEdit> fix;
  /// Only those of the notes that have one.
  std::vector<std::vector<ExportedEdit>> fixes_of_notes;
  /// It had a fix, which gave way to another.
  bool is_overlapped = false;
};

/// Empty if the text is no such export.
std::vector<ExportedDiagnostic> read_clang_export(std::string_view text);

}  // namespace metamorphic
