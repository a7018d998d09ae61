#include "selftest/fix_checks.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/evidence/fix_totals.hpp"
#include "core/evidence/totals.hpp"
#include "core/fixes/fix_tester.hpp"
#include "core/sweep/sweep.hpp"
#include "languages/c/language.hpp"
#include "selftest/memory_workspace.hpp"
#include "selftest/reference/leak_fixer.hpp"
#include "transforms/registry.hpp"

namespace metamorphic {
namespace {

constexpr const char* leaking_program = R"(void *malloc(unsigned long);
void free(void *);
int puts(const char *);

int main(void)
{
    int status = 0;
    char *block = malloc(8);
    puts("done");
    return status;
}
)";

/// The selftest needs no compiler. The program has no branch, so it prints each of its strings.
std::vector<ProgramRun> print_strings(std::span<const Submission> programs) {
  std::vector<ProgramRun> runs(programs.size(), {ProgramRun::Ending::ran});
  for (std::size_t index = 0; index < programs.size(); ++index) {
    bool is_in_string = false;
    for (const char byte : programs[index].text) {
      if (byte == '"') is_in_string = !is_in_string;
      if (byte != '"' && is_in_string) runs[index].output += byte;
    }
  }
  return runs;
}

SweepRecord sweep_fixes(FixerFault fault) {
  const std::unique_ptr<Language> language = c::make_language();
  MemoryWorkspace workspace(*language);
  workspace.add("leak.c", leaking_program);
  const std::vector<std::unique_ptr<Transform>> usual = built_in_transforms();
  const std::vector<std::unique_ptr<Transform>> aimed = built_in_fix_transforms();
  SweepOptions options;
  for (const auto* transforms : {&usual, &aimed}) {
    for (const auto& transform : *transforms) {
      const std::string& name = transform->info().name;
      if (name == "separate-tokens" || name == "take-fix-name" || name == "none")
        options.transforms.push_back(transform.get());
    }
  }
  const std::unique_ptr<Analyzer> analyzer = with_fixes_tested(
      make_fixing_analyzer(fault),
      {.run_programs = print_strings, .is_runnable = [](const std::string&) { return true; }});
  Sweep sweep(workspace.seeds(), {analyzer.get()}, workspace, options);
  sweep.run();
  return sweep.record();
}

}  // namespace

void run_fix_checks(const CheckSink& sink) {
  const SweepRecord correct = sweep_fixes(FixerFault::none);
  const FixCounts counts = fix_totals_of(correct, correct.analyzers.front()).all();
  sink({"a correct fixer passes", conclusion_of(correct, 0) == Conclusion::held,
        fmt::format("{} findings in {} fixes, {} of them run", totals_of(correct).findings, counts.tested,
                    counts.run)});

  const auto check = [&](FixerFault fault, const char* claim, const std::string& expected) {
    std::set<std::string> alarms;
    for (const Group& group : sweep_fixes(fault).groups)
      alarms.insert(fmt::format("{} under {}", name_of(group.kind), group.transform));
    sink({claim, alarms == std::set{expected},
          alarms.empty() ? "no alarm" : fmt::format("{}", fmt::join(alarms, ", "))});
  };
  check(FixerFault::assumes_layout, "a fix that breaks the syntax is caught",
        "fix-invalid under separate-tokens");
  check(FixerFault::ignores_scopes, "a fix whose name is hidden is caught",
        "fix-captures under take-fix-name");
  check(FixerFault::misses_the_leak, "a fix that never settles is caught", "fix-loops under none");
  check(FixerFault::drops_a_statement, "a fix that changes the output is caught",
        "fix-changes-behaviour under none");
}

}  // namespace metamorphic
