#include "cli/fix_testing.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "cli/corpus.hpp"
#include "cli/output_folder.hpp"
#include "core/fixes/fix_tester.hpp"
#include "drivers/programs/behaviour.hpp"

namespace metamorphic {
namespace {

std::vector<ProgramRun> run_one_by_one(std::span<const Submission> programs) {
  std::vector<ProgramRun> runs(programs.size());
  if (!missing_program_for(programs.front().staging->language).empty()) return runs;
  // The sweep's own threads keep the cores busy.
  Workers workers(1);
  std::ranges::transform(run_programs(programs, workers), runs.begin(), [](const Behaviour& behaviour) {
    if (behaviour.ending == Behaviour::Ending::rejected) return ProgramRun();
    return ProgramRun{
        behaviour.ending == Behaviour::Ending::ran ? ProgramRun::Ending::ran : ProgramRun::Ending::failed,
        behaviour.output};
  });
  return runs;
}

bool is_declared_runnable(const std::string& path, const FixTesting& fixes) {
  // The other seeds of the corpus, and test cases, do on purpose what no program should.
  if (is_corpus_file(path)) return std::filesystem::path(path).parent_path().filename() == "runnable";
  if (fixes.folder_of_cases && lies_in(path, *fixes.folder_of_cases)) return false;
  return std::ranges::any_of(fixes.given_paths,
                             [&](const std::string& given) { return lies_in(path, given); });
}

}  // namespace

std::unique_ptr<Analyzer> with_fixes_as_asked(std::unique_ptr<Analyzer> analyzer, const FixTesting& fixes) {
  if (!fixes.is_on) return analyzer;
  FixOptions options{.rules = fixes.rules, .slow_languages = {"cpp", "csharp", "java", "typescript"}};
  if (fixes.runs_programs) {
    options.run_programs = run_one_by_one;
    options.is_runnable = [fixes](const std::string& path) { return is_declared_runnable(path, fixes); };
  }
  return with_fixes_tested(std::move(analyzer), std::move(options));
}

}  // namespace metamorphic
