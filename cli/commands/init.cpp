#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/init/configuration_text.hpp"
#include "cli/init/expected_rules.hpp"
#include "cli/init/new_analyzer.hpp"
#include "cli/init/project_survey.hpp"
#include "cli/render/text.hpp"
#include "core/support/errors.hpp"
#include "drivers/command_analyzer.hpp"
#include "drivers/files.hpp"
#include "drivers/run/command_line.hpp"

namespace metamorphic {
namespace {

constexpr const char* configuration_name = "metamorphic.toml";

struct InitArguments {
  std::vector<std::string> paths;
  std::vector<std::string> analyzers;
  /// The command of an analyzer that is to be learned, and its languages.
  std::vector<std::string> command;
  std::vector<std::string> languages;
  bool print = false;
  std::size_t jobs = 1;

  void declare(Options& options) {
    options.operands("PATH", "The project's source files, or folders of them (default: .)", paths);
    options.repeated("--analyzer", "NAME", "An analyzer to set up (default: the installed ones that fit)",
                     analyzers);
    options.repeated("--language", "NAME",
                     "A language that the command reads (default: the project's commonest)", languages);
    options.flag("--print", "Print the configuration, and write nothing", print);
    declare_jobs(options, jobs);
    options.after_dashes = &command;
    options.footer = "After -- comes the command of an analyzer that is not built in.";
  }
};

/// So that the result does not depend on a configuration that is there already.
Catalog built_in_catalog(const Extensions& extensions, const AnalyzerChoice& analyzers = {}) {
  const ScratchFolder scratch;
  const std::string config = scratch.path() + "/" + configuration_name;
  create_file(config, "");
  return Catalog({.extensions = extensions, .config = config, .analyzers = analyzers});
}

bool is_built_in(const std::string& name, const Catalog& catalog) {
  return name == reference_name ||
         std::ranges::any_of(catalog.configuration().profiles,
                             [&](const Profile& profile) { return profile.info.name == name; });
}

/// Its languages are empty unless the user gave some.
NewAnalyzer described_analyzer(const InitArguments& arguments, const Catalog& catalog) {
  if (arguments.analyzers.size() > 1) throw UsageError("the command after -- is that of one --analyzer");
  NewAnalyzer analyzer{.command = arguments.command};
  analyzer.name = arguments.analyzers.empty()
                      ? std::filesystem::path(analyzer.command.front()).stem().string()
                      : arguments.analyzers.front();
  if (is_built_in(analyzer.name, catalog)) {
    throw UsageError(fmt::format(
        "'{0}' is built in: use 'init --analyzer {0}', or give your command another name with --analyzer",
        analyzer.name));
  }
  if (!Pattern(R"(^\w[\w-]*$)").found_in(analyzer.name)) {
    throw UsageError(fmt::format(
        "the name '{}' is not made of letters, digits and dashes; give one with --analyzer", analyzer.name));
  }
  for (const std::string& word : analyzer.command) check_placeholders(word, true);
  if (std::ranges::count(analyzer.command, "{files}") == 0) analyzer.command.emplace_back("{files}");

  std::vector<std::string> valid;
  for (const auto& language : catalog.languages()) valid.push_back(language->info().name);
  for (const std::string& language : arguments.languages) {
    if (std::ranges::count(valid, language) == 0) throw UsageError(unknown_name("language", language, valid));
    if (std::ranges::count(analyzer.languages, language) == 0) analyzer.languages.push_back(language);
  }
  return analyzer;
}

void require_built_in(const InitArguments& arguments, const Catalog& catalog) {
  if (!arguments.languages.empty())
    throw UsageError("--language describes the command after --, and there is none");
  try {
    for (const std::string& name : arguments.analyzers) find_profile(catalog.configuration(), name);
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("{} For a new analyzer, give its command after --.", error.what()));
  }
}

void show_survey(const ProjectSurvey& survey) {
  constexpr std::size_t max_shown = 10;
  for (const auto& [language, count] : survey.files_by_language())
    say(fmt::format("found {} in {}", counted(count, "file"), language));
  for (const auto& [language, flags] : survey.include_flags)
    say(fmt::format("{} needs {}", language, shell_command(flags)));
  if (const std::set<std::string>& missing = survey.missing_headers; !missing.empty()) {
    say(fmt::format("found no {}{}; steps leave alone what may depend on a missing header", *missing.begin(),
                    missing.size() > 1 ? ", nor " + counted(missing.size() - 1, "other header") : ""));
  }
  for (const auto* excluded : {&survey.foreign, &survey.unreadable}) {
    std::size_t shown = 0;
    for (const auto& [path, reason] : *excluded) {
      if (++shown <= max_shown) say(fmt::format("left out {}: {}", path, reason));
    }
    if (shown > max_shown) say(fmt::format("left out {} more", shown - max_shown));
  }
}

std::string commonest_language(const ProjectSurvey& survey) {
  const std::map<std::string, std::size_t> counts = survey.files_by_language();
  if (counts.empty())
    throw UsageError("there is no source file to tell the analyzer's language; give --language");
  return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

bool has_seeds_in(const std::vector<std::string>& languages, const ProjectSurvey& survey) {
  return std::ranges::any_of(survey.seeds, [&](const SeedFile& seed) {
    return std::ranges::count(languages, seed.language->info().name) > 0;
  });
}

/// Those that the user named, once they have passed their canaries, or else the installed ones that fit.
std::vector<AnalyzerInfo> built_in_choice(const std::vector<std::string>& names, const ProjectSurvey& survey,
                                          const Catalog& catalog) {
  std::vector<AnalyzerInfo> chosen;
  for (const std::string& name : names) {
    const Profile& profile = find_profile(catalog.configuration(), name);
    std::vector<std::string> languages = profile.info.languages;
    if (has_seeds_in(languages, survey))
      std::erase_if(languages,
                    [&](const std::string& language) { return !has_seeds_in({language}, survey); });
    say(fmt::format("{} passes its start-up check ({})", name,
                    make_analyzer(profile)->start(languages).version));
    chosen.push_back(profile.info);
  }
  if (!chosen.empty()) return chosen;

  std::vector<std::string> missing;
  for (const Profile& profile : catalog.configuration().profiles) {
    if (!has_seeds_in(profile.info.languages, survey)) continue;
    is_installed(profile) ? chosen.push_back(profile.info) : missing.push_back(profile.info.name);
  }
  if (!missing.empty())
    say(fmt::format("built in for these files, but not installed: {}", fmt::join(missing, ", ")));
  if (chosen.empty()) {
    throw AnalyzerBroken(
        survey.seeds.empty()
            ? "found no source file; to sweep the corpus, name an analyzer: init --analyzer NAME"
            : "no installed analyzer reads these files; install one, or try yours: init -- COMMAND");
  }
  return chosen;
}

std::string suggested_sweep(const AnalyzerInfo& analyzer, const std::vector<std::string>& paths,
                            const ProjectSurvey& survey) {
  std::vector<std::string> words{"metamorphic", "sweep"};
  if (has_seeds_in(analyzer.languages, survey)) {
    words.insert(words.end(), paths.begin(), paths.end());
  } else {
    words.emplace_back("--corpus");
  }
  words.insert(words.end(), {"--analyzer", analyzer.name});
  return shell_command(words);
}

int finish(const std::vector<std::string>& commands, const std::string& settings, const std::string& analyzer,
           bool only_prints) {
  const std::string text = heading_text(commands) + settings + hints_text(analyzer);
  if (only_prints) {
    fmt::print("{}", text);
  } else {
    create_file(configuration_name, text);
    fmt::print("wrote {}. Next:\n", configuration_name);
    for (const std::string& command : commands) fmt::print("  {}\n", printable(command));
  }
  return exit_status::held;
}

/// Its rules are what is to be tested, and its source is no more than their code.
int init_plugin(const Plugin& plugin, const InitArguments& arguments, const Extensions& extensions) {
  say(fmt::format("found {} {}, a plug-in for {}", plugin.name, plugin.version, plugin.analyzer));
  std::vector<std::string> words{"metamorphic", "sweep"};
  for (const std::string& path : plugin.tests) words.insert(words.end(), {"--tests", path});
  if (plugin.tests.empty()) words.emplace_back("--corpus");
  words.insert(words.end(), {"--analyzer", plugin.analyzer});
  std::string settings = plugin_text(plugin.analyzer);
  if (plugin.obstacle.empty()) {
    const AnalyzerChoice choice{.names = {plugin.analyzer}, .launch = {.plugin = "."}};
    const Catalog catalog = built_in_catalog(extensions, choice);
    const std::unique_ptr<Analyzer> analyzer = std::move(catalog.analyzers(choice).at(0));
    const std::vector<std::string> languages{analyzer->info().languages.front()};
    const AnalyzerIdentity identity = analyzer->start(languages);
    say(fmt::format("{} loads it ({})", plugin.analyzer, identity.version));
    settings += learn_expected(*analyzer, identity, languages, catalog, arguments.jobs);
  } else {
    say("before a sweep: " + plugin.obstacle);
  }
  return finish({shell_command(words)}, settings, plugin.analyzer, arguments.print);
}

int run_init(const InitArguments& arguments, const Extensions& extensions) {
  if (!arguments.print && std::filesystem::exists(std::filesystem::symlink_status(configuration_name))) {
    throw UsageError(
        fmt::format("{} exists already, and is left alone; --print shows a new one", configuration_name));
  }
  const Catalog catalog = built_in_catalog(extensions);
  std::optional<NewAnalyzer> described;
  if (arguments.command.empty()) {
    require_built_in(arguments, catalog);
    for (const Plugin& plugin : arguments.paths.empty() ? catalog.plugins_in(".") : std::vector<Plugin>()) {
      if (arguments.analyzers.empty() || arguments.analyzers == std::vector{plugin.analyzer})
        return init_plugin(plugin, arguments, extensions);
    }
  } else {
    described = described_analyzer(arguments, catalog);
  }

  const std::vector<std::string> paths =
      arguments.paths.empty() ? std::vector<std::string>{"."} : arguments.paths;
  const ProjectSurvey survey = survey_project(paths, catalog, arguments.jobs);
  show_survey(survey);
  if (!survey.has_code && !survey.unreadable.empty())
    throw std::runtime_error("none of the source files can be read, so a sweep would check nothing");

  std::string settings = project_text(survey);
  std::vector<AnalyzerInfo> analyzers;
  if (described) {
    if (described->languages.empty()) described->languages = {commonest_language(survey)};
    settings += learn_profile(*described, survey, catalog, arguments.jobs);
    analyzers.push_back({.name = described->name, .languages = described->languages});
  } else {
    analyzers = built_in_choice(arguments.analyzers, survey, catalog);
  }
  std::vector<std::string> commands(analyzers.size());
  std::ranges::transform(analyzers, commands.begin(), [&](const AnalyzerInfo& analyzer) {
    return suggested_sweep(analyzer, paths, survey);
  });
  return finish(commands, settings, analyzers.front().name, arguments.print);
}

}  // namespace

Command init_command() {
  return make_command("init", "Look at a project, and write a metamorphic.toml for it", run_init);
}

}  // namespace metamorphic
