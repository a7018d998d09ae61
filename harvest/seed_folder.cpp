#include "harvest/seed_folder.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "core/evidence/json.hpp"
#include "core/support/digest.hpp"
#include "core/support/errors.hpp"
#include "drivers/files.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

constexpr int harvest_schema = 1;

/// By its content, so that a case keeps its place when others come and go.
std::string folder_of(const HarvestedFile& file, const TestCase& one) {
  std::vector<std::string_view> parts{file.path, one.rule, one.seed.name, one.seed.text};
  parts.insert(parts.end(), one.arguments.begin(), one.arguments.end());
  for (const auto* files : {&one.settings, &one.companions}) {
    for (const auto& [name, text] : *files) parts.insert(parts.end(), {name, text});
  }
  return fmt::format("{}/{}", harvest_cases, digest_of(parts).substr(0, 12));
}

/// Nothing, if the file system cannot hold its names.
std::optional<Json> write_case(const fs::path& root, const fs::path& own, const HarvestedFile& file,
                               const TestCase& one) {
  std::map<fs::path, std::string_view> texts;
  const fs::path seed = (own / one.seed.name).lexically_normal();
  Json settings = Json::array();
  for (const auto& [name, text] : one.companions) texts[(own / name).lexically_normal()] = text;
  for (const auto& [name, text] : one.settings)
    texts[seed.parent_path() / settings.emplace_back(name).get<std::string>()] = text;
  texts[seed] = one.seed.text;
  try {
    for (const auto& [path, text] : texts) {
      fs::create_directories(root / path.parent_path());
      create_file(root / path, text);
    }
  } catch (const std::system_error& error) {
    const bool is_the_names_fault = error.code() == std::errc::filename_too_long ||
                                    error.code() == std::errc::not_a_directory ||
                                    error.code() == std::errc::file_exists;
    if (!is_the_names_fault) throw;
    fs::remove_all(root / own);
    return std::nullopt;
  }
  return Json{{"path", seed},
              {"origin", {{"file", file.path}, {"line", one.line}}},
              {"rule", one.rule},
              {"keeps_lines", one.keeps_lines},
              {"expects_diagnostic", one.expects_diagnostic.value_or(!one.rule.empty())},
              {"needs_listed_rule", one.loads_no_rule || (one.arguments.empty() && one.settings.empty())},
              {"format", file.format->name()},
              {"analyzer", file.format->analyzer()},
              {"arguments", one.arguments},
              {"settings", settings},
              {"details", one.details}};
}

std::string inside(const fs::path& folder, const Json& name) {
  const fs::path path = name.get<std::string>();
  if (path.is_absolute() || std::ranges::count(path, fs::path("..")) > 0)
    throw std::invalid_argument(name.dump() + " is no path inside the folder");
  return folder / path;
}

SeedFile seed_of(const fs::path& folder, const Json& entry) {
  SeedFile seed{inside(folder, entry.at("path"))};
  HarvestedCase harvested{{entry.at("origin").at("file"), entry.at("origin").at("line"), entry.at("rule"),
                           entry.at("keeps_lines"), entry.at("analyzer"),
                           entry.value("expects_diagnostic", false), entry.value("needs_listed_rule", false)},
                          entry.at("format"),
                          entry.at("details"),
                          {entry.at("analyzer"), entry.at("arguments")}};
  std::vector<std::string> contents;
  for (const Json& name : entry.at("settings")) {
    const std::string path = fs::absolute(inside(fs::path(seed.path).parent_path(), name));
    harvested.settings.push_back({name, path});
    contents.insert(contents.end(), {name, read_file(path)});
  }
  harvested.settings_digest = digest_of({contents.begin(), contents.end()});
  seed.harvested = std::make_shared<const HarvestedCase>(std::move(harvested));
  return seed;
}

}  // namespace

void write_seed_folder(const std::string& folder, const std::vector<HarvestedFile>& files) {
  fs::create_directories(fs::path(folder) / harvest_cases);
  Json seeds = Json::array();
  Json unread = Json::array();
  std::map<std::string, std::size_t> uses;
  for (const HarvestedFile& file : files) {
    const auto add_unread = [&](std::uint32_t line, const std::string& reason) {
      unread.push_back({{"origin", {{"file", file.path}, {"line", line}}}, {"reason", reason}});
    };
    for (const TestCase& one : file.cases.read) {
      std::string own = folder_of(file, one);
      if (const std::size_t count = ++uses[own]; count > 1) own += fmt::format("-{}", count);
      std::optional<Json> entry = write_case(folder, own, file, one);
      entry ? seeds.push_back(std::move(*entry)) : add_unread(one.line, "a name that no file can have");
    }
    for (const auto& [line, reason] : file.cases.unread) add_unread(line, reason);
  }
  write_file(fs::path(folder) / harvest_index,
             to_text({{"schema", harvest_schema}, {"seeds", seeds}, {"unread", unread}}));
}

std::vector<SeedFile> read_seed_folder(const std::string& folder) {
  const std::string path = fs::path(folder) / harvest_index;
  try {
    const Json index = parse_stored(read_file(path));
    if (index.at("schema") != harvest_schema)
      throw std::invalid_argument(fmt::format("it has schema {}, and this version reads {}",
                                              index.at("schema").dump(), harvest_schema));
    std::vector<SeedFile> seeds;
    for (const Json& entry : index.at("seeds")) seeds.push_back(seed_of(folder, entry));
    return seeds;
  } catch (const std::exception& error) {
    throw UsageError(fmt::format("cannot use {}: {}", path, error.what()));
  }
}

}  // namespace metamorphic
