#include "drivers/toolchains/python_imports.hpp"

#include <re2/re2.h>

#include "drivers/text.hpp"

namespace metamorphic {

std::set<PythonImport> imports_in(std::string_view text) {
  static const RE2 statement(
      R"((?m)(?:^|[;:])[ \t]*(?:from\b[ \t]*(\.*)[ \t]*([\w.\x80-\xFF]*)[ \t]*)?\bimport\b[ \t]*(\([^)]*\)|[^\n#;]*))",
      RE2::Latin1);
  static const RE2 comment("#.*", RE2::Latin1);
  static const RE2 item(R"(([\w.*\x80-\xFF]+)(?:\s+as\s+[^\s,]+)?\s*(?:[,)]|$))", RE2::Latin1);

  const std::string joined =
      replace_all(replace_all(without_byte_order_mark(text), "\\\r\n", " "), "\\\n", " ");
  re2::StringPiece rest(joined);
  std::set<PythonImport> imports;
  for (std::string dots, module, list; RE2::FindAndConsume(&rest, statement, &dots, &module, &list);) {
    RE2::GlobalReplace(&list, comment, "");
    if (!module.empty()) module += '.';
    re2::StringPiece items(list);
    for (std::string name; RE2::FindAndConsume(&items, item, &name);)
      imports.insert({dots.size(), module + name});
  }
  return imports;
}

}  // namespace metamorphic
