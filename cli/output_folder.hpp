#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace metamorphic {

bool is_output_folder(const std::string& path);

/// Creates and marks a folder, and removes what an earlier run wrote under `entries`. Throws UsageError if it
/// holds files and is not marked, since they are then someone else's.
void prepare_output_folder(const std::string& path, std::initializer_list<std::string_view> entries);

/// Whether `path` is `folder` or lies below it, with links resolved.
bool lies_in(const std::string& path, const std::string& folder);

}  // namespace metamorphic
