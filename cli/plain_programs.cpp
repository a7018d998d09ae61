#include "cli/plain_programs.hpp"

#include <span>

#include "core/support/embedded_file.hpp"

namespace metamorphic {

std::span<const EmbeddedFile> built_in_plain_programs();

std::map<std::string, PlainProgram> plain_programs(const Catalog& catalog) {
  std::map<std::string, PlainProgram> programs;
  for (const EmbeddedFile& file : built_in_plain_programs()) {
    // A second ending keeps them from the linters of this project.
    const std::string_view name = file.name.substr(0, file.name.rfind('.'));
    if (const Language* language = catalog.language_of(name))
      programs[language->info().name] = {std::string(name.substr(0, name.find('.'))), std::string(file.text)};
  }
  return programs;
}

}  // namespace metamorphic
