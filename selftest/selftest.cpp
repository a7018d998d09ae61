#include "selftest/selftest.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "core/evidence/totals.hpp"
#include "core/sweep/examples.hpp"
#include "core/sweep/sweep.hpp"
#include "languages/c/language.hpp"
#include "languages/own/language.hpp"
#include "languages/registry.hpp"
#include "selftest/fix_checks.hpp"
#include "selftest/memory_workspace.hpp"
#include "selftest/reference/planted_faults.hpp"
#include "selftest/reference/reference_analyzer.hpp"
#include "selftest/seeds.hpp"
#include "selftest/teeth_checks.hpp"
#include "selftest/unsound_transform.hpp"
#include "transforms/registry.hpp"

namespace metamorphic {
namespace {

/// Each distinct "transform kind" among the findings, and each reason why a seed was unverifiable.
std::set<std::string> alarms_of(const SweepRecord& record) {
  std::set<std::string> alarms;
  for (const Group& group : record.groups) {
    const bool differs = group.kind == Kind::lost || group.kind == Kind::gained;
    alarms.insert(
        fmt::format("{} under {}", differs ? "a difference" : name_of(group.kind), group.transform));
  }
  for (const FileRecord& file : record.files) {
    if (file.checks[0].status == Status::unverifiable) alarms.insert(file.checks[0].reason);
  }
  return alarms;
}

std::unique_ptr<Language> language_reading(const std::string& file_name) {
  for (std::unique_ptr<Language>& language : built_in_languages()) {
    for (const std::string& ending : language->info().extensions) {
      if (file_name.ends_with(ending)) return std::move(language);
    }
  }
  return nullptr;
}

class Selftest {
 public:
  explicit Selftest(const CheckSink& sink) : sink_(sink) {
    for (const EmbeddedFile& seed : selftest_seeds())
      workspace_.add(std::string(seed.name), std::string(seed.text));
    for (const EmbeddedFile& seed : selftest_own_seeds())
      own_workspace_.add(std::string(seed.name), std::string(seed.text));
    for (const auto& transform : transforms_) options_.transforms.push_back(transform.get());
    options_.proposal.names_per_binding = 24;
  }

  void run() {
    check_key();
    check_invariance();
    check_moved_line();
    check_fault(Fault::keys_on_names, "an analyzer that keys on names is caught",
                "a difference under alpha-rename");
    check_fault(Fault::keys_on_order, "an analyzer that keys on order is caught",
                "a difference under reorder");
    check_fault(Fault::blind, "a blind analyzer is caught", "analyzer-broken");
    check_fault(Fault::crashing, "a crashing analyzer is caught", "crash under alpha-rename");
    check_fault(Fault::flaky, "a flaky analyzer is caught", "nondeterministic");
    check_unsound_transform();
    run_fix_checks(sink_);
  }

 private:
  SweepRecord sweep(Analyzer& analyzer, const SweepOptions& options) {
    Sweep sweep(workspace_.seeds(), {&analyzer}, workspace_, options);
    sweep.run();
    return sweep.record();
  }

  void check_key() {
    const auto tells = [&](const char* claim, const char* before, const char* after) {
      const auto found = compare_texts(*reference_, {.language = "c", .staged_path = "seed.c"},
                                       workspace_.read(before), workspace_.read(after));
      const bool holds = found && found->size() == 1 && found->front().is(Kind::gained, "leak");
      sink_({claim, holds,
             fmt::format("{} differences from {} to {}", found ? found->size() : 0, before, after)});
    };
    tells("the key tells a leaking program from a clean one", "clean.c", "leak.c");
    tells("the key tells one diagnostic from two of the same code", "leak.c", "two_leaks.c");
  }

  void check_invariance() {
    const SweepRecord of_c = sweep(*reference_, options_);
    SweepOptions options = options_;
    options.proposal.names_per_binding = 4;
    Sweep own_sweep(own_workspace_.seeds(), {reference_.get()}, own_workspace_, options);
    own_sweep.run();
    const SweepRecord of_own = own_sweep.record();

    check_parsing(of_c, "every seed parses");
    check_parsing(of_own, "every .own seed parses");
    for (const Transform* transform : options_.transforms) {
      StepCounts counts;
      for (const SweepRecord* record : {&of_c, &of_own}) {
        for (FileRecord file : record->files) counts += file.checks[0].transforms[transform->info().name];
      }
      check_firing(*transform, counts);
    }
    check_verdict(of_c, "every seed is invariant");
    check_verdict(of_own, "every .own seed is invariant");
  }

  void check_parsing(const SweepRecord& record, const char* claim) {
    const Totals totals = totals_of(record);
    sink_({claim, totals.files_measured == totals.files && totals.functions_understood == totals.functions,
           fmt::format("{} of {} seeds, {} of {} functions", totals.files_measured, totals.files,
                       totals.functions_understood, totals.functions)});
  }

  void check_verdict(const SweepRecord& record, const char* claim) {
    const Totals totals = totals_of(record);
    sink_({claim, conclusion_of(record, 0) == Conclusion::held && totals.diagnostics > 0,
           fmt::format("{} findings in {} variants, with {} diagnostics in the seeds", totals.findings,
                       totals.variants, totals.diagnostics)});
  }

  /// A transform that applies to none of the seeds must make the variant of its example.
  void check_firing(const Transform& transform, const StepCounts& counts) {
    const std::string claim = transform.info().name + " fires";
    const TransformExample& example = transform.info().examples.at(0);
    const std::unique_ptr<Language> language = language_reading(example.file_name);
    if (counts.steps + counts.failed_check > 0 || !language || language->info().name == "c")
      return sink_(
          {claim, counts.steps > 0 && counts.failed_check == 0, fmt::format("{} steps", counts.steps)});
    const std::string& name = language->info().name;
    const Seed seed =
        load_seed({example.file_name, language.get(), &workspace_.toolchain(name)}, example.before);
    const std::string objection = objection_to_example(seed, transform, example.after);
    sink_({claim, objection.empty(), objection.empty() ? "on its example in " + name : objection});
  }

  void check_moved_line() {
    const std::string name = "moved_line.c";
    const Seed seed = load_seed({name, language_.get(), &workspace_.toolchain("c")}, workspace_.read(name));
    const auto analyse = [&](std::string_view text) { return analyse_text(*reference_, seed.staging, text); };
    const Analysis before = analyse(seed.text());
    std::size_t moved = 0;
    std::size_t alarms = 0;
    for (const Step& step : make_reorder()->propose(seed.model, {}).steps) {
      const Rewritten variant = apply_steps(seed.text(), {&step});
      const Analysis after = analyse(variant.text);
      moved += after.diagnostics != before.diagnostics ? 1 : 0;
      for (const Key key : {Key::codes, Key::site})
        alarms += differences({seed.lines(), before, variant, after}, key).size();
    }
    sink_({"a swap that only moves a diagnostic raises no alarm", moved > 0 && alarms == 0,
           fmt::format("{} moved, {} alarms", moved, alarms)});
  }

  void check_fault(Fault fault, const char* claim, const char* reason) {
    // Each fault is made for one of the first two transforms.
    SweepOptions options = options_;
    options.transforms.resize(2);
    const SweepRecord record = sweep(*make_faulty_analyzer(fault), options);
    const std::set<std::string> alarms = alarms_of(record);
    const bool holds =
        alarms == std::set<std::string>{reason} && conclusion_of(record, 0) != Conclusion::held;
    sink_({claim, holds, alarms.empty() ? "no alarm" : fmt::format("{}", fmt::join(alarms, ", "))});
  }

  void check_unsound_transform() {
    const auto unsound = make_unsound_transform();
    const SweepRecord record = sweep(*reference_, {.transforms = {unsound.get()}});
    const Totals totals = totals_of(record);
    sink_({"an unsound transform is stopped",
           totals.failed_check > 0 && totals.variants == 0 && conclusion_of(record, 0) == Conclusion::no_pass,
           fmt::format("{} steps stopped, {} reached the analyzer", totals.failed_check, totals.variants)});
  }

  const CheckSink& sink_;
  std::unique_ptr<Language> language_ = c::make_language();
  std::vector<std::unique_ptr<Transform>> transforms_ = built_in_transforms();
  std::unique_ptr<Analyzer> reference_ = make_reference_analyzer();
  MemoryWorkspace workspace_{*language_};
  std::unique_ptr<Language> own_language_ = own::make_language();
  MemoryWorkspace own_workspace_{*own_language_};
  SweepOptions options_;
};

}  // namespace

void run_selftest(const CheckSink& sink) {
  Selftest(sink).run();
}

}  // namespace metamorphic
