#include "cli/finding_writer.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "cli/file_proofs.hpp"
#include "cli/finding_folder.hpp"
#include "cli/render/findings.hpp"
#include "cli/render/issue.hpp"
#include "core/evidence/groups.hpp"
#include "drivers/files.hpp"
#include "drivers/run/command_line.hpp"
#include "drivers/run/portable.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/java/projects.hpp"
#include "harvest/harvest.hpp"
#include "harvest/regression.hpp"

namespace metamorphic {
namespace {

/// With `{case}` for the finding's folder.
std::vector<std::string> case_arguments_of(const Staging& staging, const std::string& analyzer) {
  if (staging.case_arguments.analyzer != analyzer) return {};
  const std::string folder =
      (std::filesystem::path(CaseArguments::folder) / "seed" / staging.staged_path).parent_path();
  std::vector<std::string> words = staging.case_arguments.words;
  for (std::string& word : words) word = replace_all(word, CaseArguments::folder, folder);
  return words;
}

/// A class path could bring code, so a replay takes none from a folder, and its user must give it.
std::vector<std::string> class_path_arguments(const Staging& staging, const std::string& analyzer,
                                              const AnalyzerLaunch& launch,
                                              const Configuration& configuration) {
  Invocation invocation{.user_arguments = launch.arguments, .flags = staging.flags};
  std::erase_if(invocation.flags,
                [](const std::string& flag) { return !flag.starts_with(jvm::class_path_flag); });
  for (const Profile& profile : configuration.profiles) {
    if (profile.info.name == analyzer && uses_placeholder(profile, "{flags}"))
      return fill_in({"{flags}"}, profile, invocation);
  }
  return {};
}

AnalyzerSetup setup_of(const AnalyzerRecord& analyzer, const Group& group, const FindingOrigin& origin,
                       const Configuration& configuration) {
  std::vector<std::string> words = group.case_arguments;
  for (std::string& word : words)
    word = replace_all(word, CaseArguments::folder, origin.out + "/" + group.folder);
  words.insert(words.end(), origin.launch.arguments.begin(), origin.launch.arguments.end());
  return {analyzer.name,
          analyzer.version,
          origin.launch.program,
          words,
          configuration.path.empty() ? std::nullopt : std::optional(configuration.path),
          origin.key,
          origin.launch.plugin,
          origin.tests_fixes && FixFocus::for_finding(group.kind, group.code).is_on};
}

/// A report may be public, so only files that say which rules are on are quoted, and not all that an argument
/// names.
std::vector<CaseFile> configurations_of(const Example& example, const Plugin* plugin,
                                        const Configuration& configuration) {
  std::vector<CaseFile> files;
  const auto add = [&](const std::string& name, const std::string& path) {
    if (std::optional<std::string> text = read_test_text(path)) files.push_back({name, std::move(*text)});
  };
  if (example.harvested) {
    for (const auto& [name, path] : example.harvested->settings) add(name, path);
  }
  if (plugin != nullptr && !configuration.path.empty())
    add(std::filesystem::path(configuration.path).filename(), configuration.path);
  return files;
}

}  // namespace

void write_findings(SweepRecord& record, std::vector<std::optional<Example>> examples,
                    const std::vector<Analyzer*>& analyzers, const FindingOrigin& origin,
                    const Catalog& catalog, const Workspace& workspace, const SweepOptions& options) {
  std::vector<Proof> proofs(examples.size());
  Workers(options.jobs).for_each(examples.size(), [&](std::size_t index) {
    if (!examples[index]) return;
    Example& example = *examples[index];
    example.staging = portable(std::move(example.staging));
    if (!options.confirm || is_of_fix(record.groups[index].kind)) return;
    proofs[index] = prove_as_in_folder(origin.out + "/findings/" + folder_name(record.groups, index), example,
                                       catalog, workspace, options);
  });
  const std::vector<std::vector<Member>> members = members_of_groups(record);
  for (std::size_t index = 0; index < examples.size(); ++index) {
    if (!examples[index]) continue;
    const Example& example = *examples[index];
    Group& group = record.groups[index];
    group.folder = "findings/" + folder_name(record.groups, index);
    group.case_arguments = case_arguments_of(example.staging, group.analyzer);
    std::ranges::copy(
        class_path_arguments(example.staging, group.analyzer, origin.launch, catalog.configuration()),
        std::back_inserter(group.case_arguments));
    const auto analyzer = std::ranges::find(record.analyzers, group.analyzer, &AnalyzerRecord::name);
    const Plugin* plugin = catalog.plugin_of(group.analyzer);
    std::vector<std::string> words = origin.launch.arguments;
    if (plugin != nullptr) words.insert(words.begin(), plugin->arguments.begin(), plugin->arguments.end());
    const std::vector<CaseFile> regression = regression_test_of(
        example, group.analyzer,
        fmt::format("{} {} under {}", group.analyzer, what_happens(group), group.transform),
        catalog.test_formats(), std::move(words));
    const std::string issue =
        render_issue(group, example, *analyzers[analyzer - record.analyzers.begin()],
                     {analyzer->version, plugin, configurations_of(example, plugin, catalog.configuration()),
                      regression.empty() ? "" : regression.front().name, proofs[index],
                      members[index].front().finding->proof},
                     SweepOptions{catalog.transforms_with_fixes()}.transform_named(group.transform).info());
    const std::string folder = origin.out + "/" + group.folder;
    write_finding_folder(folder, example, setup_of(*analyzer, group, origin, catalog.configuration()),
                         proofs[index], issue);
    for (const auto& [name, text] : regression) write_file(folder + "/" + name, text);
  }
}

}  // namespace metamorphic
