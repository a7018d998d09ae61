#include "cli/seed_files.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/core.h>

#include "cli/output_folder.hpp"
#include "cli/render/text.hpp"
#include "core/support/errors.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

class SeedFinder {
 public:
  explicit SeedFinder(const Catalog& catalog) : catalog_(catalog) {}

  void add_given(const std::string& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) throw UsageError(fmt::format("{}: {}", path, error.message()));
    if (is_directory(status)) {
      add_folder(path);
    } else if (!add_file(path)) {
      say(fmt::format("{} is in no language that 'list languages' shows, and is left out", path));
    }
  }

  std::vector<SeedFile> seeds;

 private:
  void add_folder(const fs::path& folder) {
    std::error_code error;
    std::vector<fs::directory_entry> entries(fs::directory_iterator(folder, error), fs::directory_iterator{});
    if (error) throw UsageError(fmt::format("{}: {}", folder.string(), error.message()));
    std::sort(entries.begin(), entries.end());
    for (const fs::directory_entry& entry : entries) {
      const std::string name = entry.path().filename();
      if (!entry.is_directory(error)) {
        add_file(entry.path());
      } else if (!entry.is_symlink(error) && !name.starts_with('.') && name != "node_modules" &&
                 !is_output_folder(entry.path())) {
        add_folder(entry.path());
      }
    }
  }

  /// A file that cannot be read is still a seed, so that the sweep reports it.
  bool add_file(const std::string& path) {
    const Language* language = catalog_.language_of(path);
    if (language == nullptr) return false;
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    const std::uintmax_t size = fs::file_size(path, error);
    if (seen_.insert(real.empty() ? path : real.string()).second)
      seeds.push_back({path, language, error ? 0 : size});
    return true;
  }

  const Catalog& catalog_;
  std::set<std::string> seen_;
};

}  // namespace

std::vector<SeedFile> find_seeds(const std::vector<std::string>& paths, const Catalog& catalog) {
  if (paths.empty()) throw UsageError("give at least one file or folder of seeds");
  SeedFinder finder(catalog);
  for (const std::string& path : paths) finder.add_given(path);
  return std::move(finder.seeds);
}

}  // namespace metamorphic
