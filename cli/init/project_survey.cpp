#include "cli/init/project_survey.hpp"

#include <algorithm>
#include <filesystem>

#include "cli/init/foreign_files.hpp"
#include "cli/output_folder.hpp"
#include "cli/seed_files.hpp"
#include "core/support/errors.hpp"
#include "core/support/paths.hpp"
#include "core/support/workers.hpp"
#include "drivers/disk_workspace.hpp"
#include "drivers/interrupt.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/c_flags.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

std::string from_working_folder(const std::string& path) {
  std::string relative = fs::absolute(path).lexically_normal().lexically_proximate(fs::current_path());
  if (relative.ends_with('/')) relative.pop_back();
  return relative;
}

void find_own_seeds(ProjectSurvey& survey, const std::vector<std::string>& paths, const Catalog& catalog) {
  const ForeignFiles foreign;
  for (SeedFile& seed : find_seeds(paths, catalog)) {
    seed.path = from_working_folder(seed.path);
    std::optional<ForeignFiles::Verdict> verdict;
    const bool is_own = std::ranges::any_of(paths, [&](const std::string& path) {
      const std::string root = from_working_folder(path);
      if (!is_within(seed.path, root)) return false;
      verdict = foreign.judge(seed.path, root);
      return !verdict;
    });
    if (!is_own && verdict) {
      survey.foreign[verdict->path] = verdict->reason;
    } else {
      survey.seeds.push_back(std::move(seed));
    }
  }
}

/// With those of build folders, where generated headers lie.
std::vector<std::string> files_of_project() {
  std::vector<std::string> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(".", fs::directory_options::skip_permission_denied, error), end;
       entry != end; entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (!entry->is_directory(error)) {
      files.push_back(entry->path());
    } else if (name.starts_with('.') || name == "node_modules" || is_never_swept(entry->path())) {
      entry.disable_recursion_pending();
    }
  }
  return files;
}

/// The folder from which `name` leads to a file. Nothing if there are several, as a wrong one would change
/// what the seeds mean.
std::optional<std::string> only_folder_with(const std::string& name, const std::vector<std::string>& files) {
  const std::string ending = "/" + name;
  const auto fits = [&](const std::string& file) { return file.ends_with(ending); };
  if (std::ranges::count_if(files, fits) != 1) return std::nullopt;
  const std::string& file = *std::ranges::find_if(files, fits);
  return normal_path(file.substr(0, file.size() - ending.size()));
}

/// In the words of GCC or of Clang. Empty if the complaint is another.
std::string missing_header(std::string_view complaint) {
  constexpr std::string_view opening = "fatal error: ";
  const std::size_t start = complaint.find(opening);
  const std::size_t end = std::min(complaint.find(": No such file"), complaint.find("' file not found"));
  if (end == std::string_view::npos || start > end) return "";
  return replace_all(complaint.substr(start + opening.size(), end - start - opening.size()), "'", "");
}

/// For each seed, why it cannot be read, or nothing.
std::vector<std::string> reading_problems(const ProjectSurvey& survey, std::size_t jobs) {
  const std::unique_ptr<Workspace> workspace = make_disk_workspace(survey.configuration());
  std::vector<std::string> problems(survey.seeds.size());
  Workers(jobs).for_each(problems.size(), [&](std::size_t index) {
    throw_if_interrupted();
    try {
      read_seed(*workspace, survey.seeds[index], false);
    } catch (const Unverifiable& error) {
      // That is no fault of the file, so leaving the file out would be the wrong cure.
      if (std::string_view(error.reason()) == "no-compiler") throw;
      problems[index] = replace_all(error.what(), fs::current_path().string() + "/", "");
    }
  });
  return problems;
}

/// Whether it found a new one.
bool add_include_folders(ProjectSurvey& survey, const std::vector<std::string>& problems,
                         const std::vector<std::string>& files) {
  bool has_added = false;
  for (std::size_t index = 0; index < problems.size(); ++index) {
    const std::string header = missing_header(problems[index]);
    const std::optional<std::string> folder = header.empty() ? std::nullopt : only_folder_with(header, files);
    if (!folder) continue;
    std::vector<std::string>& flags = survey.include_flags[survey.seeds[index].language->info().name];
    if (std::ranges::count(flags, "-I" + *folder) > 0) continue;
    flags.push_back("-I" + *folder);
    has_added = true;
  }
  return has_added;
}

}  // namespace

std::map<std::string, std::size_t> ProjectSurvey::files_by_language() const {
  std::map<std::string, std::size_t> counts;
  for (const SeedFile& seed : seeds) ++counts[seed.language->info().name];
  return counts;
}

Configuration ProjectSurvey::configuration() const {
  Configuration result;
  for (const auto& [language, flags] : include_flags)
    (language == "c" ? result.c : result.cpp).flags = sort_flags(flags, fs::current_path()).kept;
  if (!compile_commands.empty())
    result.c.compile_commands = result.cpp.compile_commands = fs::absolute(compile_commands);
  return result;
}

ProjectSurvey survey_project(const std::vector<std::string>& paths, const Catalog& catalog,
                             std::size_t jobs) {
  ProjectSurvey survey;
  find_own_seeds(survey, paths, catalog);
  const std::map<std::string, std::size_t> languages = survey.files_by_language();
  const std::vector<std::string> files =
      languages.contains("c") || languages.contains("cpp") ? files_of_project() : std::vector<std::string>();
  if (const auto folder = only_folder_with("compile_commands.json", files);
      folder && folder != "." && folder != "build")
    survey.compile_commands = *folder + "/compile_commands.json";

  // A header that is found may include another that is not.
  std::vector<std::string> problems = reading_problems(survey, jobs);
  while (add_include_folders(survey, problems, files)) problems = reading_problems(survey, jobs);
  for (std::size_t index = 0; index < problems.size(); ++index) {
    if (!problems[index].empty()) survey.unreadable[survey.seeds[index].path] = problems[index];
  }
  std::erase_if(survey.seeds, [&](const SeedFile& seed) { return survey.unreadable.contains(seed.path); });
  return survey;
}

}  // namespace metamorphic
