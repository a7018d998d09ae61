#include "drivers/project_copy.hpp"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <system_error>

#include "drivers/interrupt.hpp"

namespace metamorphic {

namespace fs = std::filesystem;

ProjectCopy::ProjectCopy(const std::string& project,
                         const std::function<bool(const std::string&)>& is_left_out)
    : project_(fs::canonical(project)), copy_(fs::path(scratch_.path()) / fs::path(project_).filename()) {
  fs::create_directory(copy_);
  for (fs::recursive_directory_iterator entry(project_), end; entry != end; ++entry) {
    throw_if_interrupted();
    const fs::path& from = entry->path();
    const fs::path to = redirected(from);
    if (entry->is_symlink()) {
      // A link may dangle, or lead in a circle.
      std::error_code error;
      const fs::path target = fs::weakly_canonical(from.parent_path() / fs::read_symlink(from), error);
      fs::create_symlink(error ? to : fs::path(redirected(target)), to);
    } else if (entry->is_regular_file()) {
      fs::copy_file(from, to);
      fs::last_write_time(to, entry->last_write_time());
    } else if (entry->is_directory() && from != scratch_.path() && !is_left_out(from)) {
      fs::create_directory(to);
    } else {
      entry.disable_recursion_pending();
    }
  }
}

std::string ProjectCopy::redirected(const std::string& absolute) const {
  const bool is_inside = absolute == project_ || absolute.starts_with(project_ + "/");
  return is_inside ? copy_ + absolute.substr(project_.size()) : absolute;
}

void ProjectCopy::replace(const std::string& original, std::string_view text) const {
  const std::string file = redirected(fs::canonical(original));
  // The command may have put a link in the place of a folder.
  if (!fs::canonical(fs::path(file).parent_path()).string().starts_with(copy_)) {
    throw std::system_error(make_error_code(std::errc::invalid_argument),
                            "'" + original + "' has no place in the copy of the project");
  }
  const fs::perms mode = fs::status(file).permissions();
  // Some caches, such as Python's, go by the size and the whole seconds.
  const fs::file_time_type least = fs::last_write_time(file) + std::chrono::seconds(1);
  write_file(file, text);
  fs::permissions(file, mode);
  fs::last_write_time(file, std::max(least, fs::file_time_type::clock::now()));
}

}  // namespace metamorphic
