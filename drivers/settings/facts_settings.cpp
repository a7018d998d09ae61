#include "drivers/settings/facts_settings.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace metamorphic {
namespace {

DataPaths data_paths_at(const Section& section, std::string_view key) {
  std::vector<std::string> texts;
  section.read_one_or_more(key, texts);
  DataPaths paths;
  section.check(key, [&] { paths = DataPaths(texts.begin(), texts.end()); });
  return paths;
}

DataPaths required_data_paths(const Section& section) {
  DataPaths paths = data_paths_at(section, "paths");
  if (paths.empty()) section.fail("paths", "this table needs 'paths'");
  return paths;
}

FactsDescription::Set set_rule(const Section& section) {
  section.allow({"paths", "unique", "required", "divisible"});
  FactsDescription::Set rule{required_data_paths(section)};
  section.read("unique", rule.unique);
  section.read("required", rule.required);
  section.read("divisible", rule.is_divisible);
  return rule;
}

FactsDescription::Names names_rule(const std::string& name, const Section& section) {
  section.allow({"scopes", "declared", "used", "prefixes", "separator", "reserved", "closed"});
  FactsDescription::Names rule{name, data_paths_at(section, "scopes"), data_paths_at(section, "declared"),
                               data_paths_at(section, "used")};
  section.read_one_or_more("prefixes", rule.prefixes);
  section.read("separator", rule.separator);
  section.read("reserved", rule.reserved);
  section.read("closed", rule.is_closed);
  return rule;
}

FactsDescription::Conditional conditional_rule(const Section& section) {
  section.allow({"paths", "arms", "optional"});
  FactsDescription::Conditional rule{required_data_paths(section)};
  section.read("arms", rule.arms);
  section.read("optional", rule.are_arms_optional);
  const auto is_plain = [](const std::string& key) {
    return !key.empty() && nlohmann::json(key).dump() == '"' + key + '"';
  };
  if (rule.arms.size() != 2 || rule.arms[0] == rule.arms[1] || !std::ranges::all_of(rule.arms, is_plain))
    section.fail("arms", R"('arms' must be two keys that need no escapes, such as ["then", "else"])");
  return rule;
}

FactsDescription::Inert inert_rule(const Section& section) {
  section.allow({"paths", "records"});
  FactsDescription::Inert rule{required_data_paths(section)};
  section.read_one_or_more("records", rule.records);
  const auto is_json = [](const std::string& record) { return nlohmann::json::accept(record); };
  if (rule.records.empty() || !std::ranges::all_of(rule.records, is_json))
    section.fail("records", "'records' must hold JSON values, each as a string");
  return rule;
}

FactsDescription::Twins twins_rule(const Section& section) {
  section.allow({"paths", "keys"});
  FactsDescription::Twins rule{required_data_paths(section)};
  section.read_one_or_more("keys", rule.keys);
  return rule;
}

}  // namespace

FactsDescription read_facts_description(const std::string& name, const Section& section) {
  // The model numbers namespaces in a byte.
  constexpr std::size_t max_namespaces = 200;
  section.allow(
      {"endings", "marker", "functions", "words", "sets", "names", "conditionals", "inert", "twins"});
  FactsDescription description{.name = name, .functions = data_paths_at(section, "functions")};
  section.read_one_or_more("endings", description.endings);
  if (std::ranges::count(description.endings, "") > 0) section.fail("endings", "an ending must not be empty");
  section.read("marker", description.marker);
  section.read("words", description.words);
  for (const Section& entry : section.tables("sets")) description.sets.push_back(set_rule(entry));
  for (const auto& [space, entry] : section.named_tables("names"))
    description.names.push_back(names_rule(space, entry));
  if (description.names.size() > max_namespaces)
    section.fail("names", fmt::format("there may be at most {} namespaces", max_namespaces));
  for (const Section& entry : section.tables("conditionals"))
    description.conditionals.push_back(conditional_rule(entry));
  for (const Section& entry : section.tables("inert")) description.inert.push_back(inert_rule(entry));
  for (const Section& entry : section.tables("twins")) description.twins.push_back(twins_rule(entry));
  return description;
}

}  // namespace metamorphic
