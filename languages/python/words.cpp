#include "languages/python/words.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace metamorphic::python {

const WordSet& keywords() {
  static const WordSet words(
      "False None True and as assert async await break class continue def del elif else except finally for "
      "from "
      "global if import in is lambda nonlocal not or pass raise return try while with yield match case type "
      "print exec");
  return words;
}

bool may_be_builtin(std::string_view name) {
  static const WordSet words(
      "abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile "
      "complex "
      "copyright credits delattr dict dir divmod enumerate eval exec exit filter float format frozenset "
      "getattr "
      "globals hasattr hash help hex id input int isinstance issubclass iter len license list locals map max "
      "memoryview min next object oct open ord pow print property quit range repr reversed round set setattr "
      "slice "
      "sorted staticmethod str sum super tuple type vars zip Ellipsis NotImplemented BaseException Exception "
      "BaseExceptionGroup ExceptionGroup GeneratorExit KeyboardInterrupt StopIteration StopAsyncIteration "
      "SystemExit");
  return words.contains(name) || name.ends_with("Error") || name.ends_with("Warning");
}

std::string normalized(std::string_view identifier) {
  std::string name(identifier);
  if (std::ranges::all_of(name, [](unsigned char byte) { return byte < 0x80; })) return name;
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> normal(
      utf8proc_NFKC(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), &std::free);
  return normal ? reinterpret_cast<const char*>(normal.get()) : name;
}

}  // namespace metamorphic::python
