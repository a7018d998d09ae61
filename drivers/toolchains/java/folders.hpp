#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace metamorphic::jvm {

/// The last parts of `folder`, if they spell the package that `text` declares.
std::string package_folders(const std::string& folder, std::string_view text);

/// The package that a source file declares, or nothing.
std::string package_of(std::string_view text);

bool is_present(const std::string& path);

/// The paths of a folder's entries, sorted. None, if it cannot be read.
std::vector<std::string> entries_of(const std::string& folder);

/// Those of `project_files` whose names end so, sorted.
std::vector<std::string> files_ending_in(const std::string& folder, std::string_view ending);

/// Empty, if the file cannot be read or is too large for a build file or a source file.
std::string text_or_nothing(const std::string& path);

/// `relative` from `folder`, without `..` and a closing slash.
std::string path_from(const std::string& folder, const std::string& relative);

}  // namespace metamorphic::jvm
