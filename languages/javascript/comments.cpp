#include "languages/javascript/comments.hpp"

#include <algorithm>

#include "languages/common/words.hpp"
#include "languages/javascript/syntax.hpp"

namespace metamorphic::javascript {
namespace {

/// Reads one tag, from after its `@` up to the next: `param {Type} name and prose`.
void read_tag(Program& program, std::string_view text) {
  static const WordSet for_parameters("param arg argument");
  static const WordSet with_a_name(
      "typedef callback template jsx jsxFrag link linkcode linkplain see type extends");
  std::vector<std::string_view> outside_braces;
  int depth = 0;
  const char* scanned = text.data();
  for (const std::string_view word : names_in(text)) {
    for (; scanned != word.data(); ++scanned) {
      if (*scanned == '{') ++depth;
      if (*scanned == '}' && depth > 0) --depth;
    }
    if (depth > 0 || text.starts_with("import")) {
      program.implied.insert(word);
    } else {
      outside_braces.push_back(word);
    }
  }
  if (outside_braces.size() < 2) return;
  if (for_parameters.contains(outside_braces[0])) program.documented_parameters.insert(outside_braces[1]);
  if (with_a_name.contains(outside_braces[0])) program.implied.insert(outside_braces[1]);
}

void read_comment(Program& program, std::string_view text) {
  static const WordSet lists_of_names("global globals exported");
  program.is_type_checked |= text.find("@ts-check") != std::string_view::npos;
  if (!text.starts_with("/*")) return;
  const std::vector<std::string_view> words = names_in(text);
  if (!words.empty() && lists_of_names.contains(words[0]))
    program.implied.insert(words.begin() + 1, words.end());
  for (std::size_t at = text.find('@'); at != std::string_view::npos;) {
    const std::size_t next = text.find('@', at + 1);
    read_tag(program, text.substr(at + 1, std::min(next, text.size()) - at - 1));
    at = next;
  }
}

}  // namespace

void read_comments(Program& program) {
  program.is_type_checked = program.is_typescript;
  for (const Span comment : program.tree.comments()) read_comment(program, comment.of(program.tree.text()));
}

}  // namespace metamorphic::javascript
