#include "selftest/reference/library.hpp"

#include <algorithm>
#include <initializer_list>

namespace metamorphic::reference {

Callee library_function(std::string_view name) {
  const auto is = [name](std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
  };
  if (is({"malloc", "calloc", "strdup", "fopen"})) return Callee::acquires;
  if (is({"realloc"})) return Callee::resizes;
  if (is({"free", "fclose"})) return Callee::releases;
  if (is({"abort", "exit", "_Exit", "longjmp"})) return Callee::never_returns;
  if (is({"memcpy", "memmove", "memset", "strcpy", "strncpy", "strcat", "fgets"})) return Callee::fills;
  if (is({"memcmp", "strcmp", "strlen", "printf", "fprintf", "sprintf", "snprintf", "puts", "fputs", "fputc",
          "fgetc", "fread", "fwrite", "fscanf", "fflush", "fseek", "ftell", "feof", "ferror"})) {
    return Callee::reads;
  }
  return Callee::unknown;
}

}  // namespace metamorphic::reference
