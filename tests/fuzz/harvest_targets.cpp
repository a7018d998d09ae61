#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "core/support/pattern.hpp"
#include "drivers/files.hpp"
#include "harvest/registry.hpp"
#include "harvest/seed_folder.hpp"
#include "tests/fuzz/targets.hpp"

namespace metamorphic::testing {
namespace {

/// The first line is the path of a file of tests, and the rest its text. What is harvested must read back.
bool accepts_tests(std::string_view input) {
  static const Pattern plain_path(R"(^(\w{1,40}/){0,8}[\w-]{1,60}\.\w{1,8}$)");
  const std::string name(input.substr(0, input.find('\n')));
  if (!plain_path.found_in(name)) return false;
  const ScratchFolder scratch;
  const std::string path = scratch.path() + "/" + name;
  write_file(path, input.substr(std::min(name.size() + 1, input.size())));

  // A format remembers the folders that it has seen.
  const Ecosystem ecosystem = built_in_ecosystem();
  std::vector<HarvestedFile> files;
  for (const auto& format : ecosystem.formats) {
    if (std::optional<HarvestedFile> file = harvest_file(path, {{format.get()}, {format->analyzer()}}))
      files.push_back(std::move(*file));
  }
  const std::string folder = scratch.path() + "/seed-folder";
  write_seed_folder(folder, files);
  const std::vector<SeedFile> seeds = read_seed_folder(folder);
  for (const SeedFile& seed : seeds) {
    if (!std::filesystem::is_regular_file(seed.path)) throw std::logic_error("a seed is missing");
  }
  return !seeds.empty();
}

}  // namespace

std::vector<FuzzTarget> harvest_targets() {
  return {{"tests", accepts_tests}};
}

}  // namespace metamorphic::testing
