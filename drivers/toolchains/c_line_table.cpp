#include "drivers/toolchains/c_line_table.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <re2/re2.h>

#include "drivers/text.hpp"

namespace metamorphic {

LineTable::LineTable(std::string_view assembly) {
  static const RE2 input(R"(^\s+\.file\s+(\d+) .*"<stdin>")", RE2::Latin1);
  static const RE2 place(R"(^\s+\.loc\s+(\d+) (\d+))", RE2::Latin1);
  static const RE2 call(R"(^\s+(callq?|blr?|blx|jalr?)\s)", RE2::Latin1);
  static const RE2 test(R"(^\s+(j[^ma]|jae?\s|set|cmov|cs(el|et)|[ct]bn?z|b\.?(eq|ne|[lg][te])))",
                        RE2::Latin1);
  static const RE2 trap(R"(^\s+(ud[12]l?|brk|udf|trap|ebreak|unimp)\b)", RE2::Latin1);
  Numbers own_files;
  // 0 in other files.
  std::uint32_t line = 0;
  bool begins_function = true;
  for (const std::string_view text : split(assembly, '\n')) {
    const std::size_t start = text.find_first_not_of(" \t");
    if (start == std::string_view::npos || text[start] == '#' || text[start] == '/') continue;
    const re2::StringPiece piece(text.data(), text.size());
    if (text[start] == '.') {
      std::uint32_t file = 0;
      if (text.substr(start).starts_with(".file") && RE2::PartialMatch(piece, input, &file))
        own_files.insert(file);
      const bool is_place =
          text.substr(start).starts_with(".loc") && RE2::PartialMatch(piece, place, &file, &line);
      if (is_place && !own_files.contains(file)) line = 0;
    } else if (start == 0) {
      begins_function = true;
    } else if (line > 0) {
      code.insert(line);
      if (RE2::PartialMatch(piece, call)) calls.insert(line);
      if (RE2::PartialMatch(piece, test)) tests.insert(line);
      if (RE2::PartialMatch(piece, trap)) traps.insert(line);
      if (std::exchange(begins_function, false)) functions.push_back({line, line});
      LineRange& function = functions.back();
      function = {std::min(function.first, line), std::max(function.last, line)};
    }
  }
}

}  // namespace metamorphic
