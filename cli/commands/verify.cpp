#include <algorithm>
#include <array>
#include <filesystem>
#include <set>

#include <fmt/core.h>

#include "cli/catalog.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output_folder.hpp"
#include "cli/record_file.hpp"
#include "cli/render/text.hpp"
#include "core/evidence/json.hpp"
#include "core/evidence/verifier.hpp"
#include "core/support/errors.hpp"
#include "core/support/paths.hpp"
#include "core/workspace.hpp"
#include "drivers/files.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

struct VerifyArguments {
  std::vector<std::string> paths;
  std::optional<std::string> inputs;
  bool json = false;
  std::optional<std::string> config;

  void declare(Options& options) {
    options.operands("REPORT", "A sweep's output folder, or its report", paths);
    options.text("--inputs", "DIR", "The folder that the record's paths start from", inputs);
    options.flag("--json", "Print the three levels as an object", json);
    declare_config(options, config);
  }
};

/// It walks the folders on its own, since the sweep's walk is among the things that it checks.
class InputFolder final : public Inputs {
 public:
  InputFolder(fs::path folder, const Catalog& catalog) : folder_(std::move(folder)), catalog_(catalog) {}

  [[nodiscard]] std::optional<std::string> read(const std::string& path) const override {
    try {
      return read_file(path_on_disk(folder_ / path));
    } catch (const std::system_error&) {
      return std::nullopt;
    }
  }

  [[nodiscard]] std::vector<std::string> source_files(const std::string& root,
                                                      const std::vector<Exclusion>& excluded) const override {
    std::set<std::string> skipped;
    for (const Exclusion& exclusion : excluded) skipped.insert(normal_path(exclusion.path));
    std::vector<std::string> files;
    for (std::vector<fs::path> waiting{root}; !waiting.empty();) {
      const fs::path path = waiting.back();
      waiting.pop_back();
      const fs::path real = path_on_disk(folder_ / path);
      std::error_code ignored;
      if (skipped.contains(normal_path(path))) continue;
      if (!is_directory(real, ignored)) {
        if (catalog_.language_of(real.native()) != nullptr && exists(symlink_status(real, ignored)))
          files.push_back(path);
      } else if (path == root || (!is_symlink(real, ignored) && !is_never_swept(real))) {
        for (const fs::directory_entry& entry : fs::directory_iterator(real))
          waiting.push_back(path / entry.path().filename());
      }
    }
    std::ranges::sort(files);
    return files;
  }

  [[nodiscard]] ListedFunctions functions(const std::string& path, const std::string& text) const override {
    const Language* language = catalog_.language_of(path_on_disk(folder_ / path));
    if (language == nullptr) return {};
    try {
      const Listing listing = language->list_functions(fs::path(path).filename(), text);
      const Lines lines(text);
      ListedFunctions listed{.is_whole = listing.is_whole};
      for (const Span span : listing.functions)
        listed.lines.emplace_back(lines.place_of(span.begin).line, lines.place_of(span.end - 1).line);
      return listed;
    } catch (const Unverifiable&) {
      return {};
    }
  }

 private:
  fs::path folder_;
  const Catalog& catalog_;
};

struct NamedLevel {
  const char* name;
  const char* claim;
  Level level;
};

std::string_view name_of(Level::Result result) {
  constexpr std::array<std::string_view, 4> names{"PASS", "PARTIAL", "NOT_CHECKED", "FAIL"};
  return names.at(static_cast<std::size_t>(result));
}

void print_level(NamedLevel named) {
  constexpr std::size_t max_remarks = 20;
  std::vector<Level::Remark>& remarks = named.level.remarks;
  fmt::print("{} {:<10}{}\n", named.name, named.claim, name_of(named.level.result()));
  std::ranges::stable_sort(remarks, std::greater(), &Level::Remark::result);
  for (std::size_t index = 0; index < std::min(remarks.size(), max_remarks); ++index)
    fmt::print("   {} [{}]\n", printable(remarks[index].text), remarks[index].code);
  if (remarks.size() > max_remarks) fmt::print("   and {} more with --json\n", remarks.size() - max_remarks);
}

Json json_of(const Level& level) {
  Json remarks = Json::array();
  for (const auto& [result, code, text] : level.remarks)
    remarks.push_back({{"result", name_of(result)}, {"code", code}, {"text", text}});
  return {{"result", name_of(level.result())}, {"remarks", remarks}};
}

int run_verify(const VerifyArguments& arguments, const Extensions& extensions) {
  const StoredRecord stored = read_stored_record(record_path_among(arguments.paths));
  const Catalog catalog({extensions, arguments.config});
  std::optional<InputFolder> folder;
  if (arguments.inputs) {
    if (std::error_code ignored; !fs::is_directory(*arguments.inputs, ignored))
      throw UsageError(fmt::format("--inputs: {} is no folder", *arguments.inputs));
    folder.emplace(*arguments.inputs, catalog);
  }
  const Inputs* inputs = folder ? &*folder : nullptr;
  const std::array<NamedLevel, 3> levels{{{"L1", "intact", verify_intact(stored)},
                                          {"L2", "bound", verify_bound(stored.record, inputs)},
                                          {"L3", "complete", verify_complete(stored.record, inputs)}}};
  if (arguments.json) {
    Json all;
    for (const NamedLevel& named : levels) all[named.name] = json_of(named.level);
    fmt::print("{}", to_text(all));
  } else {
    std::ranges::for_each(levels, print_level);
  }
  const auto fails = [](const NamedLevel& named) { return named.level.result() == Level::Result::failed; };
  return std::ranges::any_of(levels, fails) ? exit_status::finding : exit_status::held;
}

}  // namespace

Command verify_command() {
  return make_command("verify", "Check that a record is intact, bound and complete", run_verify);
}

}  // namespace metamorphic
