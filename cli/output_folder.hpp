#pragma once

#include <string>
#include <vector>

namespace metamorphic {

bool is_output_folder(const std::string& path);

/// Whether a folder holds results or history, and so no source. A record does not mention it, since it comes
/// and goes between equal sweeps.
bool is_never_swept(const std::string& folder);

/// Creates and marks a folder, and removes what an earlier run wrote under `entries`. Throws UsageError if it
/// holds files and is not marked, since they are then someone else's.
void prepare_output_folder(const std::string& path, const std::vector<std::string>& entries);

/// Whether `path` is `folder` or lies below it, with links resolved.
bool lies_in(const std::string& path, const std::string& folder);

}  // namespace metamorphic
