#include "tests/transforms/tables.hpp"

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "drivers/text.hpp"
#include "tests/support/environment.hpp"

namespace metamorphic::testing {

std::vector<std::string> tables_in(const std::string& folder) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(repository_path(folder)))
    names.push_back(entry.path().stem());
  std::ranges::sort(names);
  return names;
}

std::vector<TableRow> rows_of_table(const std::string& path) {
  std::istringstream table(file_text(repository_path(path)));
  std::vector<TableRow> rows;
  int number = 0;
  for (std::string line; std::getline(table, line);) {
    ++number;
    if (!line.empty() && !line.starts_with('#')) rows.push_back({number, line});
  }
  return rows;
}

std::string unescaped(const std::string& text) {
  return replace_all(replace_all(replace_all(text, "⏎", "\n"), "␍", "\r"), "→", "\t");
}

std::string escaped(const std::string& text) {
  return replace_all(replace_all(replace_all(text, "\n", "⏎"), "\r", "␍"), "\t", "→");
}

}  // namespace metamorphic::testing
