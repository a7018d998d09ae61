#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Tests that are kept as text files, with a small program in each row. Paths are those in the repository.
namespace metamorphic::testing {

inline constexpr std::string_view table_bar = " │ ";

struct TableRow {
  int number = 0;
  std::string line;
};

/// The sorted names of the files in a folder, without their endings.
std::vector<std::string> tables_in(const std::string& folder);
/// The lines that are neither empty nor comments, which start with `#`.
std::vector<TableRow> rows_of_table(const std::string& path);

/// In a row, `⏎`, `␍` and `→` are a line feed, a carriage return and a tab.
std::string unescaped(const std::string& text);
std::string escaped(const std::string& text);

}  // namespace metamorphic::testing
