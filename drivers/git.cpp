#include "drivers/git.hpp"

#include <filesystem>
#include <map>
#include <set>

#include <fmt/core.h>

#include "core/support/errors.hpp"
#include "drivers/process.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

ProcessResult run_git(const std::string& folder, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"git", "-C", folder});
  // Inside a hook these name one repository, whichever folder git is asked about.
  ProcessResult result =
      run_process({.arguments = std::move(arguments),
                   .unset = {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"},
                   .limit_seconds = 600});
  if (result.ending != ProcessResult::Ending::exited) {
    throw UsageError("cannot tell which files changed: git " + result.describe_ending());
  }
  return result;
}

/// What git printed. Throws UsageError with `failure` and git's own words.
std::string ask_git(const std::string& folder, std::vector<std::string> arguments,
                    const std::string& failure) {
  ProcessResult result = run_git(folder, std::move(arguments));
  if (!result.succeeded())
    throw UsageError(result.err.empty() ? failure : failure + ": " + excerpt(result.err));
  if (result.out.ends_with('\n')) result.out.pop_back();
  return std::move(result.out);
}

/// The files, relative to `root`, that are as the revision has them. All others count as changed, so that an
/// untracked or ignored file is never passed over.
std::set<std::string> unchanged_files(const std::string& root, const std::string& revision) {
  const std::string commit =
      ask_git(root, {"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"},
              fmt::format("unknown revision '{}' in the repository '{}'", revision, root));
  const std::string failure = fmt::format("cannot compare '{}' with the revision '{}'", root, revision);
  const std::string listed = ask_git(root, {"ls-tree", "-r", "-z", "--name-only", commit}, failure);
  std::set<std::string> files;
  for (const std::string_view file : split(listed, '\0')) files.emplace(file);
  // `git diff` would write to the index, and `--name-only` would list files that were merely touched.
  const std::string changes =
      ask_git(root, {"diff-index", "--numstat", "-z", "--no-renames", commit, "--"}, failure);
  for (const std::string_view change : split(changes, '\0')) {
    files.erase(std::string(change.substr(change.find('\t', change.find('\t') + 1) + 1)));
  }
  return files;
}

class Comparison {
 public:
  explicit Comparison(std::string revision) : revision_(std::move(revision)) {}

  /// A link is itself the file here.
  bool has_changed(const fs::path& file) {
    const fs::path folder = fs::weakly_canonical(fs::absolute(file).parent_path());
    if (!roots_.contains(folder)) {
      roots_[folder] = ask_git(folder, {"rev-parse", "--show-toplevel"},
                               fmt::format("'{}' is not in a git repository", file.string()));
    }
    const std::string& root = roots_[folder];
    if (!unchanged_.contains(root)) unchanged_[root] = unchanged_files(root, revision_);
    return !unchanged_[root].contains((folder / file.filename()).lexically_relative(root));
  }

 private:
  std::string revision_;
  /// By folder.
  std::map<std::string, std::string> roots_;
  /// By root.
  std::map<std::string, std::set<std::string>> unchanged_;
};

}  // namespace

std::vector<std::string> changed_since(const std::string& revision, const std::vector<std::string>& paths) {
  Comparison comparison(revision);
  std::vector<std::string> changed;
  for (const std::string& path : paths) {
    std::error_code dangling;
    const fs::path target = fs::canonical(path, dangling);
    if (comparison.has_changed(path) || dangling || comparison.has_changed(target)) changed.push_back(path);
  }
  return changed;
}

}  // namespace metamorphic
