#include "cli/finding_folder.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include <fmt/core.h>

#include "cli/record_file.hpp"
#include "cli/render/text.hpp"
#include "core/evidence/proof_json.hpp"
#include "core/support/digest.hpp"
#include "core/support/errors.hpp"
#include "core/syntax/diff.hpp"
#include "drivers/files.hpp"
#include "drivers/run/portable.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

Json or_null(const std::optional<std::string>& text) {
  return text ? Json(*text) : Json();
}

std::optional<std::string> path_unless_null(const Json& value) {
  return value.is_null() ? std::nullopt : std::optional(path_on_disk(value));
}

/// A folder may come from anyone, so its paths must stay inside it.
std::string inner_path(const fs::path& folder, const Json& value) {
  const fs::path path = value.get<std::string>();
  if (path.empty() || path.is_absolute() || std::ranges::count(path, fs::path("..")) > 0) {
    throw std::invalid_argument(value.dump() + " is no path inside the folder");
  }
  return path_on_disk(folder / path).substr((folder / "").native().size());
}

Json describe(const Example& example, const AnalyzerSetup& setup, const Proof& proof) {
  Json neighbours = Json::array();
  for (const Staging::Neighbour& neighbour : example.staging.neighbours)
    neighbours.push_back(neighbour.staged_path);
  Json segments = Json::array();
  for (const auto& [variant, seed, copied, is_own] : example.variant.map.segments()) {
    segments.push_back({variant.begin, variant.end, seed.begin, seed.end, copied, is_own});
  }
  Json json{{"schema", finding_schema},
            {"analyzer", setup.name},
            {"version", setup.version},
            {"analyzer_path", or_null(setup.program)},
            {"arguments", setup.arguments},
            {"configuration", or_null(setup.configuration)},
            {"plugin", or_null(setup.plugin)},
            {"key", setup.key == Key::site ? "site" : "codes"},
            {"fixes", setup.tests_fixes},
            {"code", example.difference.diagnostic.code},
            {"kind", example.difference.kind},
            {"language", example.staging.language},
            {"file", example.staging.staged_path},
            {"neighbours", neighbours},
            {"needs_project", example.holds == Example::Holds::too_little},
            {"is_test_case", example.staging.case_arguments.analyzer == setup.name &&
                                 !example.staging.case_arguments.words.empty()},
            {"flags", example.staging.flags},
            {"macros", example.staging.macros},
            {"steps", example.steps},
            {"position_map", segments},
            {"reduced", example.reduced}};
  json.update(members_of(proof));
  return json;
}

/// So that nobody publishes more than they know of.
std::string what_it_holds(const Example& example) {
  using enum Example::Holds;
  if (example.holds == too_little)
    return "\nThe pair was not seen to differ outside its project, and its folder holds nothing of that.\n";
  if (example.staging.neighbours.empty()) return "";
  std::string text = fmt::format(
      "\nBeside the pair, its folder holds {}:\n\n",
      example.holds == files
          ? "these files of the project, whole"
          : fmt::format("the project's options, and the libraries and declarations that the pair needs, {}",
                        example.holds == declarations ? "without their bodies"
                                                      : "with the bodies of the members that it names"));
  for (const Staging::Neighbour& neighbour : example.staging.neighbours)
    text += fmt::format("    {}\n", printable(neighbour.staged_path));
  return text;
}

void write_side(const fs::path& side, const Staging& staging, std::string_view text,
                std::string_view output) {
  write_file(side / staging.staged_path, text);
  if (!output.empty()) write_file(side.string() + ".log", output);
  copy_surroundings(staging, side);
}

StoredFinding read_finding(const fs::path& folder, const Json& json) {
  if (json.at("schema") != finding_schema) {
    throw std::invalid_argument(
        fmt::format("it has schema {}, and this version reads {}", json.at("schema").dump(), finding_schema));
  }
  StoredFinding stored{{json.at("analyzer"), json.at("version"), path_unless_null(json.at("analyzer_path")),
                        json.at("arguments"), path_unless_null(json.at("configuration")),
                        json.at("key") == "site" ? Key::site : Key::codes,
                        path_unless_null(json.value("plugin", Json())), json.value("fixes", false)}};
  Example& example = stored.example;
  example.staging = {.language = json.at("language"),
                     .staged_path = inner_path(folder / "seed", json.at("file")),
                     .flags = flags_in(fs::absolute(folder / "seed"), json.at("flags")),
                     .macros = json.value("macros", std::vector<std::string>())};
  example.staging.seed_path = folder / "seed" / example.staging.staged_path;
  for (const Json& neighbour : json.at("neighbours")) {
    const std::string path = inner_path(folder / "seed", neighbour);
    example.staging.neighbours.push_back({path, fs::absolute(folder / "seed" / path)});
  }
  std::vector<PositionMap::Segment> segments;
  for (const Json& entry : json.at("position_map"))
    segments.push_back({{entry.at(0), entry.at(1)}, {entry.at(2), entry.at(3)}, entry.at(4), entry.at(5)});
  example.seed = read_file(folder / "seed" / example.staging.staged_path);
  example.variant = {read_file(folder / "variant" / example.staging.staged_path),
                     PositionMap(std::move(segments))};
  example.difference = {json.at("kind").get<Kind>(), {.code = json.at("code")}};
  if (json.value("needs_project", false)) example.holds = Example::Holds::too_little;
  stored.is_test_case = json.value("is_test_case", false);
  return stored;
}

}  // namespace

std::vector<std::string> replay_options(const AnalyzerSetup& setup) {
  std::vector<std::string> words;
  if (setup.program) words.insert(words.end(), {"--analyzer-path", *setup.program});
  if (setup.plugin) words.insert(words.end(), {"--plugin", *setup.plugin});
  if (setup.configuration) words.insert(words.end(), {"--config", *setup.configuration});
  if (!setup.arguments.empty()) words.emplace_back("--");
  words.insert(words.end(), setup.arguments.begin(), setup.arguments.end());
  return words;
}

std::string folder_name(const std::vector<Group>& groups, std::size_t index) {
  const Group& group = groups[index];
  constexpr std::size_t max_length = 120;
  const std::string change =
      group.moved_to.empty() ? std::string(name_of(group.kind)) : "to-" + group.moved_to;
  // Those that differ only in their triggers are neighbours.
  const auto name = [](const Group& one) {
    return std::tie(one.analyzer, one.code, one.kind, one.transform, one.moved_to);
  };
  std::size_t number = 1;
  while (number <= index && name(groups[index - number]) == name(group)) ++number;
  const std::string exact = fmt::format("{}-{}-{}-{}{}", group.analyzer, group.code, change, group.transform,
                                        number > 1 ? fmt::format("-{}", number) : "");
  std::string safe = exact.substr(0, max_length);
  std::ranges::replace_if(
      safe,
      [](unsigned char byte) { return std::isalnum(byte) == 0 && byte != '-' && byte != '_' && byte != '.'; },
      '_');
  return safe == exact ? safe : fmt::format("{}-{}", safe, sha256(exact).substr(0, 6));
}

void write_finding_folder(const std::string& folder, const Example& example, const AnalyzerSetup& setup,
                          const Proof& proof, const std::string& issue) {
  const fs::path root = folder;
  try {
    write_side(root / "seed", example.staging, example.seed, example.seed_output);
    write_side(root / "variant", example.staging, example.variant.text, example.variant_output);
    write_file(root / "change.diff",
               fmt::format("--- seed/{0}\n+++ variant/{0}\n{1}", example.staging.staged_path,
                           unified_diff(example.seed, example.variant.text)));
    if (!example.difference.fix.empty()) {
      const std::string fixed = example.fixed_variant();
      write_file(root / "fixed" / example.staging.staged_path, fixed);
      write_file(root / "fix.diff",
                 fmt::format("--- variant/{0}\n+++ fixed/{0}\n{1}", example.staging.staged_path,
                             unified_diff(example.variant.text, fixed)));
    }
    write_file(root / "issue.md", issue + what_it_holds(example));
    write_file(root / "finding.json", to_text(describe(example, setup, proof)));
  } catch (const std::system_error&) {
    std::error_code ignored;
    fs::remove_all(root, ignored);
    throw;
  }
}

StoredFinding read_finding_folder(const std::string& folder) {
  try {
    return read_finding(folder, parse_stored(read_file(fs::path(folder) / "finding.json")));
  } catch (const std::exception& error) {
    throw UsageError(fmt::format("{} is not the folder of a finding: {}", folder, error.what()));
  }
}

}  // namespace metamorphic
