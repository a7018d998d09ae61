#include <fmt/format.h>

#include "cli/catalog.hpp"
#include "cli/commands/commands.hpp"
#include "cli/render/text.hpp"
#include "core/evidence/json.hpp"
#include "core/support/errors.hpp"
#include "drivers/command_analyzer.hpp"
#include "selftest/reference/reference_analyzer.hpp"

namespace metamorphic {
namespace {

struct Entry {
  Json json;
  std::string line;
};

std::vector<Entry> transform_entries(const Catalog& catalog) {
  std::vector<Entry> entries;
  for (const Transform* transform : catalog.transforms()) {
    const TransformInfo& info = transform->info();
    Json guards = Json::array();
    for (const Guard* guard : info.guards)
      guards.push_back({{"name", guard->name}, {"refuses", guard->refuses}});
    entries.push_back(
        {{{"name", info.name}, {"summary", info.summary}, {"aspects", info.aspects}, {"guards", guards}},
         info.summary});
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
    if (!arguments.json)
      fmt::print("{:<{}} {}\n", printable(entry.json["name"].get<std::string>()),
                 arguments.topic == "transforms" ? 26 : 14, printable(entry.line));
  }
  if (arguments.json) fmt::print("{}", to_text(all));
  return exit_status::held;
}

}  // namespace

Command list_command() {
  return make_command("list", "List the transforms, analyzers or languages", run_list);
}

}  // namespace metamorphic
