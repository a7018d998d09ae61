#include "drivers/toolchains/c_builtins.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "drivers/text.hpp"
#include "drivers/toolchains/c_directives.hpp"

namespace metamorphic {

std::vector<std::string> builtin_test_for(const CCompiler& compiler, const std::string& path,
                                          const CFlags& flags, const std::vector<std::string_view>& texts) {
  const auto asks = [](std::string_view text) {
    return text.find("__has_builtin") != std::string_view::npos;
  };
  if (std::ranges::none_of(texts, asks)) return {};
  std::set<std::string_view> names;
  for (const std::string_view text : texts) {
    for (const CDirective& directive : scan_c_text(text).directives) {
      for (const std::string_view word : directive.words) {
        if (word.starts_with("__builtin_") || word.starts_with("__is_")) names.insert(word);
      }
    }
  }
  // The preprocessor repeats the definitions that it reaches.
  constexpr std::string_view answer = "#define __has_builtin_";
  std::string questions;
  for (const std::string_view name : names)
    questions += fmt::format("#undef {1}\n#if __has_builtin({1})\n{0}{1} 1\n#endif\n", answer, name);
  const std::string output =
      compiler.preprocess(path, flags, "#ifdef __has_builtin\n" + questions + "#endif\n").output;
  std::vector<std::string> macros;
  for (const std::string_view line : split(output, '\n')) {
    if (line.starts_with(answer)) macros.push_back(fmt::format("-D{}=1", split(line, ' ').at(1)));
  }
  if (!macros.empty()) macros.emplace_back("-D__has_builtin(x)=__has_builtin_##x");
  return macros;
}

}  // namespace metamorphic
