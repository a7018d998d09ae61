#include "cli/init/foreign_files.hpp"

#include <filesystem>

#include "core/support/paths.hpp"
#include "core/support/pattern.hpp"
#include "drivers/process.hpp"
#include "drivers/text.hpp"

namespace metamorphic {

ForeignFiles::ForeignFiles() {
  // Without git, or outside a repository, this prints nothing.
  const ProcessResult listing = run_process(
      {.arguments = {"git", "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"}});
  for (const std::string_view path : split(listing.out, '\0'))
    ignored_by_git_.insert(normal_path(std::string(path)));
}

std::optional<ForeignFiles::Verdict> ForeignFiles::judge(const std::string& file,
                                                         const std::string& root) const {
  std::filesystem::path path;
  for (const std::filesystem::path& part : std::filesystem::path(file)) {
    path /= part;
    if (is_within(root, path)) continue;
    if (const std::string reason = reason_against(path); !reason.empty()) return Verdict{path, reason};
  }
  return std::nullopt;
}

std::string ForeignFiles::reason_against(const std::string& path) const {
  const auto holds = [&](const char* name) {
    std::error_code ignored;
    return exists(std::filesystem::path(path) / name, ignored);
  };
  static const Pattern copied("(^|/)(_?vendor(ed)?|(third|3rd)[_-]?party|site-packages)$");
  if (holds("CMakeCache.txt") || holds("meson-private")) return "a build folder";
  if (holds("pyvenv.cfg") || holds("conda-meta")) return "installed packages";
  if (copied.found_in(path)) return "the code of other projects";
  if (path.ends_with(".min.js")) return "minified";
  return ignored_by_git_.contains(normal_path(path)) ? "ignored by git" : "";
}

}  // namespace metamorphic
