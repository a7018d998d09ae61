#include "cli/previous_build.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include <fmt/format.h>

#include "cli/fix_testing.hpp"
#include "cli/render/text.hpp"
#include "core/support/errors.hpp"
#include "drivers/command_analyzer.hpp"
#include "drivers/process.hpp"
#include "drivers/run/installation.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

using std::filesystem::path;

bool is_there(const path& entry) {
  std::error_code ignored;
  return exists(entry, ignored);
}

/// Turns the profile of the analyzer into that of its previous build.
class Relocation {
 public:
  Relocation(Profile& profile, AnalyzerOverrides& overrides) : profile_(profile), overrides_(overrides) {}

  void to_file(const path& file) {
    for (std::string& word : std::span(profile_.command).subspan(1)) {
      const path script(word);
      if (!script.is_absolute() || !file.has_extension() || script.extension() != file.extension()) continue;
      word = absolute(file);
      return;
    }
    overrides_.program = file;
  }

  /// Whether the folder has any part of the analyzer. `project` is where the present build's parts lie.
  bool to_folder(const path& folder, const path& project) {
    const path program = program_of(profile_, overrides_.program);
    const bool has_package = import_from(folder, program);
    bool has_script = false;
    const auto move = [&](std::string& word) {
      const std::optional<path> twin = twin_of(word, project, folder);
      if (twin) word = *twin;
      return twin.has_value();
    };
    const auto move_all = [&](std::vector<std::string>& words, std::size_t first) {
      for (std::string& word : std::span(words).subspan(first)) has_script = move(word) || has_script;
    };
    move_all(profile_.command, 1);
    for (Revision& revision : profile_.revisions) move_all(revision.command, 1);
    for (PipelineStage& stage : profile_.stages) move_all(stage.command, 0);

    const path name = program.filename();
    for (const path& place : {twin_of(program, project, folder).value_or(folder / name), folder / name,
                              folder / "bin" / name, folder / "node_modules/.bin" / name}) {
      if (!find_program(place.string())) continue;
      overrides_.program = place;
      return true;
    }
    return has_package || has_script;
  }

 private:
  static std::optional<path> twin_of(const path& own, const path& project, const path& folder) {
    const path relative = own.lexically_normal().lexically_relative(project);
    if (!own.is_absolute() || relative.empty() || *relative.begin() == ".." || !is_there(folder / relative))
      return std::nullopt;
    return (folder / relative).lexically_normal();
  }

  /// Python looks there before it looks among what is installed, so any launcher then starts the old code.
  bool import_from(const path& folder, const path& program) {
    const std::vector<std::string>& command = profile_.command;
    const auto option = std::ranges::find(command, "-m");
    const bool names_module = program.filename().string().starts_with("python") && command.end() - option > 1;
    const std::string module = names_module ? option[1].substr(0, option[1].find('.'))
                                            : replace_all(program.filename().string(), "-", "_");
    for (const path& root : {folder, folder / "src"}) {
      const path package = is_there(root / module / "__init__.py") || is_there(root / module / "__main__.py")
                               ? root / module
                               : root / (module + ".py");
      if (!is_there(package)) continue;
      const char* inherited = std::getenv("PYTHONPATH");
      std::string& search =
          profile_.environment.try_emplace("PYTHONPATH", inherited != nullptr ? inherited : "").first->second;
      search = root.string() + (search.empty() ? "" : ":") + search;
      profile_.environment["PYTHONDONTWRITEBYTECODE"] = "1";
      if (profile_.loads.command.empty())
        profile_.loads.paths.push_back(anchored_glob(package.filename(), root));
      return true;
    }
    return false;
  }

  Profile& profile_;
  AnalyzerOverrides& overrides_;
};

PreviousBuild previous_plugin(const std::string& folder, CatalogRequest request, const FixTesting& fixes) {
  request.analyzers.launch.plugin = folder;
  const Catalog catalog(request);
  const Plugin& plugin = *catalog.plugin_of(request.analyzers.names.front());
  return {std::move(catalog.analyzers(request.analyzers, fixes).front()),
          plugin.version.empty() ? plugin.name : plugin.name + " " + plugin.version};
}

}  // namespace

PreviousBuild previous_build(const std::string& given, const CatalogRequest& request, const FixTesting& fixes,
                             const Catalog& catalog) {
  const std::vector<std::string>& names = request.analyzers.names;
  if (names.size() != 1 || names.front() == reference_name)
    throw UsageError("--against needs exactly one --analyzer, other than 'reference'");
  const std::string& name = names.front();
  std::error_code ignored;
  const bool is_folder = std::filesystem::is_directory(given, ignored);
  if (!is_there(given) && !find_program(given))
    throw UsageError(fmt::format("--against {}: No such file or directory", given));
  if (is_folder && catalog.plugin_of(name) != nullptr) return previous_plugin(given, request, fixes);

  Profile profile = find_profile(catalog.configuration(), name);
  AnalyzerOverrides overrides = catalog.overrides_for(name, request.analyzers.launch, fixes);
  Relocation relocation(profile, overrides);
  const std::string& configuration = catalog.configuration().path;
  const path project = configuration.empty() ? std::filesystem::current_path()
                                             : absolute(path(configuration)).lexically_normal().parent_path();
  if (!is_folder) {
    relocation.to_file(given);
  } else if (!relocation.to_folder(std::filesystem::canonical(given), project)) {
    throw UsageError(fmt::format(
        "--against {}: it holds no build of {}: neither the program, nor its script, nor its Python package",
        given, name));
  }
  return {with_fixes_as_asked(make_analyzer(profile, overrides), fixes)};
}

}  // namespace metamorphic
