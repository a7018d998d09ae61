#include "drivers/toolchains/java/folders.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>

#include <re2/re2.h>

#include "drivers/files.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/project_walk.hpp"

namespace metamorphic::jvm {

std::string package_of(std::string_view text) {
  static const RE2 declaration(R"(^(?:\s|//[^\r\n]*[\r\n]|/\*(?s:.*?)\*/)*package\s+([\w$.\x80-\xFF]+)\s*;)",
                               RE2::Latin1);
  text = without_byte_order_mark(text);
  std::string package;
  RE2::PartialMatch({text.data(), text.size()}, declaration, &package);
  return package;
}

std::string package_folders(const std::string& folder, std::string_view text) {
  const std::string folders = replace_all(package_of(text), ".", "/");
  return folder.ends_with("/" + folders) ? folders : "";
}

bool is_present(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

std::vector<std::string> entries_of(const std::string& folder) {
  std::vector<std::string> paths;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error))
    paths.push_back(entry->path());
  std::ranges::sort(paths);
  return paths;
}

std::vector<std::string> files_ending_in(const std::string& folder, std::string_view ending) {
  std::vector<std::string> paths;
  for (const std::filesystem::directory_entry& entry : project_files(folder)) {
    if (entry.path().native().ends_with(ending)) paths.push_back(entry.path());
  }
  std::ranges::sort(paths);
  return paths;
}

std::string text_or_nothing(const std::string& path) {
  constexpr std::size_t max_bytes = std::size_t{8} << 20U;
  try {
    return read_file(path, max_bytes);
  } catch (const std::system_error&) {
    return "";
  }
}

std::string path_from(const std::string& folder, const std::string& relative) {
  const std::filesystem::path path = (std::filesystem::path(folder) / relative).lexically_normal();
  return path.has_filename() ? path : path.parent_path();
}

}  // namespace metamorphic::jvm
