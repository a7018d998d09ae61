#include <fmt/format.h>

#include "cli/catalog.hpp"
#include "cli/commands/commands.hpp"
#include "cli/render/text.hpp"
#include "core/evidence/json.hpp"
#include "core/support/errors.hpp"
#include "drivers/command_analyzer.hpp"
#include "selftest/reference/reference_analyzer.hpp"
#include "transforms/registry.hpp"

namespace metamorphic {
namespace {

struct Entry {
  Json json;
  std::string line;
  /// Printed under the line, unless it is empty.
  std::string note;
};

/// A user's transform is for one language, or else for all.
std::vector<std::string> languages_claimed_by(const TransformInfo& info, const Catalog& catalog) {
  if (!info.language.empty()) return {info.language};
  std::vector<std::string> all;
  all.reserve(catalog.languages().size());
  for (const auto& language : catalog.languages()) all.push_back(language->info().name);
  return all;
}

std::vector<Entry> transform_entries(const Catalog& catalog) {
  const auto built_in = languages_by_transform();
  std::vector<Entry> entries;
  for (const Transform* transform : catalog.transforms()) {
    const TransformInfo& info = transform->info();
    Json guards = Json::array();
    for (const Guard* guard : info.guards)
      guards.push_back({{"name", guard->name}, {"refuses", guard->refuses}});
    const std::vector<std::string> languages =
        info.origin.empty() ? built_in.at(info.name) : languages_claimed_by(info, catalog);
    entries.push_back({{{"name", info.name},
                        {"summary", info.summary},
                        {"languages", languages},
                        {"aspects", info.aspects},
                        {"guards", guards}},
                       info.summary,
                       fmt::format("in {}", fmt::join(languages, ", "))});
  }
  return entries;
}

Entry analyzer_entry(const AnalyzerInfo& info, bool installed) {
  return {{{"name", info.name},
           {"summary", info.summary},
           {"languages", info.languages},
           {"installed", installed}},
          fmt::format("{:<15}{} ({})", installed ? "installed" : "not installed", info.summary,
                      fmt::join(info.languages, ", "))};
}

std::vector<Entry> analyzer_entries(const Catalog& catalog) {
  std::vector<Entry> entries{analyzer_entry(make_reference_analyzer()->info(), true)};
  for (const Profile& profile : catalog.configuration().profiles)
    entries.push_back(analyzer_entry(profile.info, is_installed(profile)));
  return entries;
}

std::vector<Entry> language_entries(const Catalog& catalog) {
  std::vector<Entry> entries;
  for (const auto& language : catalog.languages()) {
    const LanguageInfo& info = language->info();
    entries.push_back({{{"name", info.name}, {"extensions", info.extensions}},
                       fmt::format("{}", fmt::join(info.extensions, " "))});
  }
  return entries;
}

std::vector<Entry> entries_of(const std::string& topic, const Catalog& catalog) {
  if (topic == "transforms") return transform_entries(catalog);
  if (topic == "analyzers") return analyzer_entries(catalog);
  if (topic == "languages") return language_entries(catalog);
  if (topic.empty()) throw UsageError("say what to list: transforms, analyzers or languages");
  throw UsageError(unknown_name("topic", topic, {"transforms", "analyzers", "languages"}));
}

struct ListArguments {
  std::string topic;
  bool json = false;
  std::optional<std::string> config;

  void declare(Options& options) {
    options.text("TOPIC", "transforms|analyzers|languages", "What to list", topic);
    options.flag("--json", "Print an array of objects", json);
    declare_config(options, config);
  }
};

int run_list(const ListArguments& arguments, const Extensions& extensions) {
  Json all = Json::array();
  for (const Entry& entry : entries_of(arguments.topic, Catalog({extensions, arguments.config}))) {
    all.push_back(entry.json);
    if (arguments.json) continue;
    const int width = arguments.topic == "transforms" ? 26 : 14;
    fmt::print("{:<{}} {}\n", printable(entry.json["name"].get<std::string>()), width, printable(entry.line));
    if (!entry.note.empty()) fmt::print("{:<{}}   {}\n", "", width, printable(entry.note));
  }
  if (arguments.json) fmt::print("{}", to_text(all));
  return exit_status::held;
}

}  // namespace

Command list_command() {
  return make_command("list", "List the transforms, analyzers or languages", run_list);
}

}  // namespace metamorphic
