#include "cli/tests_as_seeds.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "cli/render/text.hpp"
#include "core/support/errors.hpp"
#include "harvest/seed_folder.hpp"

namespace metamorphic {
namespace {

struct Tally {
  std::size_t files = 0;
  std::size_t cases = 0;
  /// Where the first is, and how many there are, by reason.
  std::map<std::string, std::pair<std::string, std::size_t>> unread;
};

void say_what_was_read(const std::vector<HarvestedFile>& files) {
  std::map<std::string, Tally> by_format;
  for (const HarvestedFile& file : files) {
    Tally& tally = by_format[file.format->name()];
    ++tally.files;
    tally.cases += file.cases.read.size();
    for (const auto& [line, reason] : file.cases.unread)
      ++tally.unread.try_emplace(reason, fmt::format("{}:{}", file.path, line), 0).first->second.second;
  }
  for (const auto& [format, tally] : by_format) {
    say(fmt::format("{}: {} from {}", format, counted(tally.cases, "case"), counted(tally.files, "file")));
    for (const auto& [reason, first] : tally.unread)
      say(fmt::format("{}: {} not read: {}, as at {}", format, counted(first.second, "case"), reason,
                      first.first));
  }
}

}  // namespace

std::size_t harvest_into(const std::string& folder, const std::vector<std::string>& paths,
                         const std::vector<std::string>& analyzers, std::size_t jobs,
                         const Catalog& catalog) {
  HarvestRequest request{catalog.test_formats(), analyzers};
  // Several formats read plain source files, and the analyzer that the user named goes first.
  std::ranges::stable_partition(request.formats, [&](const TestFormat* format) {
    return format->analyzer().empty() || std::ranges::count(analyzers, format->analyzer()) > 0;
  });
  Workers workers(jobs);
  std::vector<HarvestedFile> files = harvest(paths, request, workers);
  std::size_t count = 0;
  for (HarvestedFile& file : files) {
    std::erase_if(file.cases.read, [&](const TestCase& one) {
      if (catalog.language_of(one.seed.name) != nullptr) return false;
      file.cases.unread.push_back({one.line, "a language that has no front end"});
      return true;
    });
    count += file.cases.read.size();
  }
  write_seed_folder(folder, files);
  say_what_was_read(files);
  if (files.empty())
    say("found no file in a known format of tests; --analyzer NAME helps to tell, and [[test-formats]] "
        "describes another");
  return count;
}

}  // namespace metamorphic
