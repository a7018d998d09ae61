#include "cli/gate_files.hpp"

#include <filesystem>
#include <limits>

#include <fmt/format.h>

#include "core/support/errors.hpp"
#include "drivers/files.hpp"
#include "drivers/settings/section.hpp"
#include "drivers/settings/toml_string.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

constexpr int gate_files_schema = 1;

Section open_gate_file(const std::string& path, std::vector<std::string> tables) {
  std::string text;
  try {
    text = read_file(path);
  } catch (const std::system_error& error) {
    throw UsageError(error.what());
  }
  Section root = Section::parse(text, path, "");
  int schema = 0;
  root.read("schema", schema, 1, std::numeric_limits<int>::max());
  if (schema != gate_files_schema)
    root.fail("schema", fmt::format("this version reads files that say 'schema = {}'", gate_files_schema));
  tables.emplace_back("schema");
  root.allow(tables);
  return root;
}

/// No `names` allow any.
Counts read_counts(const std::optional<Section>& table, const std::vector<std::string>& names) {
  Counts counts;
  if (!table) return counts;
  if (!names.empty()) table->allow(names);
  for (const std::string& name : table->keys()) {
    int count = 0;
    table->read(name, count, 0, std::numeric_limits<int>::max());
    counts[name] = count;
  }
  return counts;
}

std::string text_of_entry(const Section& section, const char* key) {
  std::string value;
  section.read(key, value);
  if (value.find_first_not_of(" \t\r\n") == std::string::npos)
    section.fail(key, fmt::format("an accepted finding needs its '{}'", key));
  return value;
}

std::string toml_key(const std::string& name) {
  const bool is_bare = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
  return is_bare ? name : toml_string(name);
}

/// The file is the user's, so it keeps its line ends, its permissions and the links to it.
void save(const std::string& path, std::string text) {
  namespace fs = std::filesystem;
  const fs::path real = fs::weakly_canonical(fs::absolute(path));
  remove_stale_drafts(real.parent_path());
  if (!fs::exists(real)) return write_file(real, text);
  if (read_file(real).find("\r\n") != std::string::npos)
    text = replace_all(replace_all(text, "\r\n", "\n"), "\n", "\r\n");
  const fs::perms mode = fs::status(real).permissions();
  write_file(real, text);
  fs::permissions(real, mode);
}

}  // namespace

Floors read_floors(const std::string& path) {
  Floors floors;
  for (const auto& [name, section] : open_gate_file(path, {"analyzers"}).named_tables("analyzers")) {
    section.allow({"version", "platform", "fired", "at-least", "at-most", "steps"});
    Measures& limits = floors[name];
    section.read("version", limits.version);
    section.read("platform", limits.platform);
    std::vector<std::string> fired;
    section.read("fired", fired);
    limits.fired.insert(fired.begin(), fired.end());
    limits.at_least = read_counts(section.table("at-least"), {"functions-measured", "rules-fired"});
    limits.at_most = read_counts(section.table("at-most"), {"dead-rules", "unverifiable-objects"});
    limits.steps = read_counts(section.table("steps"), {});
  }
  return floors;
}

void write_floors(const std::string& path, const Floors& floors) {
  std::string text =
      fmt::format("# Written by 'metamorphic gate --update'.\nschema = {}\n", gate_files_schema);
  for (const auto& [name, limits] : floors) {
    const std::string table = "analyzers." + toml_key(name);
    text += fmt::format("\n[{}]\nversion = {}\nplatform = {}\n", table, toml_string(limits.version),
                        toml_string(limits.platform));
    std::string fired;
    for (const std::string& code : limits.fired) fired += fmt::format("  {},\n", toml_string(code));
    if (!fired.empty()) text += fmt::format("fired = [\n{}]\n", fired);
    for (const auto& [part, counts] :
         {std::pair("at-least", &limits.at_least), std::pair("at-most", &limits.at_most),
          std::pair("steps", &limits.steps)}) {
      text += fmt::format("\n[{}.{}]\n", table, part);
      for (const auto& [key, count] : *counts) text += fmt::format("{} = {}\n", toml_key(key), count);
    }
  }
  save(path, text);
}

std::optional<std::string> accepted_path(const Acceptance& acceptance, const Configuration& configuration) {
  if (acceptance.file || configuration.gate.accepted.empty()) return acceptance.file;
  return configuration.gate.accepted;
}

std::vector<AcceptedFinding> read_accepted(const std::string& path) {
  std::vector<std::string> kinds;
  kinds.reserve(all_kinds.size());
  for (const Kind kind : all_kinds) kinds.emplace_back(name_of(kind));
  std::vector<AcceptedFinding> entries;
  const Section root = open_gate_file(path, {"accepted", "accepted-causes"});
  for (const Section& section : root.tables("accepted-causes")) {
    section.allow({"analyzer", "trigger", "reason"});
    entries.push_back({.analyzer = text_of_entry(section, "analyzer"),
                       .reason = text_of_entry(section, "reason"),
                       .trigger = text_of_entry(section, "trigger")});
  }
  for (const Section& section : root.tables("accepted")) {
    section.allow({"analyzer", "file", "transform", "code", "kind", "functions", "reason"});
    const auto required = [&](const char* key) { return text_of_entry(section, key); };
    required("kind");
    AcceptedFinding& entry =
        entries.emplace_back(AcceptedFinding{required("analyzer"),
                                             required("file"),
                                             required("transform"),
                                             required("code"),
                                             all_kinds.at(section.choice("kind", kinds).value_or(0)),
                                             {},
                                             required("reason")});
    section.read_one_or_more("functions", entry.functions);
  }
  return entries;
}

void append_accepted(const std::string& path, const std::vector<AcceptedFinding>& entries) {
  std::string text =
      std::filesystem::exists(path) ? read_file(path) : fmt::format("schema = {}\n", gate_files_schema);
  if (!text.ends_with('\n')) text += '\n';
  for (const AcceptedFinding& entry : entries) {
    if (!entry.trigger.empty()) {
      text += fmt::format("\n[[accepted-causes]]\nanalyzer = {}\ntrigger = {}\nreason = {}\n",
                          toml_string(entry.analyzer), toml_string(entry.trigger), toml_string(entry.reason));
      continue;
    }
    std::vector<std::string> functions;
    functions.reserve(entry.functions.size());
    for (const std::string& key : entry.functions) functions.push_back(toml_string(key));
    text += fmt::format(
        "\n[[accepted]]\nanalyzer = {}\nfile = {}\nfunctions = [{}]\ntransform = {}\ncode = {}\nkind = "
        "\"{}\"\n"
        "reason = {}\n",
        toml_string(entry.analyzer), toml_string(entry.file), fmt::join(functions, ", "),
        toml_string(entry.transform), toml_string(entry.code), name_of(entry.kind),
        toml_string(entry.reason));
  }
  save(path, text);
}

}  // namespace metamorphic
