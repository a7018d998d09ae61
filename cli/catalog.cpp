#include "cli/catalog.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "cli/recipe_file.hpp"
#include "cli/render/text.hpp"
#include "core/support/errors.hpp"
#include "core/workspace.hpp"
#include "drivers/command_analyzer.hpp"
#include "drivers/files.hpp"
#include "drivers/settings/profile_settings.hpp"
#include "harvest/query_format.hpp"
#include "languages/facts/language.hpp"
#include "languages/registry.hpp"
#include "selftest/reference/reference_analyzer.hpp"
#include "transforms/registry.hpp"

namespace metamorphic {
namespace {

std::vector<std::string> names_of(const auto& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.push_back(item->info().name);
  return names;
}

void require_known(std::string_view what, const std::string& name, const std::vector<std::string>& valid,
                   const std::string& where = "") {
  if (std::ranges::count(valid, name) == 0) throw UsageError(where + unknown_name(what, name, valid));
}

}  // namespace

Catalog::Catalog(const CatalogRequest& request)
    : languages_(built_in_languages()),
      transforms_(built_in_transforms()),
      fix_transforms_(built_in_fix_transforms()),
      configuration_(load_configuration(request.config)) {
  add_facts();
  for (const LanguageMaker& make : request.extensions.languages) add(make());
  for (const TransformMaker& make : request.extensions.transforms) add(make());
  for (const std::string& path : configuration_.transforms) add_file(path);
  for (const std::string& name : request.transforms) {
    if (name.ends_with(".toml")) add_file(name);
  }
  auto next = ecosystem_.formats.begin();
  for (const Section& section : configuration_.test_formats) {
    next = ecosystem_.formats.insert(next, make_query_format(section)) + 1;
    if (const std::string analyzer = next[-1]->analyzer(); !analyzer.empty())
      section.check("analyzer", [&] { find_profile(configuration_, analyzer); });
  }
  load_plugins(request.analyzers);
  for (Profile& profile : configuration_.profiles) {
    check_profile(profile);
    // Whoever names a transform means it to run.
    std::erase_if(profile.info.transforms_off,
                  [&](const auto& entry) { return std::ranges::count(request.transforms, entry.first) > 0; });
  }
}

void Catalog::load_plugins(const AnalyzerChoice& choice) {
  if (choice.launch.plugin && choice.names.size() != 1)
    throw UsageError("--plugin needs exactly one --analyzer");
  for (const Profile& profile : configuration_.profiles) {
    const std::string& name = profile.info.name;
    const std::string given = choice.launch.plugin.value_or(profile.plugin);
    if (given.empty() || std::ranges::count(choice.names, name) == 0) continue;
    std::vector<Plugin> found = plugins_in(given);
    const auto plugin = std::ranges::find(found, name, &Plugin::analyzer);
    if (plugin == found.end())
      throw UsageError(fmt::format("{} is no checkout of a plug-in for {}", given, name));
    load_plugin(std::move(*plugin), given);
  }
}

void Catalog::load_plugin(Plugin plugin, const std::string& folder) {
  if (!plugin.obstacle.empty())
    throw UsageError(fmt::format("cannot load {}: {}", plugin.name, plugin.obstacle));
  for (Profile& profile : configuration_.profiles) {
    if (profile.info.name != plugin.analyzer) continue;
    apply_settings(profile,
                   Section::parse(plugin.settings, plugin.name, std::filesystem::weakly_canonical(folder)));
    check_profile(profile);
  }
  plugins_.push_back(std::move(plugin));
}

std::vector<Plugin> Catalog::plugins_in(const std::string& folder) const {
  std::vector<Plugin> found;
  std::error_code error;
  const std::string absolute = std::filesystem::canonical(folder, error);
  for (const PluginFinder& find : ecosystem_.plugin_finders) {
    if (std::optional<Plugin> plugin = error ? std::nullopt : find(absolute))
      found.push_back(std::move(*plugin));
  }
  return found;
}

const Plugin* Catalog::plugin_of(const std::string& analyzer) const {
  const auto found = std::ranges::find(plugins_, analyzer, &Plugin::analyzer);
  return found != plugins_.end() ? &*found : nullptr;
}

std::vector<const TestFormat*> Catalog::test_formats() const {
  std::vector<const TestFormat*> formats;
  formats.reserve(ecosystem_.formats.size());
  for (const auto& format : ecosystem_.formats) formats.push_back(format.get());
  return formats;
}

void Catalog::require_new_transform_name(const std::string& name, const std::string& where) const {
  // It becomes part of the names of folders.
  if (!Pattern("^[a-z][a-z0-9-]*$").found_in(name))
    throw UsageError(
        fmt::format("{}the name '{}' is not made of lower-case letters, digits and dashes", where, name));
  if (std::ranges::count(names_of(transforms_), name) + std::ranges::count(names_of(fix_transforms_), name) >
      0)
    throw UsageError(fmt::format("{}there is a transform named '{}' already", where, name));
}

void Catalog::add(std::unique_ptr<Transform> transform) {
  const TransformInfo& info = transform->info();
  const std::string where = fmt::format("{}: ", info.origin.empty() ? "the program" : info.origin);
  require_new_transform_name(info.name, where);
  if (info.origin.empty())
    throw UsageError(fmt::format("{}transform '{}' must give its origin", where, info.name));
  for (const std::string& aspect : info.aspects)
    require_known("kind of change", aspect, known_aspects(), where);
  transforms_.push_back(std::move(transform));
}

void Catalog::add(std::unique_ptr<Language> language) {
  // A user's language comes first, so that one which a later release builds in does not displace it.
  std::erase_if(languages_, [&](const auto& known) { return known->info().name == language->info().name; });
  languages_.insert(languages_.begin(), std::move(language));
}

void Catalog::add_facts() {
  const FactsDescription built_in = facts::describe_ownir();
  markers_[built_in.name] = built_in.marker;
  for (const FactsDescription& own : configuration_.facts) {
    FactsDescription description = own.name == built_in.name ? built_in : FactsDescription{.name = own.name};
    description.extend(own);
    const std::string where = fmt::format("{}: [facts.{}]", configuration_.path, own.name);
    if (description.endings.empty() && description.marker.empty())
      throw UsageError(where + " needs 'endings' or a 'marker', to tell which files it describes");
    markers_[own.name] = description.marker;
    add(facts::make_language(std::move(description)));
  }
}

void Catalog::add_file(const std::string& path) {
  const auto [entry, is_new] = names_of_transforms_.try_emplace(std::filesystem::weakly_canonical(path));
  if (!is_new) return;
  add(load_recipe(path));
  entry->second = transforms_.back()->info().name;
}

void Catalog::check_profile(const Profile& profile) const {
  const std::string where = fmt::format("{}: analyzer '{}': ", configuration_.path, profile.info.name);
  if (profile.info.name == reference_name) throw UsageError(where + "the embedded analyzer has that name");
  for (const std::string& language : profile.info.languages)
    require_known("language", language, names_of(languages_), where);
  for (const Expectation& expectation : profile.info.expectations) {
    for (const std::string& transform : expectation.transforms)
      require_known("transform", transform, names_of(transforms_), where);
  }
  for (const auto& [transform, reason] : profile.info.transforms_off)
    require_known("transform", transform, names_of(transforms_), where);
}

const Language* Catalog::language_of(std::string_view path) const {
  std::error_code ignored;
  const bool is_cpp_header = path.ends_with(".h") && std::filesystem::is_regular_file(path, ignored) &&
                             includers_.is_cpp(std::string(path));
  for (const auto& language : languages_) {
    if (is_cpp_header && language->info().name == "c") continue;
    for (const std::string& extension : language->info().extensions) {
      if (path.ends_with(extension)) return language.get();
    }
  }
  return path.ends_with(".json") ? language_by_marker(std::string(path)) : nullptr;
}

const Language* Catalog::language_by_marker(const std::string& path) const {
  std::string text;
  try {
    text = read_file(path, max_seed_bytes);
  } catch (const std::system_error&) {
    return nullptr;
  }
  for (const auto& language : languages_) {
    const auto marker = markers_.find(language->info().name);
    if (marker != markers_.end() && !marker->second.empty() && facts::has_marker(text, marker->second))
      return language.get();
  }
  return nullptr;
}

std::vector<const Transform*> Catalog::transforms(std::vector<std::string> names) const {
  for (std::string& name : names) {
    if (name.ends_with(".toml")) name = names_of_transforms_.at(std::filesystem::weakly_canonical(name));
    if (std::ranges::count(names_of(fix_transforms_), name) > 0)
      throw UsageError(
          fmt::format("the transform '{}' aims at fixes, so only a sweep with --fixes has it", name));
    require_known("transform", name, names_of(transforms_));
  }
  std::vector<const Transform*> chosen;
  for (const auto& transform : transforms_) {
    if (names.empty() || std::ranges::count(names, transform->info().name) > 0)
      chosen.push_back(transform.get());
  }
  return chosen;
}

std::vector<const Transform*> Catalog::transforms_with_fixes(std::vector<std::string> names) const {
  const bool takes_all = names.empty();
  std::vector<const Transform*> chosen;
  for (const auto& transform : fix_transforms_) {
    if (std::erase(names, transform->info().name) > 0 || takes_all || chosen.empty())
      chosen.push_back(transform.get());
  }
  if (takes_all || !names.empty()) {
    const std::vector<const Transform*> others = transforms(std::move(names));
    chosen.insert(chosen.begin(), others.begin(), others.end());
  }
  return chosen;
}

std::vector<std::unique_ptr<Analyzer>> Catalog::analyzers(const AnalyzerChoice& choice,
                                                          const FixTesting& fixes, bool are_of_a_case) const {
  std::vector<std::string> valid{std::string(reference_name)};
  for (const Profile& profile : configuration_.profiles) valid.push_back(profile.info.name);
  std::vector<std::string> names;
  for (const std::string& name : choice.names) {
    require_known("analyzer", name, valid);
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  if (names.empty()) names.emplace_back(reference_name);
  if ((choice.launch.program || !choice.launch.arguments.empty()) &&
      (names.size() > 1 || names[0] == reference_name)) {
    throw UsageError(
        "--analyzer-path and arguments after -- need exactly one --analyzer, other than 'reference'");
  }

  std::vector<std::unique_ptr<Analyzer>> chosen;
  chosen.reserve(names.size());
  for (const std::string& name : names) {
    AnalyzerOverrides overrides = overrides_for(name, choice.launch, fixes);
    if (are_of_a_case) overrides.default_arguments.clear();
    chosen.push_back(with_fixes_as_asked(name == reference_name
                                             ? make_reference_analyzer()
                                             : make_analyzer(find_profile(configuration_, name), overrides),
                                         fixes));
  }
  return chosen;
}

AnalyzerOverrides Catalog::overrides_for(const std::string& analyzer, const AnalyzerLaunch& launch,
                                         const FixTesting& fixes) const {
  AnalyzerOverrides overrides{launch.program, launch.arguments, say};
  overrides.wants_fixes = fixes.is_on;
  if (const Plugin* plugin = plugin_of(analyzer)) {
    overrides.arguments.insert(overrides.arguments.begin(), plugin->arguments.begin(),
                               plugin->arguments.end());
    overrides.default_arguments = plugin->all_rules;
  }
  return overrides;
}

}  // namespace metamorphic
