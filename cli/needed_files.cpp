#include "cli/needed_files.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/core.h>

#include "core/support/digest.hpp"
#include "core/support/errors.hpp"
#include "drivers/run/portable.hpp"
#include "drivers/toolchains/csharp_excerpt.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

using Neighbours = std::vector<Staging::Neighbour>;

/// Runs a pair beside other files than its project's.
class PairTrial {
 public:
  /// With `only_its_rule`, the other rules may say what they like.
  PairTrial(const Example& example, Runner& runner, Deadline deadline, bool only_its_rule)
      : example_(example), runner_(runner), deadline_(deadline), only_its_rule_(only_its_rule) {
    // Only a variant that hangs needs a tight limit.
    if (example.difference.kind == Kind::timeout) {
      const std::optional<Answer> seed = answers_to({{{example.seed, &example.staging}}}).front();
      if (!seed) return;
      cost_ = seed->cost;
    }
    at_home_ = verdicts_in(example.staging);
  }

  [[nodiscard]] bool can_go_on() const { return at_home_ && !deadline_.has_passed(); }

  /// The files are copied as for a finding, since a link would lead the analyzer back to all the others.
  [[nodiscard]] bool is_the_same_with(const Neighbours& neighbours) const {
    if (!can_go_on()) return false;
    const ScratchFolder scratch;
    const std::string folder = scratch.path() + "/seed";
    Staging staging = example_.staging;
    staging.neighbours = neighbours;
    staging.sources.clear();
    copy_surroundings(staging, folder);
    link_packages(scratch.path());
    staging.seed_path = folder + "/" + staging.staged_path;
    write_file(staging.seed_path, example_.seed);
    staging.digest = digest_of({staging.digest, "beside copies"});
    for (auto& [staged_path, real_path] : staging.neighbours) {
      real_path = folder + "/" + staged_path;
      staging.digest = digest_of({staging.digest, staged_path});
    }
    return verdicts_in(staging) == at_home_;
  }

 private:
  /// Without messages, which may name files.
  using Said = std::pair<Outcome, std::vector<std::pair<Place, std::string>>>;

  [[nodiscard]] std::vector<std::optional<Answer>> answers_to(const std::vector<Request>& requests) const {
    return runner_.run(requests, deadline_);
  }

  [[nodiscard]] std::optional<std::vector<Said>> verdicts_in(const Staging& staging) const {
    const Difference& difference = example_.difference;
    std::vector<Said> verdicts;
    const FixFocus focus = FixFocus::for_finding(difference.kind, difference.diagnostic.code);
    for (const std::optional<Answer>& answer :
         answers_to({{{example_.seed, &staging, focus}, cost_},
                     {{example_.variant.text, &staging, focus}, cost_}})) {
      if (!answer) return std::nullopt;
      Said& said = verdicts.emplace_back(Said{answer->analysis.outcome, {}});
      if (said.first == Outcome::rejected)
        said.second.emplace_back(answer->analysis.failure.place, answer->analysis.failure.code);
      for (const FixFault& fault : answer->analysis.fix_results.faults)
        said.second.emplace_back(fault.diagnostic.place, name_of(fault.kind));
      for (const Diagnostic& one : answer->analysis.diagnostics) {
        if (!only_its_rule_ || one.code == difference.diagnostic.code || one.code == difference.counterpart)
          said.second.emplace_back(one.place, one.code);
      }
    }
    return verdicts;
  }

  /// Installed packages are no part of a finding, and a replay finds them above its folder.
  void link_packages(const fs::path& into) const {
    for (fs::path folder = fs::absolute(example_.staging.seed_path).parent_path(); folder.has_relative_path();
         folder = folder.parent_path()) {
      if (std::error_code ignored; fs::is_directory(folder / "node_modules", ignored))
        return fs::create_directory_symlink(folder / "node_modules", into / "node_modules");
    }
  }

  const Example& example_;
  Runner& runner_;
  Deadline deadline_;
  bool only_its_rule_;
  std::optional<Cost> cost_;
  std::optional<std::vector<Said>> at_home_;
};

/// A C# seed sees all of its project, so no file of that is ever taken as it is.
void keep_excerpt(Example& example, Runner& runner, Deadline deadline, const std::string& folder) {
  using enum Example::Holds;
  // Rules about the whole assembly speak up once it is small.
  const PairTrial trial(example, runner, deadline, true);
  Neighbours kept;
  example.holds = trial.is_the_same_with({}) ? files : too_little;
  for (const Example::Holds depth : {declarations, definitions}) {
    if (example.holds != too_little || !trial.can_go_on()) break;
    const std::string own = fmt::format("{}-{}", folder, static_cast<int>(depth));
    try {
      Neighbours excerpt = write_csharp_excerpt(example.staging, example.seed, example.variant.text,
                                                depth == definitions, own);
      if (excerpt.empty() || !trial.is_the_same_with(excerpt)) continue;
      kept = std::move(excerpt);
      example.holds = depth;
    } catch (const OutOfTime&) {
      break;
    }
  }
  example.staging.neighbours = std::move(kept);
}

/// Without the modules that only lie beside a Python seed.
Neighbours imported_files(const Staging& staging) {
  Neighbours files = portable(staging).neighbours;
  std::erase_if(files, [&](const Staging::Neighbour& file) {
    return std::ranges::count(staging.sources, file.real_path) == 0 &&
           !file.staged_path.ends_with("py.typed");
  });
  return files;
}

/// A first guess: the settings, and the files whose names stand in the seed.
Neighbours named_files(Neighbours files, const std::string& seed) {
  std::erase_if(files, [&](const Staging::Neighbour& file) {
    const fs::path path = file.staged_path;
    const std::string stem = path.stem().stem();
    const std::string name = stem == "index" ? path.parent_path().filename().string() : stem;
    return path.extension() != ".json" && stem != "__init__" && seed.find(name) == std::string::npos;
  });
  return files;
}

Neighbours needed_among(Neighbours files, const Example& example, const PairTrial& trial) {
  if (trial.is_the_same_with({})) return {};
  if (Neighbours named = named_files(files, example.seed);
      !named.empty() && named.size() < files.size() && trial.is_the_same_with(named))
    files = std::move(named);
  for (std::size_t size = files.size() / 2; size > 0; size /= 2) {
    for (std::size_t first = 0; first < files.size() && trial.can_go_on();) {
      Neighbours fewer = files;
      fewer.erase(fewer.begin() + first, fewer.begin() + std::min(first + size, files.size()));
      !fewer.empty() && trial.is_the_same_with(fewer) ? void(files = std::move(fewer)) : void(first += size);
    }
  }
  return files;
}

void keep_needed_imports(Example& example, Runner& runner, Deadline deadline) {
  Neighbours files = imported_files(example.staging);
  if (!files.empty() && !deadline.has_passed())
    files = needed_among(std::move(files), example, PairTrial(example, runner, deadline, false));
  example.staging.neighbours = std::move(files);
}

}  // namespace

NeededFiles::NeededFiles(std::vector<std::optional<Example>>& examples, const SweepRecord& record,
                         const std::vector<Analyzer*>& analyzers, const SweepOptions& options) {
  constexpr std::array<std::string_view, 3> with_imports{"javascript", "python", "typescript"};
  Workers workers(options.jobs);
  workers.for_each(examples.size(), [&](std::size_t index) {
    // What lies beside a test case is a part of it.
    if (!examples[index] || examples[index]->harvested || examples[index]->staging.neighbours.empty()) return;
    Example& example = *examples[index];
    const auto analyzer =
        std::ranges::find(record.analyzers, record.groups[index].analyzer, &AnalyzerRecord::name);
    Runner runner(*analyzers[analyzer - record.analyzers.begin()], {analyzer->version, analyzer->digest},
                  options.runner, workers);
    if (example.staging.language == "csharp") {
      keep_excerpt(example, runner, options.deadline, fmt::format("{}/{}", scratch_.path(), index));
    } else if (std::ranges::count(with_imports, example.staging.language) > 0) {
      keep_needed_imports(example, runner,
                          options.deadline.or_sooner(Deadline::in_seconds(options.reduce_seconds)));
    }
  });
}

}  // namespace metamorphic
